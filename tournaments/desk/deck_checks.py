"""Picking and starting deck checks."""

from dataclasses import dataclass

from django.db.models import QuerySet

from tournaments.desk import log, players, tables
from tournaments.events.roles import Visitor
from tournaments.judging.entries import Start
from tournaments.judging.policy import Outcome, checks_due
from tournaments.models import DeckCheck, Event, Registration
from tournaments.registrations.verdicts import EventChecker


@dataclass(frozen=True)
class Progress:
    checked: int
    due: int


def progress(event: Event) -> Progress:
    active = event.registrations.active()
    checked = active.filter(checks__outcome__in=list(Outcome)).values("pk").distinct()
    return Progress(checked.count(), checks_due(active.count()))


def pick_unchecked(event: Event) -> Registration | None:
    """Picks a random player whose deck nobody has checked or is checking."""
    checked = DeckCheck.objects.filter(registration__event=event).values("registration")
    return event.registrations.active().exclude(pk__in=checked).order_by("?").first()


def under_way(registration: Registration, round_: int | None = None) -> QuerySet[DeckCheck]:
    """The checks that a judge may join. One that was left in another round is not among them."""
    round_ = round_ or tables.current_round(registration.event)
    return registration.checks.filter(
        finished_at=None, revision=registration.revision, round=round_
    )


def start(
    registration: Registration,
    judge: Visitor,
    round_: int | None = None,
    key: str = "",
    seen: int | None = None,
) -> DeckCheck:
    report = EventChecker(registration.event).report_now(registration.latest)
    cards = [(card.zone, card.name, card.quantity) for card in report.cards]
    started = log.add_now(
        players.of(registration),
        judge,
        [Start(registration.revision, cards)],
        round_=round_ or tables.current_round(registration.event),
        key=key,
        seen=seen,
    )
    return DeckCheck.with_discarded.get(registration=registration, key=started)


def verdict_of(check: DeckCheck) -> str:
    """The verdict on the list that was checked is today's, until an outcome fixes it."""
    if check.outcome:
        return check.verdict
    revision = check.registration.revisions.get(number=check.revision)
    return EventChecker(check.registration.event).report_now(revision).verdict
