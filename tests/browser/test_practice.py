import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible

SMALL = {"width": 360, "height": 640}


def press(page, control):
    """Clicks, and waits for the next screen."""
    page.evaluate("() => document.querySelector('.coach').classList.add('old')")
    control.click()
    expect(page.locator(".coach.old")).to_have_count(0)


def use(page, card, move):
    page.locator(".is-playable", has_text=card).first.get_by_role("button").click()
    press(page, page.locator(":popover-open").get_by_role("button", name=move))


@pytest.mark.parametrize(
    ("game", "deck", "seed"), [("duel-masters", "wildfire", 3), ("magic", "cinder", 5)]
)
def test_following_the_hints_wins_a_game_on_a_phone(new_page, settings, game, deck, seed):
    settings.SECRET_KEY = "the key decides the shuffle"
    page = new_page(reduced_motion="reduce")
    page.goto(f"/learn/play/{game}/?deck={deck}&seed={seed}")
    while page.locator("#hint").count():
        press(page, page.locator("#hint"))
        expect(page.get_by_role("link", name="Show me the move")).to_be_visible()
        press(page, page.locator("#hint"))
        press(page, page.locator("#advice button"))
        expect(page.locator("#warning")).to_have_count(0)
    expect(page.locator("#step-title")).to_have_text("You win")
    assert_accessible(page)
    page.reload()
    expect(page.locator("#step-title")).to_have_text("You win")
    page.goto("/learn/")
    expect(page.locator(".is-done")).to_contain_text(["Play a game"])


@pytest.mark.parametrize("script", [True, False], ids=["script", "no-script"])
def test_a_puzzle_is_solved_after_one_wrong_try(new_page, script):
    page = new_page(reduced_motion="reduce", java_script_enabled=script)
    page.goto("/learn/puzzles/duel-masters/no-waiting/")
    use(page, "Bear", "Summon Bear")
    expect(page.locator("#step-title")).to_have_text("Not this way.")
    press(page, page.get_by_role("link", name="Undo"))
    use(page, "Raider", "Summon Raider")
    use(page, "Raider", "Attack: Raider → Opponent")
    expect(page.locator("#step-title")).to_have_text("Solved!")
    page.locator(".language-switch summary").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("#step-title")).to_have_text("Gelöst!")


def test_a_puzzle_is_solved_by_keyboard(page):
    page.goto("/learn/puzzles/duel-masters/last-blow/")
    page.locator(".is-playable button").focus()
    page.keyboard.press("Enter")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator("#step-title")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Solved!")


def test_what_happened_can_be_stepped_through_on_the_rail(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/learn/puzzles/magic/hold-on/")
    use(page, "Bear", "Bear → Giant")
    press(page, page.get_by_role("link", name="You block Giant with Bear"))
    expect(page.locator(".rail b").first).to_have_text("Declare blockers")
    press(page, page.locator("#next"))
    expect(page.locator(".rail b").first).to_have_text("Combat damage")
    expect(page.locator("#next")).to_have_count(0)


def test_the_validator_judges_the_list_being_mended_and_the_path_remembers(page):
    page.goto("/learn/guides/duel-masters-deck/")
    page.get_by_role("button", name="Check the deck").click()
    expect(page.locator("#faults li")).to_have_count(2)
    assert_accessible(page)
    text = page.get_by_label("Mend this list")
    text.fill(text.input_value().replace("6 Bolshack", "4 Fear Fang\n4 Bolshack"))
    page.get_by_role("button", name="Check the deck").click()
    expect(page.locator("#mended")).to_be_visible()
    page.goto("/learn/")
    expect(page.locator(".is-done")).to_contain_text(["Build a deck"])
    expect(page.locator(".is-next").first).to_contain_text("Your first cards")


@pytest.mark.parametrize(
    "path", ["play/magic/", "puzzles/magic/", "guides/magic-card/", "puzzles/magic/stampede/"]
)
def test_the_pages_are_accessible(page, path):
    page.goto(f"/learn/{path}?lang=de")
    assert_accessible(page)


@pytest.mark.parametrize("game", ["magic", "duel-masters"])
def test_a_turn_sheet_prints_on_one_page(page, game):
    page.goto(f"/learn/guides/{game}-sheet/?lang=de")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1


def test_a_double_tap_answers_one_question(new_page):
    page = new_page(reduced_motion="reduce")
    page.clock.install(time=0)
    page.goto("/learn/magic-first/?step=2")
    page.clock.pause_at(3600)
    press(page, page.get_by_role("button", name="Play Forest"))
    page.get_by_role("link", name="Next").click(force=True)
    page.clock.resume()
    press(page, page.get_by_role("link", name="Next"))
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "4")


def test_a_double_tap_on_a_card_opens_it_and_plays_nothing(new_page):
    page = new_page(reduced_motion="reduce")
    page.clock.install(time=0)
    page.goto("/learn/puzzles/duel-masters/last-blow/")
    page.clock.pause_at(3600)
    page.locator(".is-playable button").click()
    page.locator(":popover-open .uses button").first.click(force=True)
    page.clock.resume()
    press(page, page.locator(":popover-open").get_by_role("button", name="Bear → Wolf"))
    expect(page.locator("#step-title")).to_have_text("Not this way.")


def test_the_creatures_in_question_stay_in_view_on_a_small_phone(new_page):
    page = new_page(reduced_motion="reduce", viewport=SMALL)
    page.goto("/learn/magic-combat/?lang=de#player")
    expect(page.locator(".choices button").first).to_be_in_viewport()
    rail = page.locator(".rail").bounding_box()
    creature = page.locator(".side-opponent .field .slot").first.bounding_box()
    assert creature["y"] >= rail["y"] + rail["height"] - 1
