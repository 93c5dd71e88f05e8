import re
import tomllib
from importlib.resources import files

import pytest
from django.utils import translation
from playwright.sync_api import expect

from rules.templatetags.tutorials import breakable
from rules.tutorials.lessons import library
from tests.browser.accessibility import assert_accessible
from tests.languages import LANGUAGES

TOO_WIDE = "() => document.documentElement.scrollWidth > innerWidth"


def at_step(page, number):
    expect(page.get_by_role("progressbar")).to_have_attribute("value", str(number))


@pytest.mark.parametrize(
    ("slug", "wrong_step", "wrong_move", "answer"),
    [
        ("magic-turn", 14, "Cast Harvest", "Harvest has to wait for your own main phase"),
        ("duel-masters-turn", 19, "Attack: Wolf → Opponent", "has summoning sickness"),
    ],
    ids=["magic", "duel-masters"],
)
def test_a_newcomer_finishes_a_turn_on_a_phone(new_page, slug, wrong_step, wrong_move, answer):
    page = new_page(reduced_motion="reduce")
    lesson = library.find_lesson(slug)
    page.goto("/learn/")
    page.get_by_role("link", name=lesson.title.english).click()
    for frame in lesson.frames[:-1]:
        at_step(page, frame.number)
        assert not page.evaluate(TOO_WIDE)
        if frame.number == wrong_step:
            page.get_by_role("button", name=wrong_move).click()
            expect(page.locator("#refusal")).to_contain_text(answer)
            expect(page.locator("#refusal")).to_be_in_viewport(ratio=1)
            expect(page.locator("#announcer")).to_contain_text(answer)
            assert_accessible(page)
        if frame.choices:
            right = [choice.refusal for choice in frame.choices].index(None)
            page.locator(".choices button").nth(right).click()
        else:
            page.get_by_role("link", name="Next").click()
    expect(page.locator(".coach")).to_contain_text("You have finished this lesson.")
    assert page.evaluate("() => document.getAnimations().length") == 0


def test_the_position_survives_keys_history_reload_and_a_change_of_language(page):
    page.goto("/learn/magic-turn/")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("step=3"))
    page.get_by_text("Jump to a step").click()
    page.get_by_role("link", name="The Bear arrives").click()
    at_step(page, 10)
    page.go_back()
    at_step(page, 3)
    page.reload()
    page.get_by_role("link", name="Next").click()
    at_step(page, 4)
    page.locator(".language-switch summary").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("#step-title")).to_have_text("Versorgung")
    page.locator(".coach").get_by_role("link", name="Stapel").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Stapel")


def test_a_lesson_works_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/learn/magic-turn/?step=7")
    page.locator(".hand").get_by_role("button", name="Harvest").click()
    expect(page.get_by_text("Draw three cards.")).to_be_visible()
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Cast Harvest").click()
    expect(page.locator("#refusal")).to_contain_text("Harvest costs 5 mana")
    page.get_by_role("button", name="Play Plains").click()
    expect(page.locator(".coach")).to_contain_text("Right! Play Plains")
    page.get_by_role("link", name="Back").click()
    at_step(page, 7)


@pytest.mark.parametrize("path", ["", "other-game/?lang=de", "magic-stack/?step=3&lang=pt"])
def test_pages_are_accessible(page, path):
    page.goto(f"/learn/{path}")
    assert_accessible(page)


def test_the_lab_follows_the_set_up_and_its_address_shares_it(page, new_page):
    page.goto("/learn/combat-lab/")
    summary = page.get_by_role("status")
    page.get_by_role("group", name="A1").get_by_label("Deathtouch").check()
    expect(summary).to_contain_text("Damage to the player: 4")
    page.get_by_role("button", name="Add a blocker").click()
    expect(summary).to_contain_text("Destroyed: B1, B2")
    assert_accessible(page)

    judge = new_page()
    judge.goto(page.url)
    expect(judge.get_by_role("status")).to_contain_text("Damage to the player: 3")
    judge.get_by_role("group", name="A1").get_by_label("Flying").check()
    expect(judge.get_by_role("status")).to_contain_text("CR 702.9b")
    judge.get_by_role("group", name="B1").get_by_label("Toughness").fill("0")
    expect(judge.locator(".errorlist")).to_contain_text("greater than or equal to 1")


