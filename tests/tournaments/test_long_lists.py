import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.decks.storing import create_deck
from cards.decks.today import deck_today
from tests.tournaments.conftest import LEGAL
from tournaments.models import Registration, Revision
from tournaments.registrations import history
from tournaments.registrations.registering import Submission, revise

UNKNOWN = "".join(f"1 Zq{number} {'xq' * 40}\n" for number in range(2000))
LONG_LISTS = {"unknown": UNKNOWN, "one card": "1 Ember Bolt\n" * 4999, "unread": "0x ???\n" * 4999}


@pytest.mark.parametrize("kind", LONG_LISTS)
def test_what_is_stored_beside_a_list_is_bounded(enter, owner, kind):
    text = LONG_LISTS[kind] + "1 Mountain"
    receipt = enter(decklist=text)
    deck = create_deck(owner, "Long", "modern", text)

    for revision in Revision.objects.get(), deck.revisions.get():
        assert len(json.dumps(revision.report, separators=",:")) < 100_000
        assert (revision.decklist, revision.report["verdict"]) == (text, receipt.report.verdict)
    assert len(json.dumps(Registration.objects.get().headline)) < 2_000
    assert deck_today(deck).new_problems == []


def test_one_registration_still_gets_its_whole_report(enter, event, desk):
    receipt = enter(decklist=UNKNOWN)
    path = f"/api/v1/events/{event.code}/registrations/"
    whole = desk.get(f"{path}{receipt.registration.pk}/").json()
    [listed] = desk.get(path).json()["results"]

    assert len(whole["report"]["cards"]) == 2000
    for short in whole["submitted_report"], listed["report"]:
        assert short["verdict"] == whole["report"]["verdict"]
        assert short["problems"][-1]["code"] == "report_shortened"
        assert f"{len(receipt.report.faults)} problems" in short["problems"][-1]["message"]


def test_the_roster_reads_no_list_and_no_report(enter, event, desk):
    faults = len(enter(decklist=UNKNOWN).report.faults)
    with CaptureQueriesContext(connection) as queries:
        page = desk.get(reverse("tournaments:desk", args=[event.code])).text
    assert [query["sql"] for query in queries if "tournaments_revision" in query["sql"]] == []
    assert "Zq0" in page
    assert f"+{faults - 1}<" in page


def test_shortened_reports_are_not_compared(enter):
    registration = enter(decklist=UNKNOWN).registration
    registration = revise(registration, Submission("Ana Lima", "", UNKNOWN + LEGAL))
    assert history.steps(registration, [2])[0].differences is None
