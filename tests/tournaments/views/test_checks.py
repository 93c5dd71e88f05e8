from datetime import timedelta

import pytest
from django.urls import reverse

from tests.tournaments.conftest import LEGAL, OTHER
from tournaments.desk import deck_checks
from tournaments.judging.tally import Copies
from tournaments.models import DeckCheck, Event
from tournaments.registrations import interventions
from tournaments.registrations.registering import Submission

# Ember Bolt, River Sage, Mountain, Iron Idol
ALL = {"count-0": 4, "count-1": 4, "count-2": 52, "count-3": 2}
FINISH = {"finished_ago": 0}
RULING = {"outcome": "deck_problem", "penalty": "warning", "note": "Round 2"}


@pytest.fixture
def check(enter, judge):
    return deck_checks.start(enter().registration, judge)


@pytest.fixture
def post(desk, event, check):
    def post(name, fields=None, **options):
        return desk.post(
            reverse(f"tournaments:{name}", args=[event.code, check.pk]), fields, **options
        )

    return post


@pytest.fixture
def roster_page(desk, event):
    return lambda: desk.get(reverse("tournaments:desk", args=[event.code])).text


def advice(page):
    return [(each.infraction, each.penalty, each.section) for each in page.context["guidance"]]


def test_two_judges_share_one_check_and_their_counts_add_up(check, post, owner):
    assert deck_checks.start(check.registration, owner) == check
    post("tally", {"count-0": 3})
    post("tally", {"count-3": 2, "extras-sideboard": "Island"})

    check.refresh_from_db()
    assert (check.counts, check.extras) == ([3, 0, 0, 2], {"sideboard": "Island"})


def test_a_bad_count_loses_no_good_one_and_finishes_nothing(check, post):
    page = post("tally", {"count-0": -1, "count-1": 4} | FINISH, follow=True)
    assert "not a whole number" in page.text
    assert DeckCheck.objects.values_list("counts", "finished_at").get() == ([0, 4, 0, 0], None)


def test_the_wait_for_a_connection_is_not_part_of_the_extension(post, clock):
    clock.now += timedelta(minutes=20)
    page = post("tally", ALL | {"finished_ago": 15 * 60 + 30}, follow=True)
    assert "4:30" in page.text
    assert "8 minutes" in page.text
    assert advice(page) == []


def test_a_finished_check_accepts_its_own_retry_and_nothing_else(post):
    answers = [
        post("tally", fields, headers={"Accept": "application/json"}).status_code
        for fields in (ALL | FINISH, ALL | FINISH, {"count-0": 1})
    ]
    assert answers == [200, 200, 409]


def test_a_swapped_card_is_a_deck_or_a_decklist_problem(post):
    page = post("tally", ALL | {"count-0": 3, "extras-main": "Island"} | FINISH, follow=True)

    findings = page.context["findings"]
    assert findings.missing == [Copies("main", "Ember Bolt", 1)]
    assert findings.extra == [Copies("main", "Island", 1)]
    assert advice(page) == [
        ("Deck Problem", "Warning", "IPG 3.5"),
        ("Decklist Problem", "Game Loss", "IPG 3.4"),
    ]


def test_a_deck_of_59_is_upgraded(post):
    page = post("tally", ALL | {"count-0": 3} | FINISH, follow=True)
    assert advice(page)[0] == ("Deck Problem", "Game Loss", "IPG 3.5")


def test_magics_policy_is_not_offered_for_duel_masters(post):
    Event.objects.update(format="duel-masters")
    assert advice(post("tally", {"count-0": 1} | FINISH, follow=True)) == []


def test_the_judge_records_the_outcome_in_the_log(post, judge):
    post("tally", FINISH)
    assert post("check", {"outcome": "no_problem", "penalty": "warning"}).context["form"].errors
    log = post("check", RULING, follow=True).text

    assert "Deck Problem: Warning" in log
    assert "Decks checked: 1<" in log
    assert "The target is 1," in log
    post("resume_check")
    post("discard_check")
    assert DeckCheck.objects.exclude(finished_at=None).get().ruled_by == judge


