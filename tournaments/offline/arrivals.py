"""Stores work that a phone began by itself, once a key, and says what happened meanwhile."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from foundation.saving.repeats import once
from tournaments import labels
from tournaments.desk import penalties, tables
from tournaments.events.roles import Visitor
from tournaments.models import DeckCheck, GivenPenalty, Registration
from tournaments.registrations.verdicts import EventChecker


@dataclass(frozen=True)
class Start:
    """How a check began on the phone. `cards` is the list that the judge counted against."""

    revision: int
    cards: Sequence[tuple[str, str, int]]
    at: datetime
    round: int | None


class NeverStartedError(Exception):
    pass


def check_for(
    registration: Registration, judge: Visitor, key: str, start: Start | None
) -> DeckCheck:
    """The key's check. Only its first send needs `start`, or raises `NeverStartedError`.

    It never joins a colleague's check: neither judge could see the other's counts.
    """

    def create() -> int:
        revision = start and registration.revisions.filter(number=start.revision).first()
        if not (start and revision):
            raise NeverStartedError
        table = tables.table_of(registration, start.round)
        return registration.checks.create(
            revision=start.revision,
            judge_id=judge.pk,
            started_at=start.at,
            round=start.round,
            table=table,
            cards=start.cards,
            counts=[0] * len(start.cards),
            verdict=EventChecker(registration.event).report_now(revision).verdict,
        ).pk

    made = once(f"deck check {registration.pk} {key}", create)
    return DeckCheck.with_discarded.get(pk=made or 0)


def notes_on_check(check: DeckCheck) -> Iterator[str]:
    registration = check.registration
    if check.revision != registration.revision:
        yield _("The list was changed meanwhile. Your check is stored against the earlier list.")
    meanwhile = Q(finished_at=None) | Q(finished_at__gte=check.started_at)
    if check.round:
        meanwhile |= Q(round=check.round)
    if registration.checks.filter(meanwhile).exclude(judge=check.judge_id).exists():
        yield _("A colleague has also checked this deck. Both checks are in the log.")


@transaction.atomic
def penalty_for(
    registration: Registration, judge: Visitor, key: str, last_known: int, **ruling: Any
) -> GivenPenalty:
    """The key's penalty. It is void if, unknown to the phone, its check's ruling has logged it.

    `last_known` is the newest of the player's penalties that the phone had.
    """
    given = penalties.record(registration, judge, key=key, **ruling)
    ruled = penalties.ruling_repeated_by(given)
    # A judge who has corrected it since has decided that it stands.
    if ruled and last_known < ruled.pk < given.pk and not given.corrections.exists():
        penalties.correct(given, judge, is_void=True)
        given.refresh_from_db()
    return given


def notes_on_penalty(given: GivenPenalty, last_known: int, advice_shown: str) -> Iterator[str]:
    if given.is_void and (ruled := penalties.ruling_repeated_by(given)):
        yield _(
            "The deck check's outcome has already logged this (%(penalty)s), so your entry is "
            "void. If it is a further penalty, correct it in the log."
        ) % {"penalty": ruled}
        return
    unseen = given.registration.penalties.filter(pk__gt=last_known, is_void=False)
    if unseen.exclude(judge=given.judge_id).exists():
        yield _("A colleague gave this player a penalty meanwhile. Both are in the log.")
    if advice_shown and given.advised not in (advice_shown, given.penalty):
        yield _("With all of this player's penalties, the advice is: %(penalty)s.") % {
            "penalty": labels.PENALTIES[given.advised]
        }
