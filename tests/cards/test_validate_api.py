import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.models import HouseFormat
from tests.cards.legality.world import MAGIC

URL = "/api/v1/validate/"
GOOD = {"decklist": "60 Island", "format": "modern", "date": "2026-05-10"}


@pytest.fixture
def post(client, install_cards):
    install_cards(MAGIC)
    return lambda **changes: client.post(URL, GOOD | changes, content_type="application/json")


def test_the_report_has_the_published_shape(post):
    response = post(decklist="4 Fire/Ice\n55 Island\n1 Ice")
    assert (response.status_code, response.json()) == (
        200,
        {
            "verdict": "illegal",
            "format": "modern",
            "date": "2026-05-10",
            "cards": [
                {"zone": "main", "name": "Fire // Ice", "quantity": 5, "lines": [1, 3]},
                {"zone": "main", "name": "Island", "quantity": 55, "lines": [2]},
            ],
            "problems": [
                {
                    "code": "too_many_copies",
                    "severity": "error",
                    "message": "5 copies of Fire // Ice. The limit is 4: remove 1.",
                    "rule": "CR 100.2a",
                    "cards": ["Fire // Ice"],
                    "lines": [1, 3],
                    "suggestions": [],
                }
            ],
            "checks": [
                dict(zip(("code", "status", "text", "rule"), check, strict=True))
                for check in [
                    ("deck_size", "passed", "60 cards, at least 60", "CR 100.2a"),
                    ("sideboard_size", "passed", "0 in the sideboard, at most 15", "CR 100.4a"),
                    ("copies", "failed", "at most 4 copies", "CR 100.2a"),
                    ("card_pool", "passed", "every card is in the format", "MTR 6.2"),
                    ("bans", "passed", "no banned card", "MTR 6.2"),
                ]
            ],
            "card_data": {"source": "scryfall", "as_of": "2026-05-08"},
            "known_until": "2026-10-12",
        },
    )


@pytest.mark.parametrize(
    ("lang", "sentence"),
    [
        ("pt", "O card The One Ring está banido no formato Modern desde 16 de dezembro de 2024."),
        ("de", "The One Ring ist in Modern seit dem 16. Dezember 2024 gebannt."),
    ],
)
def test_messages_come_in_the_language_asked_for(post, lang, sentence):
    [problem] = post(decklist="1 The One Ring\n59 Island", lang=lang).json()["problems"]
    assert problem["message"].startswith(sentence)


def test_a_file_is_read_like_text(client, post):
    file = SimpleUploadedFile("deck.txt", "60 Island".encode("utf-16"))
    response = client.post(URL, {"file": file, "format": "modern", "date": GOOD["date"]})
    assert response.json() == post().json()


def test_a_limited_deck_is_checked_against_its_pool(post):
    report = post(decklist="2 Shock\n38 Island", format="limited", pool="1 Shock").json()
    assert [problem["code"] for problem in report["problems"]] == ["not_in_pool"]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("decklist", " \n", "empty"),
        ("decklist", "1 Island\0", "binary"),
        ("decklist", "\ud800", "binary"),
        ("decklist", "1 Island\n" * 5001, "5,000"),
        ("decklist", "x" * 1_000_001, "1 MB"),
        ("decklist", ["60 Island"], "string"),
        ("format", "modren", "Unknown format “modren”"),
        ("date", "10/05/2026", "not a date"),
        ("date", "2026-02-30", "not a date"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_bad_input_is_a_400_that_names_its_cause(post, field, value, cause):
    response = post(**{field: value})
    assert response.status_code == 400
    assert cause in response.json()[field][0]


@pytest.mark.parametrize(("count", "cause"), [("-4", "negative"), ("9" * 30, "too large")])
def test_an_impossible_count_is_an_unreadable_line(post, count, cause):
    [problem] = post(decklist=f"60 Island\n{count} Shock").json()["problems"]
    assert (problem["code"], problem["lines"]) == ("unreadable_line", [2])
    assert cause in problem["message"]


def test_formats_are_listed_with_their_limits(client, db):
    formats = {found["key"]: found for found in client.get("/api/v1/formats/").json()["results"]}
    assert (formats["tlr"]["max_size"], formats["duel-masters"]["game"]) == (50, "duel-masters")


def test_house_bans_add_to_those_of_a_house_format(post):
    saved = HouseFormat.objects.create(name="Ours", base="modern", rules={"banned": ["Shock"]})
    report = post(format=saved.key, house_bans=["Fire"], decklist="1 Shock\n1 Fire\n58 Island")
    banned = [p["cards"] for p in report.json()["problems"] if p["code"] == "banned"]
    assert sorted(banned) == [["Fire // Ice"], ["Shock"]]


def test_one_card_may_not_have_two_prices_under_two_spellings(post):
    answer = post(house_rules={"points": {"Shock": 7, "SHOCK": 1}, "max_points": 5})
    assert answer.json() == {
        "house_rules": {"points": ["These cards are listed twice, with different points: Shock."]}
    }
