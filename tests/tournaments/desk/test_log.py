"""What counts when the work of two judges, A and B, meets."""

from datetime import timedelta

import pytest
from django.test import Client

from tests.tournaments.conftest import OTHER
from tests.tournaments.desk.phones import counts_of, state_of
from tournaments.desk import log
from tournaments.judging.tally import Copies
from tournaments.models import DeckCheck, GivenPenalty, LogEntry
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission


@pytest.fixture
def shared(a, b, ana):
    """A check that A started, and that both phones know."""
    key = a.start(ana)
    a.send()
    b.look(ana)
    return key


def penalties():
    counting = GivenPenalty.objects.filter(is_void=False).reverse()
    return list(counting.values_list("round", "penalty", "advised"))


@pytest.mark.parametrize("ending", ["finish", "discard", None])
def test_a_check_started_offline_next_round_is_a_second_and_blank_one(
    a, b, ana, put, clock, ending
):
    put("rounds/1", "1  Ana Lima  Bo")
    first = a.start(ana)
    a.count_all(ana, first)
    a.send()
    b.look(ana)
    if ending:
        b.act(ana, ending, first)
        b.send()
    clock.now += timedelta(minutes=50)
    put("rounds/2", "7  Ana Lima  Bo")
    second = a.start(ana)
    a.count(ana, second, "Ember Bolt", 3)
    a.act(ana, "finish", second)
    clock.now += timedelta(minutes=20)
    a.send()

    check = DeckCheck.objects.get(key=second)
    assert (check.round, check.table, check.time_taken) == (2, 7, timedelta(seconds=2))
    assert counts_of(check) == {"Ember Bolt": 3}
    assert DeckCheck.objects.filter(key=first).exists() == (ending != "discard")


def test_both_are_told_of_counts_that_a_ruling_did_not_see(a, b, ana, shared, event):
    a.count(ana, shared, "Ember Bolt", 3)
    a.act(ana, "finish", shared)
    b.count_all(ana, shared)
    b.rule(ana, shared, "no_problem", "none")
    b.send()
    assert "Two judges counted a card differently" in a.send()["notices"]
    assert a.notices == b.notices == ["counts_differ"]

    a.count(ana, shared, "Ember Bolt", 3)
    a.send()
    assert a.notices == b.notices == ["ruling_outdated"]
    assert "without some of the counts" in b.client.get(f"/e/{event.code}/desk/").text
    b.look(ana)
    b.rule(ana, shared)
    b.send()
    assert a.notices == b.notices == []


def test_an_extra_card_is_one_item_however_late_or_often_its_entries_arrive(a, b, ana, shared):
    a.count(ana, shared, "Shock", 2, kind="extra")
    late = list(a.outbox)
    b.count(ana, shared, "Mountain", 1)
    a.count(ana, shared, "shock", 1, kind="extra")
    b.count(ana, shared, "Glutblitz", 1, kind="extra")
    for entries in a.outbox[1:], late, a.outbox:
        a.post(entries)
    b.send()
    assert counts_of(DeckCheck.objects.get()) == {"Mountain": 1, "+shock": 1, "+Glutblitz": 1}
    assert LogEntry.objects.count() == 5


@pytest.mark.parametrize("names", [("Ember Bolt", "Glutblitz"), ("Glutblitz", "Ember Bolt")])
@pytest.mark.parametrize("judges", [1, 2])
def test_an_extra_card_under_two_names_adds_up_only_for_a_judge_who_saw_both(
    a, b, ana, shared, names, judges
):
    second = b if judges == 2 else a
    a.count_all(ana, shared)
    a.count(ana, shared, names[0], 1, kind="extra")
    second.count(ana, shared, names[1], 1, kind="extra")
    a.send()
    b.send()
    b.look(ana)
    second.count(ana, shared, names[1], 3, kind="extra")
    second.send()
    extra = state_of(DeckCheck.objects.get()).findings.extra
    assert extra == [Copies("main", "Ember Bolt", 3 if judges == 2 else 4)]


def test_a_listed_card_that_is_noted_as_extra_counts_towards_its_row(a, ana, shared):
    a.count_all(ana, shared)
    a.count(ana, shared, "Ember Bolt", 3)
    a.count(ana, shared, "ember bolt", 1, kind="extra")
    a.send()
    assert state_of(DeckCheck.objects.get()).findings.matches


def test_two_counts_of_a_card_stay_in_view_until_a_judge_who_saw_both_counts_again(
    a, b, ana, shared
):
    a.count(ana, shared, "Ember Bolt", 4)
    b.count(ana, shared, "Ember Bolt", 3)
    for phone in a, b:
        phone.count(ana, shared, "Mountain", 52)
    b.send()
    a.send()
    html = a.look(ana, shared)["result"]["html"]
    assert ["Keep 3 · owner" in html, "Use 4 · judge" in html, "Mountain" in html] == [1, 1, 0]
    a.count(ana, shared, "Ember Bolt", 4)
    a.send()
    assert (counts_of(DeckCheck.objects.get())["Ember Bolt"], b.notices) == (4, [])


