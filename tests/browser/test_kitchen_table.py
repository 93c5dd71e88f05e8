"""The first turns of each game on a phone, with the reference kept and the server stopped."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.conftest import PHONE
from tests.browser.steps import tap
from tests.browser.test_offline import keep_the_reference
from tests.harness.server import free_port, scratch_site


def go_on(page, *titles):
    for title in titles:
        tap(page, "Next step")
        expect(page.locator("#now h2:visible")).to_have_text(title)


def counter(page, name):
    return page.get_by_role("group", name=name).first


def look_up(page, name):
    page.get_by_label("The card’s name").fill(name)
    tap(page, "Explain it")


def play_magic(page):
    page.goto("/learn/kitchen-table/magic/")
    expect(page.locator("[data-kept-copy]")).to_be_visible()
    go_on(page, "Draw seven cards", "Untap", "Upkeep", "Draw")
    expect(page.get_by_text("Do not draw")).to_be_visible()
    go_on(page, "First main phase", "Combat begins", "Attack")
    tap(page, "No attack")
    go_on(page, "Second main phase", "End step", "Cleanup", "Untap", "Upkeep", "Draw")
    expect(page.get_by_text("Do not draw")).to_be_hidden()
    go_on(page, "First main phase", "Combat begins", "Attack", "Block", "Combat damage")
    life = counter(page, "Player 1: Life")
    life.get_by_label("Lower").click(click_count=3)
    page.reload()
    expect(life.locator("output")).to_have_text("17")
    tap(page, "Undo")
    expect(life.locator("output")).to_have_text("18")
    assert_accessible(page)

    tap(page, "toughness", "link")
    expect(page.locator("#found h2")).to_have_text("Toughness")
    look_up(page, "Counterspell")
    expect(page.get_by_text("this card is not on this device")).to_be_visible()
    tap(page, "Lightning Bolt")
    expect(page.locator("#found")).to_contain_text("Red mana")
    assert_accessible(page)
    tap(page, "Back to the game")
    tap(page, "New game")
    expect(life.locator("output")).to_have_text("20")
    tap(page, "Undo")
    expect(page.locator("#whose")).to_have_text("Turn 2: Player 2")
    expect(page.locator("#now h2:visible")).to_have_text("Combat damage")


def play_commander(page):
    page.goto("/learn/kitchen-table/commander/")
    tap(page, "New game for 3")
    tap(page, "Skip to the next turn")
    go_on(page, "Upkeep", "Draw")
    expect(page.get_by_text("Do not draw")).to_be_hidden()
    damage = counter(page, "Player 2: Commander damage")
    damage.get_by_label("Raise").click(click_count=21)
    expect(counter(page, "Player 2: Life").locator("output")).to_have_text("19")
    expect(page.get_by_text("With 21 combat damage")).to_be_visible()
    page.get_by_role("button", name="Out of the game").nth(1).click()
    tap(page, "Skip to the next turn")
    expect(page.locator("#whose")).to_have_text("Turn 2: Player 3")
    tap(page, "Out of the game")
    expect(page.locator("#whose")).to_have_text("Player 3 wins")


def play_duel_masters(page):
    page.goto("/learn/kitchen-table/duel-masters/")
    go_on(page, "Draw five cards", "Untap", "Draw")
    expect(page.locator("[data-first-turn]")).to_be_visible()
    go_on(page, "Charge mana", "Summon and cast", "Attack with one creature")
    tap(page, "No attack")
    go_on(page, "Untap", "Draw", "Charge mana", "Summon and cast", "Attack with one creature")
    go_on(page, "Block", "Battle, or break a shield")
    lower = counter(page, "Player 1: Shields").get_by_label("Lower")
    lower.click(click_count=5)
    expect(lower).to_be_disabled()
    expect(page.get_by_text("No shields are left")).to_be_visible()
    tap(page, "Attack again")
    expect(page.locator("#now h2:visible")).to_have_text("Attack with one creature")
    assert_accessible(page)


def test_the_first_turns_of_each_game_without_a_network(browser):
    port, errors = free_port(), []
    options = {"base_url": f"http://127.0.0.1:{port}", "viewport": PHONE, "locale": "en-GB"}
    with browser.new_context(**options) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        with scratch_site() as site, site.serving("--workers=1", port=port):
            keep_the_reference(page)
            page.goto("/learn/kitchen-table/magic/")
            tap(page, "Look up a card")
            look_up(page, "lightning bolt")
            expect(page.locator("#found h2")).to_have_text("Lightning Bolt", timeout=15_000)
        play_magic(page)
        play_commander(page)
        play_duel_masters(page)
    assert errors == []
