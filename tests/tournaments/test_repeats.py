"""A retry without a key is stored behind the first, and the player may hold only its token."""

from datetime import timedelta

import pytest
from django.urls import reverse

from foundation.requests.arrival import GRACE
from tests.tournaments.conftest import DEADLINE, OTHER
from tournaments.desk import roster
from tournaments.events import roles
from tournaments.models import Registration
from tournaments.registrations import interventions
from tournaments.registrations.registering import RefusedError, Submission, revise

CHANGED = Submission("Ana Lima", "", OTHER)


@pytest.fixture
def first(enter):
    return enter().registration


@pytest.fixture
def retry(first, enter):
    return enter().registration


def test_reopening_reaches_the_retrys_token(first, retry, judge, clock):
    clock.now = DEADLINE + GRACE
    interventions.reopen(first, timedelta(minutes=10), judge, "Wrong file")
    assert revise(retry, CHANGED).revision == 2


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_new_link_shuts_out_every_retrys_token(first, enter, judge, rival, withdrawn):
    retries = enter(), enter(user_id=rival.pk)
    if withdrawn:
        interventions.withdraw(first, judge, "Absent")
    token = interventions.issue_link(first, judge, "Shown to a rival")

    assert [roles.registration_opened_by(each.token) for each in retries] == [None, None]
    assert not rival.registrations.exists()
    assert roles.registration_opened_by(token) == first
    with pytest.raises(RefusedError, match="replaced this private link"):
        revise(retries[0].registration, CHANGED)


def test_a_new_link_spares_a_namesake_who_has_changed_the_list(first, enter, judge):
    namesake = enter()
    revise(namesake.registration, CHANGED)
    interventions.issue_link(first, judge, "Lost")
    assert roles.registration_opened_by(namesake.token) == namesake.registration


def test_a_withdrawn_player_is_listed_once(first, retry, judge, event):
    interventions.withdraw(first, judge, "Absent")
    assert list(roster.search(event, show="withdrawn")) == [first]


def test_reinstating_reaches_the_retrys_token(first, retry, judge, event):
    interventions.withdraw(first, judge, "Absent")
    interventions.reinstate(first, judge, "Came after all")

    assert list(roster.search(event)) == [first]
    assert revise(retry, CHANGED).revision == 2


def test_reinstating_leaves_out_a_retry_that_was_withdrawn_by_itself(first, retry, judge, event):
    for registration in retry, first:
        interventions.withdraw(registration, judge, "Absent")
    interventions.reinstate(first, judge, "Came after all")
    assert list(roster.search(event, show="withdrawn")) == [retry]


def test_sent_twice_stays_with_the_list_that_was_sent_twice(first, retry, enter, event):
    enter()
    revise(first, CHANGED)
    entries = roster.entries(event, roster.in_name_order(event))
    assert [(e.registration, e.sent_twice) for e in entries] == [(first, False), (retry, True)]


@pytest.mark.parametrize("withdrawn", [False, True])
@pytest.mark.parametrize("from_the_list", [False, True])
def test_erasing_a_player_erases_the_retries(
    first, retry, enter, judge, admin_client, withdrawn, from_the_list
):
    other = enter("Bob").registration
    if withdrawn:
        interventions.withdraw(first, judge, "Absent")
    if from_the_list:
        path = reverse("admin:tournaments_registration_changelist")
    else:
        path = reverse("admin:tournaments_registration_delete", args=[first.pk])

    admin_client.post(
        path, {"post": "y", "action": "delete_selected", "_selected_action": first.pk}
    )
    assert list(Registration.objects.all()) == [other]


def test_erasing_a_player_keeps_a_namesake_who_has_changed_the_list(first, retry):
    revise(retry, CHANGED)
    interventions.erase(first)
    assert list(Registration.objects.all()) == [retry]


def test_a_double_tap_shows_its_notice_once(desk, event, enter):
    address = f"{enter().registration.get_absolute_url()}penalty/?infraction=IPG+2.5"
    desk.post(address, {"penalty": "warning", "once": "1"})
    page = desk.post(address, {"penalty": "warning", "once": "1"}, follow=True)
    assert page.text.count(">The penalty was recorded.<") == 1