def test_nobody_discards_counts_that_they_have_not_seen(a, b, ana, shared):
    a.count(ana, shared, "Ember Bolt", 4)
    b.act(ana, "discard", shared)
    b.send()
    assert not DeckCheck.objects.exists()
    a.send()
    assert counts_of(DeckCheck.objects.get()) == {"Ember Bolt": 4}


def test_two_judges_who_each_start_a_check_are_told(a, b, ana):
    keys = [phone.start(ana) for phone in (a, b)]
    a.send()
    b.send()
    assert a.notices == b.notices == ["checked_twice"]
    b.act(ana, "discard", keys[1])
    b.send()
    assert a.notices == []


def test_a_warning_that_turns_out_to_be_the_second_is_said_to_be_a_game_loss(a, b, ana):
    a.give(ana)
    second = b.give(ana)
    b.send()
    assert "the advice for this Slow Play is: Game Loss" in a.send()["notices"]
    assert penalties() == [(None, "warning", "warning"), (None, "warning", "game_loss")]
    assert a.notices == b.notices == ["advice_changed", "given_twice"]

    b.look(ana)
    b.act(ana, "correct", second, infraction="IPG 3.3", penalty="warning")
    b.send()
    assert a.notices == b.notices == []


def test_advice_follows_the_order_of_events_and_not_that_of_arrival(a, ana):
    for penalty in "warning", "game_loss":
        a.give(ana, penalty=penalty)
    for entry in reversed(a.outbox):
        a.post([entry])
    assert penalties() == [(None, "warning", "warning"), (None, "game_loss", "game_loss")]
    assert a.notices == []


def test_a_wrong_clock_puts_no_entry_before_one_that_its_judge_saw(a, b, ana, shared):
    a.count(ana, shared, "Ember Bolt", 4)
    a.send()
    b.look(ana)
    b.count(ana, shared, "Ember Bolt", 3)
    b.outbox[0]["at"] -= 3600_000
    b.send()
    assert counts_of(DeckCheck.objects.get()) == {"Ember Bolt": 3}


def test_an_open_outcome_page_follows_the_correction_of_an_earlier_penalty(a, b, ana, clock):
    earlier = b.give(ana, "IPG 3.5")
    b.send()
    key = a.start(ana)
    a.count_all(ana, key)
    a.count(ana, key, "Shock", 1, kind="extra")
    a.act(ana, "finish", key)
    a.send()
    assert "Deck Problem: Game Loss" in a.look(ana, key)["result"]["html"]
    b.act(ana, "correct", earlier, infraction="IPG 3.3", penalty="warning")
    b.send()

    a.rule(ana, key, penalty="game_loss")
    assert "this Deck Problem is: Warning" in a.send()["notices"]
    assert "<h3>Deck Problem: Warning" in a.look(ana, key)["result"]["html"]


def test_a_penalty_after_a_round_that_the_phone_missed_is_in_that_round(a, b, ana, put, clock):
    put("rounds/1", "1  Ana Lima  Bo")
    key = a.start(ana)
    a.send()
    b.look(ana)
    b.rule(ana, key)
    b.send()
    clock.now += timedelta(minutes=10)
    put("rounds/2", "1  Ana Lima  Bo")
    a.give(ana, "IPG 3.5", "game_loss")
    a.give(ana, "IPG 2.5", round=1)
    clock.now += timedelta(minutes=10)
    put("rounds/2", "2  Ana Lima  Bo")
    put("rounds/3", "1  Ana Lima  Bo")
    a.send()
    assert [each[:2] for each in penalties()] == [(1, "warning"), (2, "game_loss"), (1, "warning")]


def test_a_chosen_penalty_stands_whatever_a_colleague_gave_meanwhile(a, b, ana):
    a.give(ana, "IPG 4.2", "disqualification")
    b.give(ana)
    b.send()
    a.post(a.outbox)
    a.send()
    assert [each[1] for each in penalties()] == ["disqualification", "warning"]


def test_the_log_names_the_judge_who_replaced_a_ruling(a, b, ana, shared, event):
    a.rule(ana, shared, note="A Bolt short")
    a.send()
    b.look(ana)
    b.rule(ana, shared, "decklist_problem", "game_loss")
    b.send()
    assert DeckCheck.objects.get().ruled_by == GivenPenalty.objects.get().judge == b.judge
    assert "game_loss,game_loss,owner,0,1," in a.client.get(f"/e/{event.code}/penalties.csv").text
    assert "A Bolt short" in a.look(ana, shared)["result"]["html"]
    assert a.notices == []


