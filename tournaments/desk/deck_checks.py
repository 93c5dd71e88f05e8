"""Picking, starting, counting and closing deck checks."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.events.roles import Visitor
from tournaments.judging.policy import Outcome, checks_due
from tournaments.models import DeckCheck, Event, Registration
from tournaments.registrations import registering
from tournaments.registrations.verdicts import EventChecker


@dataclass(frozen=True)
class Progress:
    checked: int
    due: int


def progress(event: Event) -> Progress:
    players = event.registrations.active()
    checked = players.filter(checks__outcome__in=list(Outcome)).values("pk").distinct()
    return Progress(checked.count(), checks_due(players.count()))


def pick_unchecked(event: Event) -> Registration | None:
    """A random player whose deck nobody has checked or is checking."""
    return event.registrations.active().filter(checks=None).order_by("?").first()


def under_way(registration: Registration) -> QuerySet[DeckCheck]:
    return registration.checks.filter(finished_at=None, revision=registration.revision)


def start(registration: Registration, judge: Visitor) -> DeckCheck:
    """A check that is under way is joined, so that two judges can share a deck."""
    report = EventChecker(registration.event).report_now(registration.latest)
    with transaction.atomic():
        registering.locked(registration)
        return under_way(registration).first() or registration.checks.create(
            revision=registration.revision,
            judge_id=judge.pk,
            started_at=timezone.now(),
            cards=[[card.zone, card.name, card.quantity] for card in report.cards],
            counts=[0] * len(report.cards),
            verdict=report.verdict,
        )


@transaction.atomic
def count(
    check: DeckCheck,
    counts: Mapping[int, int],
    extras: Mapping[str, str],
    finished_ago: timedelta | None = None,
) -> bool:
    """Set the rows and notes given and keep the rest. False if it comes too late to count.

    A phone that was offline says how long ago the judge finished, so that the wait for a
    connection does not lengthen the extension.
    """
    current = DeckCheck.objects.select_for_update().filter(pk=check.pk).first()
    if current is None:
        return False
    new_counts = [counts.get(row, old) for row, old in enumerate(current.counts)]
    new_extras = {zone: notes for zone, notes in (current.extras | extras).items() if notes}
    if current.finished_at:
        return (new_counts, new_extras) == (current.counts, current.extras)
    current.counts, current.extras = new_counts, new_extras
    if finished_ago is not None:
        current.finished_at = max(current.started_at, timezone.now() - finished_ago)
    current.save(update_fields=["counts", "extras", "finished_at"])
    return True


def resume(check: DeckCheck) -> None:
    """Go back to counting, unless an outcome has been recorded."""
    DeckCheck.objects.filter(pk=check.pk, outcome="").update(finished_at=None)


def discard(check: DeckCheck) -> None:
    """Drop a check that was started by mistake. A finished one stays in the log."""
    DeckCheck.objects.filter(pk=check.pk, finished_at=None).delete()


def verdict_of(check: DeckCheck) -> str:
    """The verdict on the list that was checked: today's, until an outcome fixes it."""
    if check.outcome:
        return check.verdict
    revision = check.registration.revisions.get(number=check.revision)
    return EventChecker(check.registration.event).report_now(revision).verdict


def record_outcome(check: DeckCheck, judge: Visitor, outcome: str, penalty: str, note: str) -> bool:
    """False if the check is not finished, as when another judge has gone back to counting."""
    finished = DeckCheck.objects.filter(pk=check.pk, finished_at__isnull=False)
    ruling = {"outcome": outcome, "penalty": penalty, "note": note, "ruled_by": judge.pk}
    return bool(finished.update(verdict=verdict_of(check), **ruling))
