from django.utils import timezone
from playwright.sync_api import expect

from foundation.requests.arrival import GRACE
from tests.browser.accessibility import assert_accessible
from tests.browser.steps import log_in, row, tap
from tests.tournaments.conftest import OTHER
from tournaments.models import DeckCheck, Event, GivenPenalty
from tournaments.registrations.registering import Submission, register

FIRST = ["Ana", "Jörg", "Eva", "Kai", "Mia", "Noé", "Olga", "Raul"]
NAMES = [f"{first} {last}" for last in ("Lima", "Schröder", "Rocha", "Ott") for first in FIRST]


def as_paired(name):
    return ", ".join(name.replace("ö", "oe").split()[::-1])


def test_an_event_of_32_runs_from_enrolment_to_a_published_top_8(page, open_event):
    for name in NAMES:
        typed = "Raoul Ott" if name == "Raul Ott" else name
        register(open_event, Submission(typed, "", OTHER, deck_name="Burn"))
    event = open_event.get_absolute_url()
    seen = set()

    def look():
        if (kind := page.title().split()[0], page.url.count("/")) not in seen:
            seen.add((kind, page.url.count("/")))
            assert_accessible(page)

    def paste(path, lines):
        page.goto(event + path)
        page.locator("[name=names]").fill("\n".join(lines))
        tap(page, "Show what was understood")
        expect(page.get_by_text("Players: 32.")).to_be_visible()
        look()
        tap(page, "Store this")
        expect(page.get_by_text("Stored.")).to_be_visible()
        look()

    log_in(page, f"{event}desk/")
    paste("roll-call/", ["Report: Player List", "Player   Table", *map(as_paired, NAMES)])
    tap(page, "This is Raoul Ott")
    expect(page.get_by_text("Without a list: 0.")).to_be_visible()
    Event.objects.update(deadline=timezone.now() - GRACE)

    for round_, advice in (1, ""), (2, "Warning"), (3, "Game Loss"):
        others = NAMES[16 + round_ :] + NAMES[16 : 16 + round_]
        pairs = enumerate(zip(NAMES, others, strict=False), 1)
        paste("pairings/", [f"{n}  {as_paired(a)}  {as_paired(b)}  3-3" for n, (a, b) in pairs])
        expect(page.get_by_text("No list")).to_have_count(0)
        if advice:
            page.get_by_label("Table", exact=True).fill("12")
            tap(page, "Go")
        else:
            tap(page, "Draw a table")
        expect(page.locator(".seat")).to_have_count(2)
        tap(page, "Start a deck check")
        row(page, "Mountain").locator("[data-all]").click()
        if advice:
            page.locator("#new-main").fill("4 River Sage")
            tap(page, "Add")
        else:
            row(page, "Ember Bolt").locator("[data-all]").click()
        tap(page, "Finish the check")
        expect(page.get_by_text("Time taken", exact=True)).to_be_visible()
        if advice:
            expect(page.locator(".advice h3").first).to_have_text(f"Deck Problem: {advice}")
            page.get_by_label("Finding").select_option("deck_problem")
            page.get_by_label("Penalty").select_option(label=advice)
        tap(page, "Record the outcome")
        expect(page.get_by_text("Extension for the match: 4 minutes")).to_be_visible()
        look()

    for name in "Penalty", "Slow Play":
        page.get_by_role("link", name=name, exact=True).first.click()
        page.wait_for_load_state()
        assert_accessible(page)
    tap(page, "Record the penalty")
    expect(page.get_by_text("Kai Schröder: Slow Play")).to_be_visible()
    look()
    tap(page, "Kai Schröder: Slow Play", "link")
    expect(page.get_by_label("Void")).to_be_visible()
    look()
    assert list(DeckCheck.objects.values_list("round", "table"))[:2] == [(3, 12), (2, 12)]
    assert [each.penalty for each in GivenPenalty.objects.all()] == [
        "warning",
        "game_loss",
        "warning",
    ]

    ranks = [f"{n}   {as_paired(name)}   9" for n, name in enumerate(NAMES[::-1], 1)]
    paste("standings/", ["Rank   Name   Points", *ranks])
    tap(page, "Open their lists")
    tap(page, "Show the open lists", "link")
    expect(page.locator(".open-list")).to_have_count(8)
    look()
    page.goto(f"{event}standings/")
    page.get_by_label("Only the top").fill("8")
    tap(page, "Publish the lists")
    expect(page.get_by_text("Only the top 8 are shown.")).to_be_visible()
    page.context.clear_cookies()
    page.goto(f"{event}lists/")
    expect(page.locator(".rows li")).to_have_count(8)
    look()
    tap(page, "1. Raoul Ott", "link")
    with page.expect_download() as file:
        tap(page, "Download")
    assert "4 Ember Bolt" in file.value.path().read_text()
    look()
