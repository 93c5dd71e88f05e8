import csv
from pathlib import Path

from django.db import connection
from django.template.loader import get_template
from django.test.signals import template_rendered
from django.utils import timezone
from playwright.sync_api import expect

from foundation.requests.arrival import GRACE
from tests.browser.accessibility import assert_accessible
from tests.browser.steps import log_in, row, tap
from tests.browser.tabbing import assert_tab_reaches_every_control
from tests.tournaments.conftest import CARDS, DAY, ILLEGAL, LEGAL
from tests.tournaments.desk.phones import add
from tournaments.desk import deck_checks, penalties, seating
from tournaments.events import roles
from tournaments.judging.entries import Count, Extra
from tournaments.judging.pasting.model import Kind
from tournaments.judging.pasting.reading import read_paste
from tournaments.models import DeckCheck, Event, Registration
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission


def test_a_whole_event_on_phones(new_page, install_cards, owner):
    install_cards(CARDS)
    judge, player = new_page(timezone_id="America/Sao_Paulo"), new_page()

    log_in(judge, "/events/new/")
    judge.get_by_label("Event name").fill("Spring Open")
    judge.get_by_label("Format").select_option("modern")
    judge.get_by_label("Day of the event").fill(DAY.isoformat())
    judge.get_by_label("Deadline for lists").fill("2099-01-01T09:00")
    expect(judge.get_by_label("Time zone")).to_have_value("America/Sao_Paulo")
    tap(judge, "Create the event")
    link = judge.get_by_label("Link for the players").input_value()

    referrers = []
    player.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
    player.goto(link)
    player.get_by_label("First and last name").fill("João Müller")
    player.get_by_label("Decklist").fill(ILLEGAL)
    expect(player.locator(".editor-status")).to_contain_text("Illegal")
    player.get_by_role("button", name="Register this list").dblclick()
    expect(player.get_by_text("registered, but it is not legal")).to_be_visible()
    token = player.url.split("/")[-2]
    player.get_by_label("Decklist").fill(LEGAL)
    tap(player, "Send the new list")
    expect(player.get_by_text("Revision 2")).to_be_visible()

    tap(judge, "More")
    tap(judge, "Settings", "link")
    judge.get_by_label("Deadline for lists").fill("2020-01-01T09:00")
    tap(judge, "Save the event")
    expect(judge.get_by_text("The event was saved.")).to_be_visible()
    player.get_by_label("Decklist").fill("60 Mountain")
    tap(player, "Send the new list")
    expect(player.get_by_role("alert")).to_contain_text("The deadline has passed")
    expect(player.get_by_label("Decklist")).to_have_value("60 Mountain")
    tap(player, "Spring Open", "link")
    expect(player.get_by_text("Registration is closed.")).to_be_visible()
    assert any(referrers)
    assert not any(token in referrer for referrer in referrers)

    tap(judge, "Deck checks", "link")
    tap(judge, "Pick a player at random")
    expect(judge.get_by_role("heading", name="João Müller")).to_be_visible()
    tap(judge, "Start a deck check")
    judge.get_by_label("Second language").select_option("de")
    expect(row(judge, "Ember Bolt")).to_contain_text("Glutblitz")
    row(judge, "Ember Bolt").locator(".tally-add").click(click_count=3)
    judge.reload()
    expect(row(judge, "Ember Bolt")).to_contain_text("3/4")

    # A venue's Wi-Fi that loads pages and loses the saves: the reload must not lose the count.
    judge.route("**/log/*", lambda route: route.abort())
    tap(judge, "All copies: Mountain")
    judge.reload()
    expect(row(judge, "Mountain")).to_contain_text("52/52")
    judge.unroute("**/log/*")

    judge.context.set_offline(True)
    tap(judge, "All copies: River Sage")
    tap(judge, "All copies: Iron Idol")
    judge.get_by_label("Cards not on the list (Deck)").fill("Island")
    judge.keyboard.press("Enter")
    expect(judge.locator(".tally-state")).to_contain_text("No connection")
    tap(judge, "Finish the check")
    expect(judge.locator("[data-slot=missing]")).to_have_text("1 Ember Bolt (Deck)")
    assert_accessible(judge)
    assert DeckCheck.objects.get().finished_at is None
    judge.context.set_offline(False)
    expect(judge.get_by_text("Policy guidance")).to_be_visible(timeout=15_000)
    expect(judge.locator(".findings-zone, .findings:visible")).to_have_text(
        ["Deck", "1 Ember Bolt", "Deck", "1 Island"]
    )
    judge.get_by_label("Finding").select_option("Deck Problem")
    judge.get_by_label("Penalty").select_option("Warning")
    tap(judge, "Record the outcome")
    expect(judge.get_by_text("Decks checked: 1")).to_be_visible()

    tap(judge, "Roster", "link")
    with judge.expect_download() as download:
        tap(judge, "Spreadsheet (CSV)", "link")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = [(r["player"], r["verdict"], r["deck_checked"]) for r in csv.DictReader(file)]
    assert rows == [("João Müller", "legal", "1")]


