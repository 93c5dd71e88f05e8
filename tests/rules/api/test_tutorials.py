from itertools import groupby

import pytest

pytestmark = pytest.mark.django_db
URL = "/api/v1/tutorials/"


def test_the_lessons_are_listed_in_the_order_to_take_them(client):
    page = client.get(URL).json()
    assert (page["count"], page["next"], page["previous"]) == (9, None, None)
    assert [(lesson["game"], lesson["slug"]) for lesson in page["results"]] == [
        *(
            ("magic", f"magic-{name}")
            for name in ("first", "turn", "start", "stack", "combat", "winning")
        ),
        *(("duel-masters", f"duel-masters-{name}") for name in ("turn", "battles", "shields")),
    ]


def test_every_listed_lesson_has_steps_with_text_and_a_state(client):
    for listed in client.get(URL).json()["results"]:
        lesson = client.get(f"{URL}{listed['slug']}/").json()
        assert lesson | {"steps": None} == listed | {"steps": None}
        assert [step["number"] for step in lesson["steps"]] == [*range(1, listed["step_count"] + 1)]
        assert all(
            step["text"] and step["state"]["step"] == step["step"] for step in lesson["steps"]
        )


@pytest.mark.parametrize(
    ("slug", "keys"),
    [
        (
            "magic-turn",
            "setup untap upkeep draw precombat_main beginning_of_combat declare_attackers "
            "declare_blockers first_strike_damage combat_damage end_of_combat postcombat_main "
            "end cleanup",
        ),
        (
            "duel-masters-turn",
            "setup untap draw charge main attack end draw charge untap draw charge main attack end",
        ),
    ],
)
def test_the_turn_tutorials_use_the_agreed_step_keys(client, slug, keys):
    steps = client.get(f"{URL}{slug}/").json()["steps"]
    assert [key for key, _ in groupby(step["step"] for step in steps)] == keys.split()


def test_a_step_has_the_table_and_the_engines_answer_to_each_choice(client):
    step = client.get(f"{URL}magic-turn/").json()["steps"][7]
    state = step["state"]
    assert (state["priority"], state["you"]["life"], state["stack"]) == ("you", 21, [])
    hand = state["you"]["zones"]["hand"]["cards"]
    assert [card["name"] for card in hand] == ["Bear", "Surge", "Harvest", "Forest"]
    assert step["choices"] == [
        {
            "text": "Play Forest",
            "legal": False,
            "reason": "You have already played a land this turn. One is the limit.",
            "rule": "CR 305.2",
        },
        {"text": "Cast Bear", "legal": True, "reason": "", "rule": ""},
    ]


def test_hidden_cards_are_only_counted(client):
    state = client.get(f"{URL}duel-masters-turn/").json()["steps"][2]["state"]
    assert state["opponent"]["zones"]["hand"] == {"count": 5, "cards": []}
    assert state["you"]["zones"]["shields"] == {"count": 5, "cards": []}
    assert state["you"]["zones"]["deck"] == {"count": 30, "cards": []}


def test_the_language_comes_from_the_query_or_the_header(client):
    by_query = client.get(f"{URL}magic-turn/?lang=pt").json()
    client.cookies.clear()
    by_header = client.get(f"{URL}magic-turn/", headers={"Accept-Language": "de"}).json()
    assert by_query["title"] == "Um turno inteiro de Magic"
    assert by_header["steps"][5]["changes"] == ["Du, Bibliothek → Hand: Wald"]


@pytest.mark.parametrize("slug", ["chess", "other-game", "..", "%00"])
def test_an_unknown_lesson_is_not_found(client, slug):
    response = client.get(f"{URL}{slug}/")
    assert (response.status_code, bool(response.json()["detail"])) == (404, True)
