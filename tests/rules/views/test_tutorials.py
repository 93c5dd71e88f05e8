import pytest
from pytest_django.asserts import assertContains, assertNotContains

from rules.tutorials.lessons import library

pytestmark = pytest.mark.django_db
TURN = "/learn/magic-turn/"


def test_the_list_leads_to_every_lesson_the_lab_and_the_comparison(client):
    response = client.get("/learn/")
    for slug in (*(lesson.slug for lesson in library.all_lessons()), "combat-lab", "other-game"):
        assertContains(response, f'href="/learn/{slug}/')


def test_the_comparison_links_each_game_to_its_own_glossary(client):
    response = client.get("/learn/other-game/?lang=de")
    assertContains(response, '<a href="/glossary/magic/life/">Lebenspunkten</a>')
    assertContains(response, '<a href="/glossary/duel-masters/shield/">Schilde</a>')


@pytest.mark.parametrize("lesson", library.all_lessons(), ids=lambda lesson: lesson.slug)
def test_every_step_has_a_page(client, lesson):
    for frame in lesson.frames:
        response = client.get(f"/learn/{lesson.slug}/", {"step": frame.number})
        assertContains(response, f"({frame.number}/{len(lesson.frames)})")


def test_a_wrong_move_is_answered_with_its_rule_and_stays_on_the_step(client):
    response = client.get(TURN, {"step": 8, "choice": 1})
    assertContains(response, "You have already played a land this turn.")
    assertContains(response, "CR 305.2")
    assert response.context["slide"].number == 8
    assertNotContains(client.get(TURN, {"step": 8}), "already played a land")


def test_a_right_move_plays_out_in_the_same_language(client):
    response = client.get(TURN, {"step": 8, "choice": 2, "lang": "pt"}, follow=True)
    assert response.redirect_chain == [(f"{TURN}?step=9&lang=pt&right=1", 302)]
    assertContains(response, "Certo! Conjurar Urso")


@pytest.mark.parametrize(
    ("query", "number"),
    [("step=0", 1), ("step=-3", 1), ("step=x", 1), ("step=999", 22), ("step=5&choice=9&right", 5)],
)
def test_a_mangled_link_still_opens_the_lesson(client, query, number):
    assert client.get(f"{TURN}?{query}").context["slide"].number == number


def test_the_last_step_leads_to_the_same_games_next_lesson(client):
    assertContains(client.get(TURN, {"step": 99}), 'href="/learn/magic-start/#player"')
    assertContains(client.get("/learn/magic-winning/", {"step": 99}), "/learn/puzzles/magic/")


def test_the_opponents_hand_is_not_in_the_page(client):
    response = client.get("/learn/magic-stack/", {"step": 9})
    assertNotContains(response, "Veto")
    assertContains(client.get("/learn/magic-stack/", {"step": 10}), "Veto")


def test_an_unknown_lesson_is_not_found(client):
    assert client.get("/learn/chess/").status_code == 404
