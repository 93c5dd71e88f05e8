"""The roles at an event, and inviting and removing judges."""

from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.db import transaction
from django.db.models import Q, QuerySet

from foundation.saving.versions import version_of
from tournaments.events import tokens
from tournaments.models import Event, Registration

Visitor = AbstractBaseUser | AnonymousUser


def is_owner(user: Visitor, event: Event) -> bool:
    """Only the first organiser may delete the event and name co-organisers."""
    return user.is_authenticated and user.pk == event.organiser_id


def is_organiser(user: Visitor, event: Event) -> bool:
    return is_owner(user, event) or (
        user.is_authenticated
        and event.co_organisers.filter(pk=user.pk, judged_events=event).exists()
    )


def is_staff(user: Visitor, event: Event) -> bool:
    return is_owner(user, event) or (
        user.is_authenticated and event.judges.filter(pk=user.pk).exists()
    )


def events_staffed_by(user: Visitor) -> QuerySet[Event]:
    if not user.is_authenticated:
        return Event.objects.none()
    return Event.objects.filter(Q(organiser=user.pk) | Q(judges=user.pk)).distinct()


def registration_opened_by(token: str) -> Registration | None:
    found = Registration.objects.filter(token_hash=tokens.hashed(token))
    return found.select_related("event").first()


def invite_judges(event: Event) -> str:
    """Return a token that makes its bearers judges. It replaces the one before."""
    token = tokens.new_token()
    event.invitation_hash = tokens.hashed(token)
    event.save(update_fields=["invitation_hash"])
    return token


def invitation_version(event: Event) -> str:
    return version_of(event.invitation_hash)


def judge_version(event: Event, pk: int) -> str:
    """The version covers the invitation too, since removing a judge ends it."""
    held = [group.filter(pk=pk).exists() for group in (event.judges, event.co_organisers)]
    return version_of(event.invitation_hash, held)


def revoke_invitation(event: Event) -> None:
    event.invitation_hash = ""
    event.save(update_fields=["invitation_hash"])


def add_judge(event: Event, user: Visitor) -> None:
    if user.pk is not None and not is_organiser(user, event):
        event.judges.add(user.pk)


@transaction.atomic
def remove_judge(event: Event, judge_id: int) -> None:
    """The invitation goes too, or the judge could join again with it."""
    event.judges.remove(judge_id)
    event.co_organisers.remove(judge_id)
    revoke_invitation(event)


def copy_staff(source: Event, copy: Event) -> None:
    """Whoever organised the source keeps organising, beside the one who copied it."""
    owner = {source.organiser_id} - {None}
    for field in ("judges", "co_organisers"):
        people = {*getattr(source, field).values_list("pk", flat=True), *owner}
        getattr(copy, field).set(people - {copy.organiser_id})
