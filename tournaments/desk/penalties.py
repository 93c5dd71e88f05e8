"""Advising, recording and correcting penalties."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cards.legality.formats import FORMATS
from cards.legality.pool.card import Game
from foundation.saving.repeats import once
from foundation.saving.versions import require_version, version_of
from tournaments.events.roles import Visitor
from tournaments.judging.infractions import Advised, Earlier, advise_penalty
from tournaments.judging.policy import Level, Outcome, Penalty
from tournaments.models import DeckCheck, Event, GivenPenalty, Registration
from tournaments.registrations import registering

SECTIONS = {Outcome.DECKLIST_PROBLEM.value: "IPG 3.4", Outcome.DECK_PROBLEM.value: "IPG 3.5"}
# A penalty that comes more than a round after a check is about something else.
_A_ROUND = timedelta(hours=1)
_STATE = ("infraction", "round", "penalty", "note", "is_void")


def has_policy(event: Event) -> bool:
    """The policy is Magic's. Duel Masters has none that the site knows."""
    return FORMATS[event.format].game is Game.MAGIC


def log(event: Event) -> QuerySet[GivenPenalty]:
    given = GivenPenalty.objects.filter(registration__event=event)
    return given.select_related("registration", "judge")


def advice_for(registration: Registration, section: str, at: datetime | None = None) -> Advised:
    """By the penalties that the player had at that moment."""
    event, at = registration.event, at or timezone.now()
    return _advice(event, section, registration.penalties.filter(at__lte=at), at)


def advice_in_check(check: DeckCheck, section: str) -> Advised:
    """The check's own ruling, and whatever came after it, is no earlier penalty."""
    own = _own(check, section)
    at = own.at if own else timezone.now()
    earlier = check.registration.penalties.filter(at__lte=at).exclude(pk=own.pk if own else 0)
    return _advice(check.registration.event, section, earlier, at)


def given_during(check: DeckCheck) -> list[GivenPenalty]:
    """Penalties recorded apart from the check's ruling, but probably for it. Oldest first."""
    apart = check.registration.penalties.filter(deck_check=None, is_void=False).reverse()
    return [each for each in apart if _check_behind(each) == check]


def ruling_so_far(check: DeckCheck) -> dict[str, str]:
    """The check's ruling, or else what a penalty that was recorded ahead of it says."""
    if check.outcome:
        return {"outcome": check.outcome, "penalty": check.penalty, "note": check.note}
    outcomes = {section: outcome for outcome, section in SECTIONS.items()}
    for each in given_during(check):
        if outcome := outcomes.get(each.infraction):
            return {"outcome": outcome, "penalty": each.penalty, "note": each.note}
    return {}


def ruling_repeated_by(given: GivenPenalty) -> GivenPenalty | None:
    """The penalty that the ruling of its deck check has logged for the same infraction."""
    check = _check_behind(given)
    same = GivenPenalty.objects.filter(deck_check=check, infraction=given.infraction, is_void=False)
    return same.exclude(pk=given.pk).first() if check else None


def _check_behind(given: GivenPenalty) -> DeckCheck | None:
    before = given.registration.checks.filter(started_at__lt=given.at)
    check = before.order_by("started_at").last()
    if check is None or len({check.round, given.round} - {None}) > 1:
        return None
    return check if given.at - (check.finished_at or check.started_at) < _A_ROUND else None


def _own(check: DeckCheck, section: str) -> GivenPenalty | None:
    """The entry in the log that a ruling of this infraction would keep in step."""
    ahead = (each for each in given_during(check) if each.infraction == section and section)
    return GivenPenalty.objects.filter(deck_check=check).first() or next(ahead, None)


def _advice(event: Event, section: str, given: QuerySet[GivenPenalty], at: datetime) -> Advised:
    if not has_policy(event):
        return Advised(Penalty.NONE)
    earlier = (
        Earlier(each.infraction, each.penalty, each.at.astimezone(event.zone))
        for each in given.filter(is_void=False, infraction=section)
    )
    return advise_penalty(section, Level(event.level), earlier, at.astimezone(event.zone))


@transaction.atomic
def record(
    registration: Registration,
    judge: Visitor,
    infraction: str,
    round: int | None,
    penalty: str = "",
    note: str = "",
    *,
    key: str = "",
    at: datetime | None = None,
    base_revision: str = "",
) -> GivenPenalty:
    """Without `penalty`, the advised one. A `key` stores it once however often it is sent.

    Raises `StaleError` if the player has had a penalty since `record_version` was shown.
    """

    def create() -> int:
        registering.locked(registration)
        require_version(base_revision, record_version(registration), {})
        advised = advice_for(registration, infraction, at).penalty
        return registration.penalties.create(
            infraction=infraction,
            round=round,
            advised=advised,
            penalty=penalty or advised,
            note=note,
            judge_id=judge.pk,
            at=at or timezone.now(),
        ).pk

    made = once(f"penalty {registration.pk} {key}", create) if key else create()
    return registration.penalties.get(pk=made or 0)


def record_version(registration: Registration) -> str:
    return version_of(*registration.penalties.order_by("pk").values_list("pk", *_STATE))


def state_of(given: GivenPenalty) -> dict[str, Any]:
    return {name: getattr(given, name) for name in _STATE}


def version(given: GivenPenalty) -> str:
    return version_of(state_of(given))


@transaction.atomic
def correct(given: GivenPenalty, judge: Visitor, base_revision: str = "", **changes: Any) -> None:
    """Raises `StaleError`."""
    current = GivenPenalty.objects.select_for_update().get(pk=given.pk)
    before = state_of(current)
    if before | changes != before:
        require_version(base_revision, version(current), before)
        current.corrections.create(by_id=judge.pk, at=timezone.now(), **before)
        GivenPenalty.objects.filter(pk=given.pk).update(**changes)


def follow_ruling(check: DeckCheck, judge: Visitor, outcome: str, penalty: str, note: str) -> None:
    """Keep the log in step with a check's ruling, which takes over a penalty given ahead of it."""
    section = SECTIONS.get(outcome, "")
    is_infraction = bool(section) or penalty != Penalty.NONE
    state = {"infraction": section, "penalty": penalty, "note": note}
    if given := _own(check, section):
        GivenPenalty.objects.filter(pk=given.pk).update(deck_check=check)
        changes: dict[str, Any] = {"is_void": not is_infraction, **(state if is_infraction else {})}
        correct(given, judge, **changes)
    elif is_infraction:
        check.registration.penalties.create(
            deck_check=check,
            round=check.round,
            advised=advice_in_check(check, section).penalty if section else "",
            judge_id=judge.pk,
            at=timezone.now(),
            **state,
        )
