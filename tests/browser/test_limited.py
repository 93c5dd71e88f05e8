import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.steps import tap
from tests.cards.legality.world import printed
from tests.tournaments.conftest import CARDS, card
from tournaments.models import Event, Registration


def test_a_pool_and_a_deck_are_registered_without_typing_a_cards_name(
    page, open_event, install_cards
):
    def numbered(number):
        printing = replace(printed("2026-01-01", code="emb"), number=str(number))
        return card(
            f"Thing {chr(64 + number)}",
            "{R}" if number % 2 else "{G}",
            "Instant",
            1,
            printings=(printing,),
        )

    install_cards([*map(numbered, range(21, 0, -1)), CARDS[-1]])
    Event.objects.update(format="limited", house_rules={"sets": ["emb"]})
    page.goto(open_event.get_absolute_url())
    page.locator("[name=player]").fill("Ana Lima")
    page.get_by_text("Tick your cards off").click()
    rows = page.locator(".pool-picker li:visible")
    expect(rows.nth(9)).to_contain_text("EMB 10")
    for number in range(21):
        rows.nth(number).locator("[data-field=pool] [data-step='1']").click(click_count=4)
    page.locator("#picker-colour").select_option("R")
    for number in range(6):
        rows.nth(number).locator("[data-field=decklist] [data-step='1']").click(click_count=4)
    page.locator("#picker-colour").select_option("land")
    rows.locator("[data-step='1']").click(click_count=16)
    expect(page.locator(".picker-bar p")).to_have_text("Opened 84 · Played 40")
    expect(page.locator(".editor-status")).to_contain_text("Legal")
    assert_accessible(page)
    tap(page, "Register this list")

    page.get_by_label("Remember the link").check()
    page.goto("/events/")
    tap(page, "Ana Lima", "link")
    expect(page.get_by_text("Your list is registered, and it is legal.")).to_be_visible()
    report = Registration.objects.get().latest.report_given
    assert (report.count("main"), report.count("sideboard")) == (40, 60)


@pytest.mark.parametrize("parting", ["\nSideboard\n", "\n\n"])
def test_a_typed_sideboard_is_neither_counted_as_played_nor_changed(page, open_event, parting):
    Event.objects.update(format="limited", house_rules={"sets": ["emb"]})
    page.goto(open_event.get_absolute_url())
    box = page.locator("[name=decklist]")
    box.fill(f"40 Mountain{parting}2 Mountain")
    page.get_by_text("Tick your cards off").click()
    expect(page.locator(".picker-bar p")).to_contain_text("Played 40")
    tap(page, "Played −1: Mountain")
    expect(box).to_have_value(f"39 Mountain{parting}2 Mountain")


def test_a_list_is_sent_only_with_its_last_taps(page, open_event):
    Event.objects.update(format="limited", house_rules={"sets": ["emb"]})
    page.goto(open_event.get_absolute_url())
    page.locator("[name=player]").fill("Ana Lima")
    page.locator("[name=decklist]").fill("39 Mountain")
    page.get_by_text("Tick your cards off").click()
    expect(page.locator(".picker-bar p")).to_contain_text("Played 39")
    slow = []

    def hold(route):
        slow.append(route)

    page.route("**/set-list/", hold, times=1)
    page.locator(".pool-picker [data-step='1']").click()
    page.get_by_role("button", name="Register this list").click()
    slow[0].continue_()
    page.wait_for_url("**/p/**")
    assert Registration.objects.get().latest.decklist == "40 Mountain"