def test_a_list_is_registered_changed_and_checked_without_scripts(new_page, open_event):
    page = new_page(java_script_enabled=False)
    page.goto(open_event.get_absolute_url())
    page.get_by_label("Decklist").fill(ILLEGAL)
    tap(page, "Only check it")
    expect(page.get_by_role("heading", name="Illegal")).to_be_visible()
    page.get_by_label("First and last name").fill("Ana Lima")
    tap(page, "Register this list")
    page.wait_for_url("**/p/**")
    page.get_by_label("Decklist").fill("60 Mountain")
    tap(page, "Send the new list")
    expect(page.get_by_text("Revision 2")).to_be_visible()

    log_in(page, Registration.objects.get().get_absolute_url())
    tap(page, "Start a deck check")
    page.get_by_label("60 Mountain").fill("60")
    tap(page, "Finish the check")
    expect(page.get_by_text("The deck matches the list.").first).to_be_visible()


def test_the_answer_to_a_changed_list_is_in_view(page, open_event):
    token = registering.register(open_event, Submission("Ana", "", ILLEGAL)).token
    page.goto(f"/p/{token}/")
    tap(page, "Fix the list", "link")
    for decklist, answer in (
        ("%PDF-1.7", "The list was not stored."),
        (LEGAL, "Your new list replaces the old one."),
        (LEGAL, "This is the list that is already registered."),
    ):
        page.get_by_label("Decklist").fill(decklist)
        tap(page, "Send the new list")
        expect(page.get_by_text(answer)).to_be_in_viewport()


def test_the_rules_are_a_tap_from_the_desk_and_from_a_tally(page, open_event, owner):
    registration = registering.register(open_event, Submission("Ana", "", LEGAL)).registration
    log_in(page, registration.get_absolute_url())
    for start in registration, deck_checks.start(registration, owner):
        page.goto(start.get_absolute_url())
        page.get_by_role("link", name="Search the rules").click(timeout=5_000)
        expect(page.locator("#q")).to_be_focused()


def test_the_poster_prints_on_one_page(page, open_event):
    Event.objects.update(name="Regional Championship Qualifier 2026", house_bans=["Iron Idol"])
    log_in(page, f"{open_event.get_absolute_url()}poster/")
    # US Letter, the shorter paper, inside margins of 1 cm.
    page.set_viewport_size({"width": 740, "height": 980})
    page.emulate_media(media="print")
    expect(page.locator(".poster")).to_be_in_viewport(ratio=1)
    assert page.evaluate("() => document.documentElement.scrollHeight") == 980


def test_a_tally_takes_in_what_the_server_holds(page, open_event, owner):
    registration = registering.register(open_event, Submission("Ana", "", LEGAL)).registration
    check = deck_checks.start(registration, owner)
    log_in(page, check.get_absolute_url())
    expect(page.locator(".tally-state")).to_have_text("Saved")

    add(check, owner, Count("main", "River Sage", 3), Extra("main", "Island", 1))
    row(page, "Ember Bolt").locator(".tally-add").click()
    expect(row(page, "River Sage")).to_contain_text("3/4")
    expect(row(page, "Ember Bolt")).to_contain_text("1/4")
    expect(row(page, "Island").locator("b")).to_have_text("1")

    # A save that arrives between the drawing of a page and its showing.
    def overtake(route):
        drawn = route.fetch()
        add(check, owner, Count("main", "Ember Bolt", 2))
        # Playwright calls this in a context of its own, which gets its own connection.
        connection.close()
        route.fulfill(response=drawn)

    page.route(page.url, overtake)
    page.reload()
    expect(row(page, "Ember Bolt")).to_contain_text("2/4")


