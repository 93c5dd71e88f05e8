"""Who counts as whose teammate.

A team's name proves nothing, since a rival can type it. Two registrations are teammates once one
has used the other's team link, or the staff have confirmed both.
"""

from collections import defaultdict
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.events.roles import Visitor
from tournaments.models import Event, Intervention, Registration


@dataclass(frozen=True)
class Team:
    name: str
    members: list[Registration]
    size: int

    @property
    def is_confirmed(self) -> bool:
        return len({member.team_code for member in self.members}) == 1

    @property
    def is_complete(self) -> bool:
        return bool(self.name) and len(self.members) == self.size and self.is_confirmed


def teammates(registration: Registration) -> QuerySet[Registration]:
    if registration.is_withdrawn:
        return Registration.objects.none()
    own = registration.first_id
    same = _with_code(registration.event, registration.team_code)
    return same.exclude(pk__in=[registration.pk, own]).order_by("pk")


def team_behind(event: Event, code: str) -> str:
    """The name of the team whose link holds this code, or ""."""
    return _with_code(event, code).values_list("team", flat=True).first() or ""


@transaction.atomic
def join(registration: Registration, code: str) -> bool:
    """False if the code is not that of a team with this name and a free seat.

    Those already linked with the registration come along, if there are seats for them all.
    """
    event = registration.event
    team = _with_code(event, code).filter(team_key=registration.team_key)
    others = [each.pk for each in team.select_for_update().order_by("pk") if each != registration]
    if not 0 < len(others) < event.team_size:
        return registration.team_code == code
    if registration.team_code != code:
        moving = [registration.pk, *teammates(registration).values_list("pk", flat=True)]
        if len(others) + len(moving) > event.team_size:
            moving = [registration.pk]
        moved = event.registrations.filter(pk__in=moving)
        moved.update(team_code=code, team_confirmed_by_staff=False)
        registration.team_code, registration.team_confirmed_by_staff = code, False
    return True


@transaction.atomic
def confirm(registration: Registration, by: Visitor) -> bool:
    """Join it, and those linked with it, to the others of its team that the staff have
    confirmed. False if they would be more than the event allows.
    """
    named = registration.event.registrations.filter(team_key=registration.team_key)
    members = list(named.exclude(team_code="").select_for_update().order_by("pk"))
    current = next((each for each in members if each == registration), None)
    if current is None or current.team_confirmed_by_staff:
        return True
    code = next(
        (each.team_code for each in members if each.team_confirmed_by_staff), current.team_code
    )
    together = named.active().filter(team_code__in=[code, current.team_code])
    if together.count() > registration.event.team_size:
        return False
    named.filter(team_code=current.team_code).update(team_code=code)
    named.filter(pk=current.pk).update(team_confirmed_by_staff=True)
    registration.team_code, registration.team_confirmed_by_staff = code, True
    current.interventions.create(
        kind=Intervention.Kind.TEAM, revision=current.revision, by_id=by.pk, at=timezone.now()
    )
    return True


def all_teams(event: Event) -> list[Team]:
    """Incomplete ones first. Players without a team stand together under no name."""
    members = defaultdict(list)
    for each in event.registrations.active().defer("headline").order_by("team_key", "sort_key"):
        members[each.team_key].append(each)
    teams = [Team(own[0].team, own, event.team_size) for own in members.values()]
    return sorted(teams, key=lambda team: team.is_complete)


def _with_code(event: Event, code: str) -> QuerySet[Registration]:
    return (
        event.registrations.active()
        .exclude(team_code="")
        .filter(team_code=code if code.isalnum() else "")
    )
