import pytest
from django.urls import reverse
from msgspec.structs import replace

from cards.models import AnnouncedBan
from tests.tournaments.conftest import CARDS, DAY, ILLEGAL, LEGAL, OTHER
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import verdicts as rechecking
from tournaments.registrations.registering import Submission, revise
from tournaments.registrations.verdicts import EventChecker, recheck


def verdicts(event):
    event.refresh_from_db()
    recheck(event)
    return dict(Registration.objects.values_list("player", "verdict"))


def test_a_ban_changes_the_verdict_and_keeps_the_report_given(enter, event, desk):
    enter("Ana", LEGAL)
    enter("Bob", OTHER)
    AnnouncedBan.objects.create(format="modern", card="River Sage", effective=DAY)

    page = desk.get(reverse("tournaments:desk", args=[event.code]), {"show": "changed"})
    assert [entry.registration.player for entry, _ in page.context["rows"]] == ["Ana"]
    assert "River Sage" in page.text
    assert {revision.report_given.verdict for revision in Revision.objects.all()} == {"legal"}


def test_a_card_import_rechecks(enter, event, install_cards):
    enter("Ana", "4 Brand New\n56 Mountain")
    assert verdicts(event) == {"Ana": "unverified"}
    install_cards([*CARDS, replace(CARDS[0], name="Brand New", translations={})])
    assert verdicts(event) == {"Ana": "legal"}


def test_a_house_ban_rechecks_the_newest_revision_and_so_does_lifting_it(enter, event):
    enter("Ana", LEGAL)
    revise(enter("Bob", LEGAL).registration, Submission("Bob", "", OTHER))

    Event.objects.update(house_bans=["River Sage"])
    assert verdicts(event) == {"Ana": "illegal", "Bob": "legal"}
    Event.objects.update(house_bans=[])
    assert verdicts(event) == {"Ana": "legal", "Bob": "legal"}


def test_a_recheck_does_not_overwrite_the_verdict_of_a_newer_list(enter, event, monkeypatch):
    registration = enter("Ana", ILLEGAL).registration
    Event.objects.update(house_bans=["Iron Idol"])
    check_again = EventChecker.check_again

    def overtaken(checker, revision):
        revise(registration, Submission("Ana", "", OTHER))
        return check_again(checker, revision)

    monkeypatch.setattr(EventChecker, "check_again", overtaken)
    assert verdicts(event) == {"Ana": "legal"}


def test_a_list_that_can_no_longer_be_read_is_unverified(enter, event):
    enter("Ana")
    Revision.objects.update(decklist="%PDF-1.7")
    Event.objects.update(house_bans=["Iron Idol"])
    assert verdicts(event) == {"Ana": "unverified"}


def test_the_player_sees_a_changed_verdict_before_any_judge_looks(enter, client):
    token = enter().token
    Event.objects.update(house_bans=["River Sage"])
    page = client.get(reverse("tournaments:receipt", args=[token])).text
    assert "but it is not legal" in page
    assert "The verdict was “Legal”" in page


@pytest.fixture
def large(enter, event, monkeypatch):
    """Five legal lists are a large roster here, and a ban has just made them illegal."""
    monkeypatch.setattr(rechecking, "MOST_IN_A_REQUEST", 2)
    monkeypatch.setattr(rechecking, "_BATCH", 1)
    monkeypatch.setattr(rechecking, "_unfinished", set())
    for name in "ABCDE":
        enter(name, LEGAL)
    AnnouncedBan.objects.create(format="modern", card="River Sage", effective=DAY)
    return reverse("tournaments:desk", args=[event.code])


def stored():
    return sorted(Registration.objects.values_list("verdict", flat=True))


def test_a_large_roster_shows_its_progress_and_no_old_verdict(large, desk, event):
    page = desk.get(large)
    assert ("1 of 5 are done" in page.text, page.text.count("Being rechecked")) == (True, 4)
    assert [page.context["counts"][key] for key in ("legal", "illegal", "changed")] == [0, 1, 1]
    listed = desk.get(f"/api/v1/events/{event.code}/registrations/").json()["results"]
    assert [each["verdict"] for each in listed] == ["illegal"] * 5


def test_requests_alone_finish_a_large_recheck(large, desk):
    pages = [desk.get(large).text for _ in range(4)]
    assert ("are done" in pages[-1], stored()) == (False, ["illegal"] * 5)


def test_the_background_finishes_a_recheck_that_a_restart_cut_short(large, desk, monkeypatch):
    desk.get(large)
    monkeypatch.setattr(rechecking, "_unfinished", set())
    rechecking.find_unfinished_rechecks()
    rechecking.finish_rechecks()
    assert stored() == ["illegal"] * 5


def test_a_recheck_by_older_rules_does_not_fill_in_a_pending_verdict(large, event, monkeypatch):
    check_again = EventChecker.check_again

    def overtaken(checker, revision):
        monkeypatch.setattr(EventChecker, "check_again", check_again)
        AnnouncedBan.objects.all().delete()
        Event.objects.update(house_bans=["Zzyzx"])
        recheck(Event.objects.get())
        return check_again(checker, revision)

    monkeypatch.setattr(EventChecker, "check_again", overtaken)
    recheck(event)
    assert "illegal" not in stored()