def test_every_page_is_accessible_and_works_by_keyboard(page, open_event, rival):
    drawn, seen = [], set()

    def note(template, **_):
        drawn.append(template.name)

    def look(path=None):
        if path:
            drawn.clear()
            page.goto(path)
        page.wait_for_load_state()
        assert_accessible(page)
        assert_tab_reaches_every_control(page)
        seen.update(drawn)

    def press(name):
        drawn.clear()
        with page.expect_navigation():
            page.get_by_role("button", name=name).press("Enter")

    template_rendered.connect(note)
    event = open_event.get_absolute_url()
    page.goto(event)
    page.get_by_label("First and last name").fill("W" * 100)
    page.get_by_label("Decklist").fill(ILLEGAL)
    expect(page.locator(".editor-status")).to_contain_text("Illegal")
    look()
    press("Register this list")
    # The editor's verdict adds links, so it must be there before the controls are counted.
    page.get_by_label("Decklist").scroll_into_view_if_needed()
    expect(page.locator(".editor-status")).to_contain_text("Illegal")
    look()
    Event.objects.update(
        name="W" * 200, deadline=timezone.now() - GRACE, published=True, house_bans=["Iron Idol"]
    )
    registration = Registration.objects.get()
    player = registration.get_absolute_url()

    log_in(page, f"{event}judges/")
    press("Make an invitation link")
    look()
    page.goto(f"{player}link/")
    page.get_by_label("Reason").fill("Lost")
    press("Issue the link")
    look()
    page.goto(f"{event}roll-call/")
    page.get_by_label("Enrolled players").fill("Ana Lima")
    press("Show what was understood")
    look()
    press("Store this")
    look()

    page.goto(player)
    press("Start a deck check")
    row(page, "Ember Bolt").locator(".tally-add").focus()
    for key in "Space", "Enter", "Space", "Tab", "Enter":
        page.keyboard.press(key)
    expect(row(page, "Ember Bolt")).to_contain_text("2/5")
    page.get_by_role("button", name="All copies: Mountain").press("Enter")
    look()
    tap(page, "Finish the check")
    look()

    elsewhere = Event.objects.create(
        name="Other", format="modern", date=DAY, deadline=timezone.now() - GRACE, organiser=rival
    )
    for path in "/events/", "/events/new/", "/p/gone/", player:
        look(path)
    look(f"/p/{roles.invite_judges(elsewhere)}/judge/")
    for kind, round_ in (Kind.PAIRINGS, 1), (Kind.STANDINGS, 0):
        reading = read_paste(f"1  {'W' * 100}  Nora West", kind)
        seat = seating.store(open_event, kind, round_, reading, rival)[0]
    given = penalties.record(registration, rival, "IPG 3.3", 1)
    Event.objects.update(top_cut=8, team_size=2)
    for name in "pairings", "tables", "tables/1/1", "standings", "top-cut", f"seats/{seat.pk}":
        look(f"{event}{name}/")
    for path in (
        f"{player}penalty/",
        f"{player}penalty/?infraction=IPG 3.3",
        given.get_absolute_url(),
    ):
        look(path)
    for name in "desk", "checks", "poster", "settings", "delete", "lists", "teams", "penalties":
        look(f"{event}{name}/")
    look(f"{event}bans/")
    look(f"{event}lists/{registration.pk}/")
    for name in "revisions", "correct", "reopen", "withdraw":
        look(f"{player}{name}/")

    pages = Path(get_template("tournaments/base.html").origin.name).parent.glob("[!_]*.html")
    assert {f"tournaments/{file.name}" for file in pages} <= seen