def test_an_empty_tally_is_queried_and_earns_no_penalty(post):
    page = post("tally", FINISH, follow=True)
    assert "No card was counted" in page.text
    assert "52 Mountain" not in page.text
    assert advice(page) == []


def test_a_deck_counts_as_checked_once_the_outcome_is_recorded(post, event, roster_page):
    def state():
        page = roster_page()
        badges = [text for text in ("Awaiting ruling", "Deck checked", "Warning") if text in page]
        return badges, deck_checks.progress(event).checked

    assert state() == ([], 0)
    post("tally", FINISH)
    assert state() == (["Awaiting ruling"], 0)
    post("check", RULING)
    assert state() == (["Deck checked", "Warning"], 1)


def test_a_later_clean_check_does_not_hide_a_penalty(check, post, judge, roster_page):
    post("tally", FINISH)
    post("check", RULING)
    later = deck_checks.start(check.registration, judge)
    deck_checks.count(later, {}, {}, timedelta())
    deck_checks.record_outcome(later, judge, "no_problem", "none", "")
    assert "Warning" in roster_page()
    assert "No penalty" not in roster_page()


def test_a_check_follows_a_ban_until_its_outcome_is_recorded(check, post, desk):
    Event.objects.update(house_bans=["Ember Bolt"])
    assert "See the problems with this list" in desk.get(check.get_absolute_url()).text
    page = post("tally", ALL | FINISH, follow=True)
    assert "The verdict was “Legal” when this check began" in page.text
    assert advice(page) == [("Decklist Problem", "Game Loss", "IPG 3.4")]
    assert page.context["form"]["outcome"].value() == ""

    post("check", RULING)
    Event.objects.update(house_bans=[])
    page = desk.get(check.get_absolute_url())
    assert page.context["verdict"] == "illegal"
    assert "when this check began" not in page.text


@pytest.mark.parametrize("while_posting", [False, True])
def test_an_outcome_for_a_resumed_check_is_refused_aloud_and_its_note_kept(
    check, post, monkeypatch, while_posting
):
    def resume_first(*arguments, record=deck_checks.record_outcome, **options):
        deck_checks.resume(check)
        return record(*arguments, **options)

    post("tally", ALL | FINISH)
    if while_posting:
        monkeypatch.setattr(deck_checks, "record_outcome", resume_first)
    else:
        deck_checks.resume(check)

    page = post("check", RULING, follow=True).text
    assert "The outcome was not recorded" in page
    assert "The outcome was recorded" not in page
    assert DeckCheck.objects.get().outcome == ""
    assert "Round 2</textarea>" in page


def test_a_check_without_an_outcome_can_be_resumed_and_discarded(post):
    for name, fields in ("tally", FINISH), ("resume_check", None), ("discard_check", None):
        post(name, fields)
    assert not DeckCheck.objects.exists()


def test_a_correction_does_not_shift_a_tally_under_way(check, desk, judge):
    interventions.correct(check.registration, Submission("Ana Lima", "", OTHER), judge, "Typo")
    page = desk.get(check.get_absolute_url()).text
    assert "River Sage" in page
    assert "The list has been changed since" in page


def test_the_order_and_second_language_last_for_the_session(check, desk):
    desk.get(check.get_absolute_url(), {"order": "mana_value", "names": "de"})
    page = desk.get(check.get_absolute_url(), {"order": "nonsense"}).text
    assert "Glutblitz" in page
    assert page.index("Mana value 1<") < page.index("Mana value 2<") < page.index("Lands")


def test_the_random_pick_passes_over_checked_and_withdrawn_players(check, enter, event, judge):
    interventions.withdraw(enter("Gone", LEGAL).registration, judge, "Absent")
    assert deck_checks.pick_unchecked(event) is None
    waiting = enter("Bob").registration
    assert deck_checks.pick_unchecked(event) == waiting
