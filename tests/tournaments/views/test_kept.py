import json
from datetime import timedelta

import pytest
from django.urls import reverse

from tests.tournaments.conftest import ILLEGAL, LEGAL, OTHER, client_of
from tournaments.desk import deck_checks, penalties
from tournaments.models import DeckCheck, Event, GivenPenalty
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission

JSON = {"Accept": "application/json"}
CARDS = [["main", "Ember Bolt", 4], ["main", "Mountain", 56]]
START = {"revision": 1, "cards": json.dumps(CARDS), "started_ago": 600, "round": 2}
PENALTY = {"infraction": "IPG 2.5", "penalty": "warning", "round": 2, "given_ago": 300}


@pytest.fixture
def ana(enter):
    return enter("Ana Lima", LEGAL).registration


def fetch(client, event, **query):
    return client.get(reverse("tournaments:kept_contents", args=[event.code]), query)


def send(client, kind, player, fields, key="key-1"):
    address = reverse(f"tournaments:kept_{kind}", args=[player.event.code, player.pk, key])
    return client.post(address, fields, headers=JSON)


def test_the_pack_holds_the_lists_with_their_cards_and_no_secret(desk, event, enter):
    receipt = enter("Bo", ILLEGAL)
    response = fetch(desk, event)
    assert "no-store" in response["Cache-Control"]
    assert receipt.token not in response.text
    pack = response.json()
    (player,) = pack["players"]
    assert (player["name"], player["verdict"], player["as_sent"]) == ("Bo", "illegal", ILLEGAL)
    assert player["cards"] == [["main", "Ember Bolt", 5], ["main", "Mountain", 55]]
    assert len(player["problems"]) == 1
    bolt = pack["cards"]["Ember Bolt"]
    assert bolt["text"] == ["{R}", "Instant", "Some text."]
    assert bolt["names"] == {"de": "Glutblitz"}
    assert bolt["piles"]["mana_value"] == [1, "1", "Mana value 1"]


def test_the_pack_is_sent_again_only_after_a_change(desk, event, ana, judge):
    changes = [
        lambda: registering.revise(ana, Submission("Ana Lima", "", OTHER)),
        lambda: penalties.record(ana, judge, "IPG 2.5", 1),
        lambda: send(desk, "check", ana, START | {"finished_ago": 0}),
    ]
    for change in changes:
        have = fetch(desk, event).json()["version"]
        assert fetch(desk, event, have=have).status_code == 204
        change()
        assert fetch(desk, event, have=have).status_code == 200


def test_a_removed_judge_is_told_so_even_when_only_asking(desk, event, judge):
    assert fetch(desk, event, have="any").status_code == 204
    event.judges.remove(judge)
    assert fetch(desk, event, have="any").status_code == 403


def test_the_advice_allows_for_penalties_that_the_phone_has_yet_to_send(desk, event, ana, judge):
    Event.objects.update(level="competitive")
    penalties.record(event.registrations.get(), judge, "IPG 2.5", 1, "warning")
    pack = fetch(desk, event).json()
    assert pack["advice"]["IPG 2.5"][:3] == ["warning", "warning", "game_loss"]
    assert pack["players"][0]["advice"]["IPG 2.5"][:2] == ["warning", "game_loss"]
    assert "wrong size" in pack["exceptions"]["IPG 3.5"]
    Event.objects.update(level="regular")
    assert fetch(desk, event).json()["exceptions"] == {}


def test_a_check_sent_twice_is_stored_once_with_the_phones_times(desk, ana, clock):
    fields = START | {"count-0": 3, "count-1": 56, "finished_ago": 360}
    answers = [send(desk, "check", ana, fields).json() for _ in range(2)]
    assert [(each["stored"], each["fault"], each["notes"]) for each in answers] == [
        (True, None, [])
    ] * 2
    check = DeckCheck.objects.get()
    assert (check.counts, check.round, check.time_taken) == ([3, 56], 2, timedelta(minutes=4))
    assert check.started_at == clock.now - timedelta(minutes=10)


def test_later_sends_carry_only_what_changed(desk, ana):
    send(desk, "check", ana, START | {"count-0": 3})
    send(desk, "check", ana, {"count-1": 56})
    assert DeckCheck.objects.get().counts == [3, 56]


def test_a_list_that_changed_meanwhile_is_said_and_the_counts_stay(desk, ana):
    registering.revise(ana, Submission("Ana Lima", "", OTHER))
    answer = send(desk, "check", ana, START | {"count-0": 4}).json()
    assert "The list was changed meanwhile" in answer["notes"][0]
    check = DeckCheck.objects.get()
    assert (check.revision, check.cards, check.counts) == (1, CARDS, [4, 0])