def test_of_two_rulings_at_once_the_later_counts_and_both_judges_are_told(a, b, ana, shared):
    a.rule(ana, shared)
    b.rule(ana, shared, "no_problem", "none")
    b.send()
    a.send()
    assert (DeckCheck.objects.get().outcome, penalties()) == ("no_problem", [])
    assert a.notices == b.notices == ["ruling_replaced"]


def test_of_two_corrections_at_once_the_later_counts_and_both_judges_are_told(a, b, ana):
    key = a.give(ana)
    a.send()
    b.look(ana)
    a.act(ana, "correct", key, infraction="IPG 3.3", penalty="warning", is_void=True)
    b.act(ana, "correct", key, infraction="IPG 3.3", penalty="warning", note="Late")
    b.send()
    a.send()
    assert GivenPenalty.objects.values_list("note", "correction_count").get() == ("Late", 2)
    assert a.notices == b.notices == ["correction_replaced"]


@pytest.mark.parametrize(
    ("more", "count"), [({}, 1), ({"round": 3}, 2), ({"infraction": "IPG 3.3"}, 2)]
)
def test_a_ruling_takes_over_the_penalty_that_was_given_for_it(a, ana, put, more, count):
    put("rounds/1", "1  Ana Lima  Bo")
    key = a.start(ana)
    a.give(ana, **{"infraction": "IPG 3.5"} | more)
    a.rule(ana, key)
    a.send()
    assert len(penalties()) == count


def test_a_ruling_takes_over_no_penalty_that_its_judge_has_not_seen(a, b, ana, shared):
    a.give(ana, "IPG 3.5")
    b.rule(ana, shared)
    b.send()
    a.send()
    assert len(penalties()) == 2
    assert "given_twice" in b.notices


def test_a_check_keeps_the_list_that_was_counted(a, ana):
    key = a.start(ana)
    a.count(ana, key, "Ember Bolt", 4)
    registering.revise(ana.registration, Submission("Ana Lima", "", OTHER))
    a.send()
    assert Copies("main", "River Sage", 4) in state_of(DeckCheck.objects.get()).findings.missing
    assert "The list has been changed since" in a.look(ana, key)["result"]["html"]


START = {"kind": "start", "revision": 1, "cards": []}


@pytest.mark.parametrize(
    "fault",
    [
        {"action": START | {"revision": 7}},
        {"action": START | {"cards": [["attic", "Ember Bolt", 4]]}},
        {"action": START | {"cards": [["main", "a\0", 4]]}},
        {"action": START | {"cards": [["main", "Mountain", 1]] * 5001}},
        {"action": {"kind": "give", "infraction": "IPG 9.9", "penalty": "warning"}},
        {"action": {"kind": "finish"}},
        {"action": {"kind": "dance"}},
        {"subject": "another"},
        {"at": 10**20},
        {"at": 10**15 // 2},
        {"round": 10**6},
        {"player": 999_999},
        {"judge": 999_999},
    ],
)
def test_a_faulty_entry_is_refused_with_its_reason_and_holds_back_no_other(a, ana, fault):
    a.start(ana)
    a.give(ana)
    faulty, sound = a.outbox
    refused = a.post([faulty | fault, sound])["refused"]
    assert [(key, bool(reason)) for key, reason in refused.items()] == [(faulty["id"], True)]
    assert (DeckCheck.objects.count(), GivenPenalty.objects.count()) == (0, 1)
    a.send()
    assert (DeckCheck.objects.count(), GivenPenalty.objects.count()) == (1, 1)


@pytest.mark.parametrize("body", ["", "{}", "[" * 5000, '["\\ud800"]', "[" + "{}," * 200 + "{}]"])
def test_a_body_that_is_no_list_of_entries_is_a_400(a, body):
    assert a.client.post(a.url, body, content_type="application/json").status_code == 400


def test_a_full_log_takes_no_more(a, ana, monkeypatch):
    monkeypatch.setattr(log, "MOST_ENTRIES_A_PLAYER", 1)
    a.give(ana)
    second = a.give(ana)
    assert a.post(a.outbox)["refused"] == {second: "This player's log is full."}


def test_only_the_staff_add_entries(a, ana, event):
    a.give(ana)
    event.judges.remove(a.judge)
    assert (a.post(a.outbox), LogEntry.objects.count()) == ({"erase": True}, 0)


def test_work_waits_for_the_login_of_the_judge_who_did_it(a, b, ana):
    key = a.give(ana)
    assert Client().post(a.url, a.outbox, content_type="application/json").status_code == 302
    assert "Log in as judge" in b.post(a.outbox)["refused"][key]
    a.send()
    assert GivenPenalty.objects.get().judge == a.judge
