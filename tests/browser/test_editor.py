"""The editor's cards, by thumb on a phone and by keyboard alone."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from cards.models import Deck
from tests.browser.accessibility import assert_accessible
from tests.browser.steps import log_in, tap
from tests.cards.legality.world import printed
from tests.tournaments.conftest import CARDS, DAY, card
from tournaments.models import Event, Registration

LEGAL = {"modern": "legal", "commander": "legal"}
QUEEN = card("Ember Queen", "{2}{R}", "Legendary Creature — Elf", 3)
THINGS = [
    card(
        f"Thing {chr(64 + number)}",
        "{R}",
        "Instant",
        1,
        printings=(replace(printed("2026-01-01", code="emb"), number=str(number)),),
    )
    for number in range(1, 15)
]


@pytest.fixture
def phone(new_page, open_event, install_cards):
    install_cards([replace(each, legalities=LEGAL) for each in [*CARDS, QUEEN, *THINGS]])
    return new_page(has_touch=True)


def show_cards(page, text=None, path=f"/?date={DAY}"):
    page.goto(path)
    if text:
        page.locator("[name=decklist]").fill(text)
    page.locator("[data-view=cards]").tap()
    expect(
        page.locator("[data-target=sideboard], [data-target=commander]").locator("visible=true")
    ).to_be_visible()


def button(page, name, within=".editor-rows"):
    return page.locator(within).get_by_role("button", name=name).first


def scroll_to(control):
    """Playwright scrolls without any input, which the editor takes for rows that have jumped."""
    control.dispatch_event("wheel")
    return control


def add(page, query, name):
    page.get_by_label("Find a card").fill(query)
    button(page, f"Add {name}", ".editor-offers").tap()


def expect_text(page, text):
    expect(page.locator(".editor[data-waiting]")).to_have_count(0)
    expect(page.locator("[name=decklist]")).to_have_value(text)


def hold_checks(page):
    held = []

    def hold(route):
        held.append(route)

    page.route("**/check/?*", hold)
    return held


def test_a_deck_of_75_cards_is_built_by_thumb_and_stored(phone):
    log_in(phone, "/decks/")
    show_cards(phone, path="/decks/new/")
    assert_accessible(phone)
    phone.locator("[name=name]").fill("Embers")
    add(phone, "4 glutb", "Ember Bolt")
    add(phone, "4 sage", "River Sage")
    add(phone, "52 mountain", "Mountain")
    phone.locator("[data-target=sideboard]").tap()
    for letter in "ABCD":
        add(phone, f"4 thing {letter}", f"Thing {letter}")
    expect(phone.locator(".editor-status")).to_contain_text("Sideboard 16")
    button(phone, "Move, swap or remove Thing D").tap()
    assert_accessible(phone)
    button(phone, "Move one").tap()
    scroll_to(button(phone, "One fewer: Mountain")).tap()
    expect(phone.locator(".editor-status")).to_contain_text("Legal Deck 60 · Sideboard 15")
    expect(phone.get_by_role("img", name="Mana value 1: 5")).to_be_visible()
    tap(phone, "Save deck")
    phone.wait_for_url(lambda url: "/new/" not in url)
    assert Deck.objects.get().decklist.splitlines() == [
        *("4 Ember Bolt", "4 River Sage", "51 Mountain", "1 Thing D", "", "Sideboard"),
        *("4 Thing A", "4 Thing B", "4 Thing C", "3 Thing D"),
    ]


def test_a_commander_deck_is_built_within_its_colours(phone):
    show_cards(phone, path=f"/?format=commander&date={DAY}")
    phone.locator("[data-target=commander]").tap()
    add(phone, "ember", "Ember Queen")
    add(phone, "bolt", "Ember Bolt")
    add(phone, "98 mountain", "Mountain")
    expect(phone.locator(".verdict h2")).to_have_text("Legal")
    phone.get_by_label("Find a card").fill("sage")
    expect(phone.locator(".editor-note")).to_contain_text("No card that this deck may play")
    tap(phone, "Include cards that this deck may not play")
    button(phone, "Add River Sage", ".editor-offers").tap()
    expect(phone.locator(".verdict h2")).to_have_text("Illegal")
    assert_accessible(phone)
    tap(phone, "Remove 1 × River Sage")
    expect(phone.locator(".verdict h2")).to_have_text("Legal")
    expect_text(phone, "Commander\n1 Ember Queen\n\nDeck\n1 Ember Bolt\n98 Mountain\n")


def test_a_sealed_deck_is_built_from_a_pool_that_is_ticked_off_the_set(phone, open_event):
    Event.objects.update(format="limited", house_rules={"sets": ["emb"]})
    show_cards(phone, path=open_event.get_absolute_url())
    phone.locator("[name=player]").fill("Ana Lima")
    phone.locator("[data-target=pool]").tap()
    expect(phone.locator(".editor-offers .editor-row").nth(9)).to_contain_text("EMB 10")
    for thing in THINGS:
        scroll_to(button(phone, f"Add {thing.name}", ".editor-offers")).click(click_count=6)
    expect(phone.locator("[data-target=pool]")).to_have_text("Opened 84")
    for thing in THINGS[:4]:
        # The seventh tap asks for a copy that was not opened.
        scroll_to(button(phone, f"Add {thing.name}")).click(click_count=7)
    scroll_to(button(phone, "Add Mountain")).click(click_count=16)
    expect(phone.locator(".editor-status")).to_contain_text("Legal")
    assert_accessible(phone)
    tap(phone, "Register this list")
    phone.wait_for_url("**/p/**")
    report = Registration.objects.get().latest.report_given
    assert (report.verdict, report.count("main"), report.count("sideboard")) == ("legal", 40, 60)


def test_the_keyboard_alone_adds_counts_swaps_and_undoes(phone):
    def find(query, name):
        keys.type(query)
        expect(phone.locator(".editor-offers .editor-row")).to_have_count(1)
        expect(phone.locator(".editor-offers")).to_contain_text(name)
        keys.press("Enter")

    phone.goto("/")
    keys = phone.keyboard
    phone.locator("[data-view=cards]").press("Enter")
    keys.press("Tab")
    find("3 bolt", "Ember Bolt")
    expect_text(phone, "3 Ember Bolt\n")
    for key in ("Escape", "ArrowDown", "+", "+", "-"):
        keys.press(key)
    expect_text(phone, "4 Ember Bolt\n")
    for key in ("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter", *["Tab"] * 6, "Enter"):
        keys.press(key)
    find("sage", "River Sage")
    expect_text(phone, "4 River Sage\n")
    keys.press("ArrowDown")
    keys.press("Control+z")
    expect_text(phone, "4 Ember Bolt\n")
    expect(button(phone, "Move, swap or remove Ember Bolt")).to_be_focused()
    keys.press("Control+Shift+z")
    expect_text(phone, "4 River Sage\n")


def test_typing_while_an_answer_is_late_keeps_both_and_undo_loses_neither(phone):
    show_cards(phone, "1 Glutblitz # mine")
    held = hold_checks(phone)
    button(phone, "Add Ember Bolt").tap()
    button(phone, "Add Ember Bolt").tap()
    phone.locator("[data-view=text]").tap()
    box = phone.locator("[name=decklist]")
    box.press("Control+Home")
    phone.keyboard.type("9 Mountain\n")
    phone.unroute("**/check/?*")
    expect_text(phone, "9 Mountain\n3 Glutblitz # mine")
    assert (len(held) > 0, box.evaluate("box => box.selectionStart")) == (True, len("9 Mountain\n"))
    box.fill("9 Mountain\n3 Glutblitz # typed")
    for label, text in [("Undo", "3 Glutblitz # mine"), ("Redo", "3 Glutblitz # typed")]:
        tap(phone, label)
        expect_text(phone, f"9 Mountain\n{text}")


@pytest.mark.parametrize("scrolling", ["wheel", "pointercancel"])
def test_a_second_tap_hits_another_row_only_if_the_player_has_scrolled(phone, scrolling):
    show_cards(phone, "1 Thing A\n1 Thing B\n1 Thing C\n")
    # However slow the machine is, the two taps then count as a double tap.
    phone.evaluate("() => { Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }); }")
    fewer = button(phone, "One fewer: Thing A")
    fewer.evaluate("each => each.scrollIntoView({ block: 'center', behavior: 'instant' })")
    place = fewer.bounding_box()
    point = [place["x"] + 20, place["y"] + 20]
    phone.touchscreen.tap(*point)
    expect_text(phone, "1 Thing B\n1 Thing C\n")
    under = phone.evaluate("([x, y]) => document.elementFromPoint(x, y).ariaLabel", point)
    assert under == "One fewer: Thing B"
    phone.touchscreen.tap(*point)
    expect_text(phone, "1 Thing B\n1 Thing C\n")
    phone.locator(".editor-rows").dispatch_event(scrolling)
    phone.touchscreen.tap(*point)
    expect_text(phone, "1 Thing C\n")


def test_a_list_is_sent_only_with_the_changes_whose_answers_were_lost(phone, open_event):
    show_cards(phone, "58 Mountain", open_event.get_absolute_url())
    phone.locator("[name=player]").fill("Ana Lima")
    phone.route("**/check/?*", lambda route: route.abort())
    button(phone, "Add Mountain").click(click_count=2)
    tap(phone, "Register this list")
    expect(phone.get_by_text("Your last changes are not in the list yet")).to_be_visible()
    assert not Registration.objects.exists()
    phone.unroute("**/check/?*")
    tap(phone, "Register this list")
    phone.wait_for_url("**/p/**")
    assert Registration.objects.get().latest.decklist == "60 Mountain"


def test_a_file_is_converted_only_with_consent_and_undo_brings_it_back(phone):
    table = "Name,Count\nMountain,56\n"
    show_cards(phone, table)
    add(phone, "4 bolt", "Ember Bolt")
    expect(phone.get_by_text("Convert it to plain text?")).to_be_visible()
    expect_text(phone, table)
    assert_accessible(phone)
    tap(phone, "Convert and make the change")
    expect_text(phone, "Deck\n56 Mountain\n4 Ember Bolt\n")
    phone.get_by_role("button", name="Undo").click(click_count=2)
    expect_text(phone, table)


def test_another_script_sets_the_text_and_marks_its_doubtful_lines(phone):
    show_cards(phone, "1 Mountain")
    phone.evaluate(
        """async () => {
          const script = document.querySelector("script[src*='/js/editor.']");
          const { setText } = await import(script.src);
          setText("56 Mountain\\n4 Ember Bolt", [2]);
        }"""
    )
    expect(phone.locator(".verdict h2")).to_have_text("Legal")
    expect(phone.locator(".editor-gutter .doubtful")).to_have_text("2")
    phone.locator("[name=decklist]").fill("56 Mountain\n3 Ember Bolt")
    expect(phone.locator(".editor-gutter .doubtful")).to_have_count(0)