def test_a_colleagues_check_is_said_and_both_stay(desk, ana, owner):
    theirs = deck_checks.start(ana, owner)
    deck_checks.count(theirs, {0: 2}, {})
    answer = send(desk, "check", ana, START | {"count-0": 4, "finished_ago": 0}).json()
    assert answer["notes"] == [
        "A colleague has also checked this deck. Both checks are in the log."
    ]
    stored = [(each.counts[0], bool(each.finished_at)) for each in DeckCheck.objects.all()]
    assert stored == [(4, True), (2, False)]


@pytest.mark.parametrize(
    "fault",
    [
        {"revision": 7},
        {"cards": "[" * 5000},
        {"cards": '[["attic", "Ember Bolt", 4]]'},
        {"cards": '[["main", "a\\u0000", 4]]'},
        {"cards": '[["main", "\\ud800", 4]]'},
        {"cards": json.dumps([["main", "Mountain", 1]] * 5001)},
        {"started_ago": 10**20},
    ],
)
def test_a_faulty_start_stores_nothing_and_does_not_use_up_its_key(desk, ana, fault):
    response = send(desk, "check", ana, START | fault)
    assert (response.status_code, response.json()["stored"]) == (409, False)
    assert not DeckCheck.objects.exists()
    assert send(desk, "check", ana, START).json()["stored"]


def test_a_penalty_sent_twice_is_stored_once(desk, ana, clock):
    first, second = (send(desk, "penalty", ana, PENALTY).json() for _ in range(2))
    assert first == second
    assert GivenPenalty.objects.get().at == clock.now - timedelta(minutes=5)
    send(desk, "penalty", ana, PENALTY, key="key-2")
    assert GivenPenalty.objects.count() == 2


def test_penalties_that_the_phone_did_not_know_are_said(desk, ana, owner):
    Event.objects.update(level="competitive")
    for key in "ab":
        send(client_of(owner), "penalty", ana, PENALTY | {"given_ago": 900}, key)
    answer = send(desk, "penalty", ana, PENALTY | {"advice_shown": "warning"}).json()
    assert answer["notes"] == [
        "A colleague gave this player a penalty meanwhile. Both are in the log.",
        "With all of this player's penalties, the advice is: Game Loss.",
    ]
    assert [each.penalty for each in GivenPenalty.objects.all()] == ["warning"] * 3


def test_a_faulty_penalty_is_refused_by_its_field(desk, ana):
    response = send(desk, "penalty", ana, PENALTY | {"infraction": "IPG 9.9"})
    assert response.status_code == 409
    assert response.json()["fault"].startswith("infraction: ")


DECK_PROBLEM = PENALTY | {"infraction": "IPG 3.5", "note": "A Bolt short"}


@pytest.fixture
def counted(desk, ana):
    send(desk, "check", ana, START | {"count-0": 3, "count-1": 56, "finished_ago": 360})
    return DeckCheck.objects.get().get_absolute_url()


def standing():
    return [
        (each.penalty, bool(each.deck_check)) for each in GivenPenalty.objects.filter(is_void=False)
    ]


def test_an_outcome_takes_over_the_penalty_that_was_recorded_ahead_of_it(desk, ana, counted):
    send(desk, "penalty", ana, DECK_PROBLEM)
    page = desk.get(counted)
    assert "Already in the log: Deck Problem: Warning." in page.text
    assert not any(each.upgrade for each in page.context["guidance"])
    desk.post(counted, page.context["form"].initial)
    assert standing() == [("warning", True)]
    assert DeckCheck.objects.values_list("outcome", "note").get() == (
        "deck_problem",
        "A Bolt short",
    )


@pytest.mark.parametrize("other", [{"round": 3}, {"given_ago": 900}, {"infraction": "IPG 3.3"}])
def test_an_outcome_leaves_a_penalty_for_something_else_alone(desk, ana, counted, other):
    send(desk, "penalty", ana, DECK_PROBLEM | other)
    desk.post(counted, {"outcome": "deck_problem", "penalty": "game_loss"})
    assert standing() == [("game_loss", True), ("warning", False)]


def test_a_penalty_that_arrives_after_its_outcome_is_void_until_a_judge_says_otherwise(
    desk, ana, counted, judge
):
    desk.post(counted, {"outcome": "deck_problem", "penalty": "game_loss"})
    (note,) = send(desk, "penalty", ana, DECK_PROBLEM).json()["notes"]
    assert "has already logged this (Deck Problem: Game Loss)" in note
    assert standing() == [("game_loss", True)]
    penalties.correct(GivenPenalty.objects.get(is_void=True), judge, is_void=False)
    send(desk, "penalty", ana, DECK_PROBLEM)
    assert len(standing()) == 2


def test_a_further_penalty_from_a_phone_that_knew_the_outcome_stands(desk, ana, counted):
    desk.post(counted, {"outcome": "deck_problem", "penalty": "warning"})
    send(desk, "penalty", ana, DECK_PROBLEM | {"last_known": GivenPenalty.objects.get().pk})
    assert len(standing()) == 2
