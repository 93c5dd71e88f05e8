"""What staff may do to a registration, deadline or not. Each change records who, when and why.

A player whose first answer got lost holds only a repeat's token, so changes reach the repeats too.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from foundation.saving import erasing
from tournaments.events import tokens
from tournaments.events.roles import Visitor
from tournaments.models import Event, Intervention, Registration
from tournaments.registrations import registering, teams
from tournaments.registrations.registering import Submission, Version
from tournaments.registrations.retries import FormSend

Kind = Intervention.Kind
Status = Registration.Status


@transaction.atomic
def enter_paper_list(
    event: Event,
    submission: Submission,
    form: FormSend | None,
    by: Visitor,
    reason: str,
    base_revision: Version = None,
) -> Registration:
    receipt = registering.register(event, submission, form=form, ignore_deadline=True)
    if receipt.replayed:
        return correct(receipt.registration, submission, by, reason, base_revision or 1, form)
    _record(receipt.registration, Kind.ENTERED, by, reason)
    return receipt.registration


def correct(
    registration: Registration,
    submission: Submission,
    by: Visitor,
    reason: str,
    base_revision: Version = None,
    form: FormSend | None = None,
) -> Registration:
    checked = registering.check(registration.event, submission)
    with transaction.atomic():
        current = registering.locked(registration)
        if registering.is_plain_retry(current, submission, base_revision, form):
            return current
        if registering.add_revision(current, checked, timezone.now(), base_revision, form):
            _record(current, Kind.CORRECTED, by, reason)
    return current


@transaction.atomic
def issue_link(registration: Registration, by: Visitor, reason: str) -> str:
    """Return a new token. The old tokens and the sender's account no longer open the list."""
    current = registering.locked(registration)
    for repeat in registering.repeats_behind(current) | _withdrawn_with(current):
        _replace_token(repeat)
    token = _replace_token(current)
    _record(current, Kind.NEW_LINK, by, reason)
    return token


@transaction.atomic
def reopen(registration: Registration, period: timedelta, by: Visitor, reason: str) -> None:
    current = registering.locked(registration)
    current.reopened_until = timezone.now() + period
    current.save(update_fields=["reopened_until"])
    registering.repeats_behind(current).update(reopened_until=current.reopened_until)
    _record(current, Kind.REOPENED, by, reason)


@transaction.atomic
def withdraw(registration: Registration, by: Visitor, reason: str) -> None:
    """Take a duplicate or a no-show off the roster. Its lists are kept."""
    current = registering.locked(registration)
    if not current.is_withdrawn:
        registering.repeats_behind(current).update(status=Status.WITHDRAWN)
        _set_status(current, Status.WITHDRAWN)
        _record(current, Kind.WITHDRAWN, by, reason)


@transaction.atomic
def reinstate(registration: Registration, by: Visitor, reason: str) -> None:
    current = registering.locked(registration)
    if current.is_withdrawn:
        _withdrawn_with(current).update(status=Status.REPEAT)
        _set_status(current, Status.ACTIVE)
        teams.claim_seat(current)
        _record(current, Kind.REINSTATED, by, reason)


@transaction.atomic
def erase(*registrations: Registration) -> None:
    """The site's operator erases a player. Repeats go too, since they hold the name and list."""
    for registration in registrations:
        if current := Registration.objects.filter(pk=registration.pk).select_for_update().first():
            repeats = registering.repeats_behind(current) | _withdrawn_with(current)
            erasing.forget(Registration, [current.pk, *repeats.values_list("pk", flat=True)])
            their_teams = [current.team_id, *repeats.values_list("team", flat=True)]
            repeats.delete()
            current.delete()
            teams.delete_empty(*their_teams)
    erasing.clear_the_files()


@transaction.atomic
def erase_events(*events: Event) -> None:
    for event in events:
        erasing.forget(Registration, event.registrations.values_list("pk", flat=True))
        erasing.forget(Event, [event.pk])
        event.delete()
    erasing.clear_the_files()


def _withdrawn_with(registration: Registration) -> QuerySet[Registration]:
    """Return the repeats that left the roster with this registration and hold the same list."""
    repeats = Registration.objects.filter(repeat_of=registration.first_id, status=Status.WITHDRAWN)
    stood_for_them = registration.is_withdrawn and registration.revision == 1
    return repeats.filter(interventions=None) if stood_for_them else repeats.none()


def _replace_token(registration: Registration) -> str:
    token = tokens.new_token()
    registration.token_hash = tokens.hashed(token)
    registration.user = None
    registration.save(update_fields=["token_hash", "user"])
    return token


def _set_status(registration: Registration, status: Registration.Status) -> None:
    registration.status = status
    registration.save(update_fields=["status"])


def _record(registration: Registration, kind: Intervention.Kind, by: Visitor, reason: str) -> None:
    registration.interventions.create(
        kind=kind, revision=registration.revision, by_id=by.pk, at=timezone.now(), reason=reason
    )
