"""Typed text survives whatever a thumb can do, and two people at one record lose nothing."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from cards.decks.storing import create_deck
from tests.browser.accessibility import assert_accessible
from tests.browser.steps import log_in, row, switch_language, tap
from tests.tournaments.conftest import ILLEGAL, LEGAL, OTHER
from tests.tournaments.desk.phones import counts_of
from tournaments.desk import deck_checks
from tournaments.models import Registration
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission


def box(page):
    return page.locator("[name=decklist]")


@pytest.fixture
def receipt(open_event):
    return registering.register(open_event, Submission("Ana Lima", "", LEGAL))


@pytest.mark.parametrize("where", ["validator", "editor", "registration", "receipt", "sheet"])
def test_text_survives_a_reload_a_link_and_a_change_of_language(page, receipt, owner, where):
    deck = create_deck(owner, "Mine", "modern", LEGAL)
    log_in(page, "/account/")
    paths = {
        "validator": "/",
        "editor": reverse("cards:deck_edit", args=[deck.pk]),
        "registration": receipt.registration.event.get_absolute_url(),
        "receipt": f"/p/{receipt.token}/",
        "sheet": reverse("cards:sheet"),
    }
    page.goto(paths[where])
    box(page).fill(OTHER)
    page.reload()
    expect(box(page)).to_have_value(OTHER)
    page.goto("/formats/")
    page.go_back()
    expect(box(page)).to_have_value(OTHER)
    switch_language(page, "de")
    expect(box(page)).to_have_value(OTHER)

    page.goto("/account/?lang=en")
    tap(page, "Log out")
    log_in(page, paths["editor"])
    page.goto(paths[where])
    expect(box(page)).not_to_have_value(OTHER)


def test_text_survives_an_example_an_empty_file_and_a_posted_pages_language(page, open_event):
    page.goto("/")
    box(page).fill(OTHER)
    page.locator(".examples a").first.click()
    tap(page, "Bring back")
    expect(box(page)).to_have_value(OTHER)
    page.set_input_files("[name=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": b""})
    expect(page.locator(".editor-status")).to_contain_text("This file is empty")
    page.get_by_text("Convert for another app").click()
    tap(page, ".dek")
    expect(page.locator("#export")).to_contain_text("Use the text file")
    assert_accessible(page)
    switch_language(page, "pt")
    expect(box(page)).to_have_value(OTHER)


def test_changing_the_date_does_not_cancel_an_upload(page, open_event):
    page.goto("/")
    held = []
    page.route("**/check/*", lambda route: held.append(route), times=1)
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": OTHER.encode()}
    page.set_input_files("[name=file]", file)
    page.locator("[name=date]").fill("2026-05-09")
    expect(box(page)).to_have_value(OTHER)


def test_the_sheet_is_checked_again_when_its_date_changes(page, open_event):
    page.goto("/?date=2026-05-08")
    box(page).fill(LEGAL)
    tap(page, "Registration sheet")
    page.wait_for_url("**/sheet/**")
    page.locator("[name=date]").fill("2026-05-09")
    expect(page.locator(".verdict")).to_contain_text("9 May 2026")


def test_using_a_stored_deck_keeps_the_name_and_offers_the_typed_list_back(page, open_event, owner):
    create_deck(owner, "Mine", "modern", LEGAL)
    log_in(page, open_event.get_absolute_url() + "desk/")
    page.goto(open_event.get_absolute_url())
    page.locator("[name=player]").fill("Ana Lima")
    box(page).fill(OTHER)
    tap(page, "Use “Mine”")
    expect(box(page)).to_have_value(LEGAL)
    expect(page.locator("[name=player]")).to_have_value("Ana Lima")
    tap(page, "Bring back")
    page.locator("[name=player]").press("Enter")
    page.wait_for_url("**/p/**")
    assert Registration.objects.get().latest.decklist.split() == OTHER.split()
    page.goto(open_event.get_absolute_url())
    expect(box(page)).to_have_value("")


def test_a_players_open_receipt_does_not_revert_the_judges_fix(new_page, receipt):
    player, judge = new_page(), new_page()
    player.goto(f"/p/{receipt.token}/")
    box(player).fill(ILLEGAL)
    log_in(judge, f"{receipt.registration.get_absolute_url()}correct/")
    box(judge).fill(OTHER)
    judge.locator("[name=reason]").fill("Typo")
    tap(judge, "Save the list")
    expect(judge.get_by_text("The registration was saved.")).to_be_visible()
    tap(player, "Send the new list")
    expect(player.locator(".conflict pre")).to_have_text([OTHER, ILLEGAL])
    expect(box(player)).to_have_value(ILLEGAL)
    assert_accessible(player)


def test_two_judges_extra_cards_add_up_and_both_hear_of_a_ruling_that_missed_some(
    new_page, receipt, owner
):
    check = deck_checks.start(receipt.registration, owner)
    offline, colleague = new_page(), new_page()
    for page in (offline, colleague):
        log_in(page, check.get_absolute_url())
    offline.locator("#new-main").fill("Sho")
    row(colleague, "Mountain").locator("[data-all]").click()
    expect(row(offline, "Mountain")).to_contain_text("52/52")
    offline.context.set_offline(True)
    offline.locator("#new-main").fill("2 Shock")
    tap(offline, "Add")
    tap(offline, "One fewer: Shock")
    expect(offline.locator(".tally-total").first).to_have_text("53")
    colleague.locator("#new-main").fill("Opt")
    for name in "Add", "Finish the check":
        tap(colleague, name)
    colleague.locator("[name=outcome]").select_option("no_problem")
    tap(colleague, "Record the outcome")
    expect(colleague.get_by_text("The outcome was recorded.")).to_be_visible()

    offline.context.set_offline(False)
    expect(offline.get_by_text("recorded without some of the counts")).to_be_visible()
    assert_accessible(offline)
    colleague.reload()
    expect(colleague.get_by_text("recorded without some of the counts")).to_be_visible()
    assert counts_of(check) == {"Mountain": 52, "+Shock": 1, "+Opt": 1}


def test_the_desk_downloads_all_sheets_with_its_progress_in_view(page, receipt):
    log_in(page, f"{receipt.registration.event.get_absolute_url()}desk/")
    held = []
    page.route("**/sheets.pdf*", lambda route: held.append(route))
    for _ in range(4):
        tap(page, "PDF (A4)", "link")
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_download() as download:
        held[0].continue_()
    assert (len(held), download.value.suggested_filename) == (1, "Open.pdf")


def test_a_new_event_survives_a_language_switch_and_is_gone_once_made(page, owner):
    log_in(page, "/events/new/")
    typed = {"name": "Friday", "date": "2026-05-08", "deadline": "2026-05-08T09:00"}
    for name, value in typed.items():
        page.locator(f"main [name={name}]").fill(value)
    page.locator("[name=time_zone]").select_option("America/Bahia")
    switch_language(page, "de")
    expect(page.locator("[name=time_zone]")).to_have_value("America/Bahia")
    tap(page, "Turnier anlegen")
    page.wait_for_url("**/poster/")
    page.goto("/events/new/")
    expect(page.locator("main [name=name]")).to_have_value("")