def test_the_lab_works_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/learn/combat-lab/")
    page.get_by_label("Removed after blocking").check()
    page.get_by_role("button", name="Show the damage").click()
    expect(page.locator("#result")).to_contain_text("deals all its 5 damage")


def test_the_labs_result_leads_to_the_shares_that_change_it(page):
    page.goto(
        "/learn/combat-lab/?a1-power=4&a1-toughness=4&a1-keywords=double_strike"
        "&b1-power=2&b1-toughness=3&b1-blocks=A1"
        "&b2-power=3&b2-toughness=2&b2-keywords=deathtouch&b2-blocks=A1"
    )
    expect(page.get_by_role("status")).to_contain_text("Destroyed: B1, A1, B2")
    page.get_by_role("link", name="Change how A1 divides its damage").click()
    expect(page.locator("#id_b1-assigned")).to_be_focused()
    page.locator("#id_b2-assigned").fill("4")
    expect(page.get_by_role("status")).to_contain_text("Destroyed: B2, B1")
    expect(page.locator(".lab-default")).to_have_count(0)


UNDER_THE_RAIL = """element => element.getBoundingClientRect().top
    < document.querySelector(".rail").getBoundingClientRect().bottom"""
CUT_LABELS = """() => [...document.querySelectorAll(".slot :is(.face-kind, .face-keywords span)")]
    .filter(label => label.scrollWidth > label.clientWidth + 1).map(label => label.textContent)"""


@pytest.mark.parametrize("height", [600, 740])
def test_a_linked_question_shows_with_the_table_and_both_totals(new_page, height):
    page = new_page(viewport={"width": 360, "height": height}, reduced_motion="reduce")
    for path in ("magic-turn/?step=12&lang=de", "magic-winning/?step=6&lang=pt"):
        page.goto(f"/learn/{path}")
        expect(page.locator(".coach")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".side-you .total-life")).to_be_in_viewport(ratio=1)
        page.locator(".choices button").last.click(trial=True)
        life = page.locator(".side-opponent .total-life")
        if life.evaluate(UNDER_THE_RAIL):
            expect(page.locator(".rail-score")).to_be_in_viewport(ratio=1)
        assert page.evaluate(CUT_LABELS) == []


WIDE_NAMES = """(label, names) => names.filter(name => {
    label.textContent = name;
    return label.scrollWidth > label.clientWidth + 1;
})"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cards_name_fits_its_face(page, language):
    sets = (files("rules") / f"content/languages/{language}/lessons/sets").iterdir()
    cards = [
        card for file in sets for card in tomllib.loads(file.read_text("utf-8"))["cards"].values()
    ]
    with translation.override(language):
        names = [breakable(card["name"]) for card in cards]
    page.goto(f"/learn/magic-first/?step=5&lang={language}")
    assert page.locator(".hand .face-name").first.evaluate(WIDE_NAMES, names) == []


def test_the_welcome_shows_the_whole_table_on_a_short_screen(new_page):
    page = new_page(viewport={"width": 360, "height": 600}, reduced_motion="reduce")
    page.goto("/learn/magic-turn/?lang=de")
    expect(page.locator(".coach")).to_be_in_viewport(ratio=0.99)
    assert not page.locator(".side-opponent .total-life").evaluate(UNDER_THE_RAIL)
    expect(page.locator(".rail-score")).to_be_hidden()
    page.mouse.wheel(0, 60)
    expect(page.locator(".rail-score")).to_have_text(re.compile("Gegner.*20"))
    expect(page.locator(".rail-score")).to_be_visible()
