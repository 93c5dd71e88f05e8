from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from threading import Barrier
from threading import Event as Signal

import pytest
from django.db import connection, transaction
from django.urls import reverse

from foundation.requests.arrival import GRACE
from tests.tournaments.conftest import DEADLINE, ILLEGAL, LEGAL, OTHER, client_of
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import interventions, registering
from tournaments.registrations.registering import RefusedError, Submission, revise

INSTANT = timedelta(microseconds=1)
CHANGED = Submission("Ana Lima", "", OTHER)


def in_thread(pool, work):
    def run():
        try:
            return work()
        finally:
            connection.close()

    return pool.submit(run)


def at_once(*jobs):
    start = Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        futures = [in_thread(pool, lambda job=job: (start.wait(), job())[1]) for job in jobs]
        return [future.result() for future in futures]


def test_a_list_counts_up_to_the_last_instant_of_the_grace(enter, clock):
    last = clock.now = DEADLINE + GRACE - INSTANT
    registration = revise(enter().registration, CHANGED)

    clock.now = DEADLINE + GRACE
    with pytest.raises(RefusedError, match="deadline"):
        enter("Late Comer")
    with pytest.raises(RefusedError, match="deadline"):
        revise(registration, Submission("Ana Lima", "", ILLEGAL))
    assert list(Revision.objects.values_list("submitted_at", flat=True)) == [last] * 2


def settings_form(clock_time):
    return {
        "name": "Open",
        "format": "modern",
        "date": "2026-05-08",
        "deadline": clock_time,
        "time_zone": "Europe/Berlin",
        "level": "regular",
    }


@pytest.mark.parametrize(
    ("clock_time", "moment"),
    [
        ("2026-03-28T09:00", datetime(2026, 3, 28, 8, tzinfo=UTC)),
        ("2026-03-29T09:00", datetime(2026, 3, 29, 7, tzinfo=UTC)),
        ("2026-10-25T01:59", datetime(2026, 10, 24, 23, 59, tzinfo=UTC)),
        ("2026-10-25T03:00", datetime(2026, 10, 25, 2, tzinfo=UTC)),
    ],
)
def test_a_deadline_follows_the_venues_daylight_saving(
    event, owner, client, clock, clock_time, moment
):
    clock.now = datetime(2026, 3, 1, tzinfo=UTC)
    client_of(owner).post(
        reverse("tournaments:settings", args=[event.code]), settings_form(clock_time)
    )

    statuses = []
    for clock.now in moment + GRACE - INSTANT, moment + GRACE:
        sent = {"player": f"Ana {len(statuses)}", "decklist": LEGAL}
        statuses.append(client.post(event.get_absolute_url(), sent).status_code)
    assert statuses == [302, 409]


@pytest.mark.parametrize("clock_time", ["2026-03-29T02:30", "2026-10-25T02:30"])
def test_a_time_that_is_skipped_or_comes_twice_is_refused(event, owner, clock_time):
    path = reverse("tournaments:settings", args=[event.code])
    assert "The clocks change" in client_of(owner).post(path, settings_form(clock_time)).text
    assert Event.objects.get().deadline == DEADLINE


def test_saving_other_settings_keeps_a_deadline_that_the_form_cannot_show(event, owner):
    second_time_round = datetime(2026, 10, 25, 1, 30, 45, tzinfo=UTC)
    Event.objects.update(deadline=second_time_round)
    path = reverse("tournaments:settings", args=[event.code])
    client_of(owner).post(path, settings_form("2026-10-25T02:30"))
    assert Event.objects.values_list("name", "deadline").get() == ("Open", second_time_round)


def test_reopening_is_for_one_player_and_runs_out(enter, judge, clock):
    ana, bob = enter().registration, enter("Bob").registration
    clock.now = DEADLINE + GRACE
    interventions.reopen(ana, timedelta(minutes=10), judge, "Wrong file")

    assert revise(ana, CHANGED).revision == 2
    with pytest.raises(RefusedError):
        revise(bob, CHANGED)
    clock.now += timedelta(minutes=10) + GRACE
    with pytest.raises(RefusedError):
        revise(ana, Submission("Ana Lima", "", ILLEGAL))


def test_a_change_under_way_obeys_a_deadline_that_was_moved_meanwhile(enter, clock):
    registration = enter().registration
    Event.objects.update(deadline=clock.now - GRACE)
    with pytest.raises(RefusedError, match="deadline"):
        revise(registration, CHANGED)


def test_a_change_under_way_fails_once_its_link_is_replaced(enter, judge):
    registration = enter().registration
    interventions.issue_link(registration, judge, "Leaked")
    with pytest.raises(RefusedError, match="replaced"):
        revise(registration, CHANGED)


@pytest.mark.django_db(transaction=True)
def test_a_change_that_waits_for_another_past_the_deadline_is_refused(enter, clock):
    registration = enter().registration
    waiting = Signal()

    def second_change():
        def announce_lock(execute, sql, *rest):
            if "BEGIN" in sql or "FOR UPDATE" in sql:
                waiting.set()
            return execute(sql, *rest)

        with connection.execute_wrapper(announce_lock):
            revise(registration, Submission("Ana Lima", "", ILLEGAL))

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            revise(registration, CHANGED)
            second = in_thread(pool, second_change)
            assert waiting.wait(10)
            clock.now = DEADLINE + GRACE
        with pytest.raises(RefusedError, match="deadline"):
            second.result()
    assert Registration.objects.get().latest.decklist == OTHER


@pytest.mark.django_db(transaction=True)
def test_changes_at_the_same_moment_are_all_kept(enter):
    registration = enter().registration
    lists = [f"{count} Mountain" for count in range(60, 64)]
    at_once(
        *(lambda text=text: revise(registration, Submission("Ana", "", text)) for text in lists)
    )

    revisions = dict(Revision.objects.values_list("number", "decklist"))
    assert (sorted(revisions), set(revisions.values())) == ([1, 2, 3, 4, 5], {LEGAL, *lists})
    assert Registration.objects.get().revision == 5


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("key", "tokens"), [("k" * 32, 1), ("", 4)])
def test_taps_at_the_same_moment_make_one_registration(enter, event, key, tokens):
    receipts = at_once(*[lambda: enter(key=key)] * 4)

    assert {r.registration.public_id for r in receipts} == {event.registrations.active().get().pk}
    assert len({receipt.token for receipt in receipts}) == tokens


@pytest.mark.django_db(transaction=True)
def test_a_list_for_an_event_deleted_meanwhile_is_refused(event):
    Event.objects.all().delete()
    with pytest.raises(RefusedError, match="deleted"):
        registering.register(event, CHANGED)
