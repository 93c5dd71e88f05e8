import html
import re
from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from cards.catalogue import release
from cards.checking import Checker, check_list, examine
from cards.decks.examples import EXAMPLES, example_text
from cards.legality.house_rules import HouseRules
from cards.legality.report import Report
from cards.models import BanConfirmation, HallOfFameEntry
from cards.wording import report_json

pytestmark = pytest.mark.django_db

DECK = "4 Lightning Bolt\n56 Mountain"
KNOWN_UNTIL, DECEMBER = date(2026, 10, 12), date(2026, 12, 28)
ADD = reverse("admin:cards_banconfirmation_add")


@pytest.fixture(autouse=True)
def late_december(verdict_day):
    verdict_day.today = date(2026, 12, 31)


def outcome(text=DECK, key="modern", on=DECEMBER):
    report = check_list(text, key, on)
    return report.verdict, [problem.code for problem in report.faults]


@pytest.mark.parametrize(
    ("asked", "today", "verdict"),
    [(7, 80, "legal"), (8, 80, "unverified"), (80, 7, "legal"), (80, 8, "unverified")],
)
def test_the_earlier_of_the_day_and_today_may_be_a_week_past_the_known_bans(
    verdict_day, asked, today, verdict
):
    verdict_day.today = KNOWN_UNTIL + timedelta(today)
    assert outcome(on=KNOWN_UNTIL + timedelta(asked))[0] == verdict


def test_only_the_check_of_bans_is_unverified():
    report = report_json(check_list(DECK, "modern", DECEMBER))
    assert [c["code"] for c in report["checks"] if c["status"] != "passed"] == ["bans"]
    assert report["problems"][0]["code"] == "bans_not_known"


def test_a_ban_that_stood_on_the_last_known_day_is_still_an_error():
    assert outcome("1 Skullclamp\n59 Mountain") == ("illegal", ["banned", "bans_not_known"])


def test_a_format_without_a_ban_list_needs_no_news():
    assert outcome(key="constructed") == outcome(key="limited") == ("legal", [])
    assert outcome(example_text("duel-masters"), "duel-masters") == ("legal", [])
    rules = Checker().rules("modern", DECEMBER, HouseRules(no_ban_list=True))
    assert examine(DECK, rules).report.verdict == "legal"


def test_the_hall_of_fame_grows_old_like_any_ban_list():
    deck = example_text("duel-masters"), "duel-masters-ocg"
    HallOfFameEntry.objects.create(card="Some Card")
    HallOfFameEntry.objects.update(entered_on=DECEMBER - timedelta(8))
    BanConfirmation.objects.create(until=DECEMBER)
    assert outcome(*deck) == ("unverified", ["bans_not_known"])
    BanConfirmation.objects.create(format="duel-masters-ocg", until=DECEMBER)
    assert outcome(*deck) == ("legal", [])


@pytest.mark.parametrize(("key", "verdict"), [("", "legal"), ("modern", "legal"), ("duel", None)])
def test_the_operator_vouches_for_one_format_or_all(admin_client, key, verdict):
    admin_client.post(ADD, {"format": key, "until": "2026-12-21", "name": "Rita"})
    report = report_json(check_list(DECK, "modern", DECEMBER))
    notes = [p["message"] for p in report["problems"] if p["code"] == "bans_confirmed"]
    vouched = "This site's operator has checked the bans up to 21 December 2026. Signed: Rita"
    assert (report["verdict"], report["known_until"], notes) == (
        ("legal", "2026-12-21", [vouched]) if verdict else ("unverified", "2026-10-12", [])
    )
    assert outcome(on=date(2026, 12, 29))[0] == "unverified"
    assert "bans_confirmed" not in {
        p.code for p in check_list(DECK, "modern", KNOWN_UNTIL).problems
    }


def test_nobody_vouches_for_tomorrow(admin_client):
    response = admin_client.post(ADD, {"until": timezone.localdate() + timedelta(1)})
    assert "only up to today" in response.text
    assert not BanConfirmation.objects.exists()


def test_the_page_says_in_one_line_that_nothing_else_is_wrong(client):
    page = client.post("/", {"decklist": DECK, "format": "modern"}).text
    assert "Nothing else is wrong.</strong> Bans are known here only up to 12 October 2026." in page
    assert page.count("12 October 2026") == 1
    page = client.post("/", {"decklist": "60 Lightning Bolt", "format": "modern"}).text
    assert "Nothing else is wrong" not in page
    assert "1 thing to fix" in page
    assert "Bans are known here only" in html.unescape(page)


@pytest.mark.parametrize("key", EXAMPLES)
def test_the_examples_still_teach_years_later(client, verdict_day, key):
    verdict_day.today = date(2031, 1, 1)
    verdict = re.search(r'data-verdict="(\w+)"', client.get("/", {"example": key}).text)[1]
    assert verdict == ("illegal" if key == "faults" else "legal")


def test_a_stored_report_keeps_the_note_that_it_was_given():
    stored = check_list(DECK, "modern", date(2026, 5, 8)).to_stored()
    stored["problems"] = [{"kind": "no_history", "rule": "MTR 6.2"}]
    report = report_json(Report.from_stored(stored))
    assert (report["verdict"], report["problems"][0]["severity"]) == ("legal", "note")


@pytest.mark.parametrize(
    "name", ["decklists/reading.py", "sources/starter/magic.txt", "legality/data/formats.toml"]
)
def test_the_data_version_covers_the_readers_and_the_built_in_data(monkeypatch, name):
    before, changed = Checker().data_version, release.PACKAGE / name
    read = type(changed).read_bytes
    with monkeypatch.context() as patch:
        patch.setattr(type(changed), "read_bytes", lambda p: read(p) + b"#" * (p == changed))
        release.release_fingerprint.cache_clear()
        after = Checker().data_version
    release.release_fingerprint.cache_clear()
    assert after != before == Checker().data_version
