"""Picking, starting, counting and closing deck checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum, auto

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from foundation.saving.versions import require_version, version_of
from tournaments.desk import penalties, tables
from tournaments.events.roles import Visitor
from tournaments.judging.policy import Outcome, checks_due
from tournaments.judging.tally import merge_notes
from tournaments.models import DeckCheck, Event, LateTally, Registration
from tournaments.registrations import registering
from tournaments.registrations.verdicts import EventChecker


@dataclass(frozen=True)
class Progress:
    checked: int
    due: int


@dataclass(frozen=True)
class Seen:
    """For each row and zone that a judge sends, the values that their page has shown."""

    counts: Mapping[int, Sequence[int]] = field(default_factory=dict)
    extras: Mapping[str, Sequence[str]] = field(default_factory=dict)


class Counted(Enum):
    SAVED = auto()
    # Some of it stands beside the tally, for a judge to take over or not.
    TOO_LATE = auto()
    CONTRADICTED = auto()


def progress(event: Event) -> Progress:
    players = event.registrations.active()
    checked = players.filter(checks__outcome__in=list(Outcome)).values("pk").distinct()
    return Progress(checked.count(), checks_due(players.count()))


def pick_unchecked(event: Event) -> Registration | None:
    """A random player whose deck nobody has checked or is checking."""
    return unchecked(event).order_by("?").first()


def unchecked(event: Event) -> QuerySet[Registration]:
    checked = DeckCheck.objects.filter(registration__event=event).values("registration")
    return event.registrations.active().exclude(pk__in=checked)


def under_way(registration: Registration, round_: int | None = None) -> QuerySet[DeckCheck]:
    """One that was abandoned in another round has the wrong table, and its clock still runs."""
    round_ = round_ or tables.current_round(registration.event)
    unfinished = registration.checks.filter(finished_at=None, revision=registration.revision)
    return unfinished.filter(Q(round=round_) | Q(round=None))


def start(registration: Registration, judge: Visitor, round_: int | None = None) -> DeckCheck:
    """A check that is under way is joined, so that two judges can share a deck."""
    report = EventChecker(registration.event).report_now(registration.latest)
    round_ = round_ or tables.current_round(registration.event)
    table = tables.table_of(registration, round_)
    with transaction.atomic():
        registering.locked(registration)
        return under_way(registration, round_).first() or registration.checks.create(
            revision=registration.revision,
            judge_id=judge.pk,
            round=round_,
            table=table,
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
    seen: Seen | None = None,
    judge_id: int | None = None,
) -> Counted:
    """Set the rows and notes given, except over a colleague's that this judge has not seen.

    A phone that was offline says how long ago the judge finished, so that the wait for a
    connection does not lengthen the extension.
    """
    current, seen = _locked(check), seen or Seen()
    rows = {
        row: copies
        for row, copies in counts.items()
        if copies != current.counts[row] and seen.counts.get(row) != [copies]
    }
    notes = {
        zone: merged
        for zone, typed in extras.items()
        if seen.extras.get(zone) != [typed]
        and (stored := current.extras.get(zone, "")) is not None
        and (merged := merge_notes(stored, seen.extras.get(zone, [stored]), typed)) != stored
    }
    if current.finished_at:
        _keep_beside(current, judge_id, rows, notes)
        return Counted.TOO_LATE if rows or notes else Counted.SAVED
    contradicted = {
        row: copies
        for row, copies in rows.items()
        if current.counts[row] not in seen.counts.get(row, [current.counts[row]])
    }
    _keep_beside(current, judge_id, contradicted, {})
    _set(current, {row: rows[row] for row in rows.keys() - contradicted.keys()}, notes)
    if finished_ago is not None:
        current.finished_at = max(current.started_at, timezone.now() - finished_ago)
    # Counting brings back a check that a colleague discarded.
    current.is_discarded &= not (rows or notes or current.finished_at)
    current.save()
    return Counted.CONTRADICTED if contradicted else Counted.SAVED


@transaction.atomic
def take_over(late: LateTally) -> None:
    """Put counts that stood beside the tally into it. A ruling stays until a judge changes it."""
    check = _locked(late.deck_check)
    if check.late_tallies.filter(pk=late.pk).delete()[0]:
        notes = {
            zone: merge_notes(check.extras.get(zone, ""), [], typed)
            for zone, typed in late.extras.items()
        }
        _set(check, {int(row): copies for row, copies in late.counts.items()}, notes)
        check.save()


def _locked(check: DeckCheck) -> DeckCheck:
    return DeckCheck.with_discarded.select_for_update().get(pk=check.pk)


def _set(check: DeckCheck, rows: Mapping[int, int], notes: Mapping[str, str]) -> None:
    check.counts = [rows.get(row, old) for row, old in enumerate(check.counts)]
    check.extras = {zone: text for zone, text in {**check.extras, **notes}.items() if text}


def _keep_beside(
    check: DeckCheck, judge_id: int | None, rows: Mapping[int, int], notes: Mapping[str, str]
) -> None:
    if rows or notes:
        late = check.late_tallies.filter(judge=judge_id).first()
        late = late or LateTally(deck_check=check, judge_id=judge_id)
        late.counts |= {str(row): copies for row, copies in rows.items()}
        late.extras |= notes
        late.save()


def resume(check: DeckCheck) -> None:
    """Go back to counting, unless an outcome has been recorded."""
    DeckCheck.objects.filter(pk=check.pk, outcome="").update(finished_at=None)


def discard(check: DeckCheck) -> None:
    """Drop a check that was started by mistake. A finished one stays in the log."""
    DeckCheck.objects.filter(pk=check.pk, finished_at=None).update(is_discarded=True)


def verdict_of(check: DeckCheck) -> str:
    """The verdict on the list that was checked: today's, until an outcome fixes it."""
    if check.outcome:
        return check.verdict
    revision = check.registration.revisions.get(number=check.revision)
    return EventChecker(check.registration.event).report_now(revision).verdict


def version(check: DeckCheck) -> str:
    """Changes with the ruling, and with all that a ruling rests on."""
    late = list(check.late_tallies.order_by("pk").values_list("counts", "extras"))
    tally = check.counts, sorted(check.extras.items()), late, verdict_of(check)
    others = check.registration.penalties.exclude(deck_check=check).values_list("pk", "is_void")
    return version_of(check.outcome, check.penalty, check.note, *tally, *others)


@transaction.atomic
def record_outcome(
    check: DeckCheck, judge: Visitor, outcome: str, penalty: str, note: str, base_revision: str = ""
) -> bool:
    """False if a judge has gone back to counting. Raises `StaleError`."""
    # A phone may be sending this check's penalty at the same moment.
    registering.locked(check.registration)
    current = _locked(check)
    if current.finished_at is None:
        return False
    ruling = {"outcome": outcome, "penalty": penalty, "note": note}
    stored = {name: getattr(current, name) for name in ruling}
    if ruling != stored:
        require_version(base_revision, version(current), stored if current.outcome else {})
        current.rulings.create(by_id=judge.pk, at=timezone.now(), **ruling)
        changes = {"verdict": verdict_of(current), "ruled_by": judge.pk, **ruling}
        DeckCheck.objects.filter(pk=check.pk).update(**changes)
        penalties.follow_ruling(current, judge, **ruling)
    return True
