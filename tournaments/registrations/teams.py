"""Who is in which team.

A team's name proves nothing, since a rival can type it. A player who types one starts a team of
that name, and others enter it through its link or because the staff confirm them. Typing another
name renames the team, and nobody leaves it unless they ask to or use another team's link.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cards.legality.pool.names import fold
from foundation.requests.arrival import arrival_time
from tournaments.events import tokens
from tournaments.events.roles import Visitor
from tournaments.models import Event, Intervention, Registration, Team

_CODE = re.compile(r"(?:[?&;]team=|^)([0-9A-Za-z]+)(?![0-9A-Za-z:]|\.\w)")


class Outcome(Enum):
    UNCHANGED = auto()
    JOINED = auto()
    RENAMED = auto()
    LEFT = auto()
    FULL = auto()
    UNKNOWN_LINK = auto()


@dataclass(frozen=True)
class Change:
    """What the sender of a list asked for. A link counts before the other two."""

    link: str = ""
    # The team's new name, or with `leave` the name of the player's new team.
    name: str = ""
    leave: bool = False


@dataclass(frozen=True)
class NameGroup:
    """All the players whose teams have one name."""

    name: str
    members: list[Registration]
    size: int

    @property
    def is_confirmed(self) -> bool:
        return len({member.team_id for member in self.members}) == 1

    @property
    def is_complete(self) -> bool:
        return bool(self.name) and len(self.members) == self.size and self.is_confirmed


def teammates(registration: Registration) -> QuerySet[Registration]:
    if registration.is_withdrawn or registration.team_id is None:
        return Registration.objects.none()
    return _others_in(registration.team_id, registration).order_by("pk")


def behind_link(event: Event, link: str) -> Team | None:
    """Find the team of a link, or of the code in it alone."""
    codes = _CODE.findall(link.strip())
    teams = event.teams.filter(code__in=codes[-1:], members__status=Registration.Status.ACTIVE)
    return teams.first()


def start(event: Event, name: str) -> Team | None:
    if not name:
        return None
    return Team.objects.create(event=event, name=name, name_key=_key(name), code=tokens.new_token())


def change(registration: Registration, wanted: Change, *, by_staff: bool = False) -> Outcome:
    """Carry out the change. A player cannot make one once their list is closed."""
    if wanted == Change() or not (by_staff or registration.is_open_at(arrival_time())):
        return Outcome.UNCHANGED
    with transaction.atomic():
        team = _locked_team(registration)
        if wanted.link:
            other = behind_link(registration.event, wanted.link)
            return _join(registration, other) if other else Outcome.UNKNOWN_LINK
        if wanted.leave or team is None:
            if wanted.name and team and not teammates(registration).exists():
                return _rename(team, wanted.name)
            _move(registration, start(registration.event, wanted.name))
            return Outcome.LEFT if team else Outcome.UNCHANGED
        return _rename(team, wanted.name)


@transaction.atomic
def confirm(registration: Registration, by: Visitor, name: str = "") -> Outcome:
    """Put a player into the team that the staff know by this name, or by the player's team's name.

    If they know none yet, the player's own team becomes that team.
    """
    team = _locked_team(registration) or start(registration.event, name)
    if team is None:
        return Outcome.UNCHANGED
    if registration.team_id is None:
        _move(registration, team)
    name = name or team.name
    known = registration.event.teams.filter(
        name_key=_key(name), confirmed_by_staff=True, members__status=Registration.Status.ACTIVE
    ).first()
    if known == team:
        return _rename(team, name)
    if known is None:
        _rename(team, name)
        team.confirmed_by_staff = True
        team.save(update_fields=["confirmed_by_staff"])
    elif (team.name_key == known.name_key and not _all_fit(registration, known)) or _join(
        registration, known, is_same_team=True
    ) is Outcome.FULL:
        if not teammates(registration).exists():
            _rename(team, name)
        return Outcome.FULL
    registration.interventions.create(
        kind=Intervention.Kind.TEAM, revision=registration.revision, by_id=by.pk, at=timezone.now()
    )
    return Outcome.JOINED


def claim_seat(registration: Registration) -> None:
    """Call this when a registration comes onto the roster later, since its seat may be taken.

    In that case it gets a team of its own with the same name, which the staff see as unconfirmed.
    """
    if registration.team_id and (team := _locked_team(registration)):
        others = team.members.filter(status=Registration.Status.ACTIVE).exclude(pk=registration.pk)
        if others.count() >= registration.event.team_size > 1:
            _move(registration, start(registration.event, team.name))


def delete_empty(*team_ids: int | None) -> None:
    Team.objects.filter(pk__in=filter(None, team_ids), members=None).delete()


def by_name(event: Event) -> list[NameGroup]:
    """Incomplete teams come first. Players without a team stand together under no name."""
    members = defaultdict(list)
    active = event.registrations.active().select_related("team").defer("headline")
    for each in active.order_by("sort_key"):
        members[each.team.name_key if each.team else None].append(each)
    groups = [NameGroup(own[0].team_name, own, event.team_size) for own in members.values()]
    return sorted(groups, key=lambda group: (group.is_complete, fold(group.name)))


def _key(name: str) -> str:
    """Folding leaves nothing of a name that is all symbols."""
    return fold(name) or name


def _locked_team(registration: Registration) -> Team | None:
    """Read the registration's team anew. Changes to an event's teams take turns from here on."""
    list(Event.objects.filter(pk=registration.event_id).select_for_update(no_key=True).values("pk"))
    registration.team = Team.objects.filter(members=registration).first()
    return registration.team


def _others_in(team_id: int, registration: Registration) -> QuerySet[Registration]:
    own = [registration.pk, registration.first_id]
    return Registration.objects.active().filter(team=team_id).exclude(pk__in=own)


def _seats_taken(team: Team, registration: Registration) -> int:
    """A repeat shares the seat of the registration that stands for it on the roster."""
    return (
        Registration.objects.active().filter(team=team).exclude(pk=registration.public_id).count()
    )


def _all_fit(registration: Registration, team: Team) -> bool:
    own = registration.team
    mates = _seats_taken(own, registration) if own else 0
    return _seats_taken(team, registration) + mates < registration.event.team_size


def _join(registration: Registration, team: Team, *, is_same_team: bool = False) -> Outcome:
    """Teammates come along if both teams have one name and there are seats for them all."""
    own = registration.team
    if own == team:
        return Outcome.JOINED
    if _seats_taken(team, registration) >= registration.event.team_size:
        return Outcome.FULL
    if own and (is_same_team or own.name_key == team.name_key) and _all_fit(registration, team):
        own.members.update(team=team)
    _move(registration, team)
    return Outcome.JOINED


def _move(registration: Registration, team: Team | None) -> None:
    former, registration.team = registration.team_id, team
    registration.save(update_fields=["team"])
    delete_empty(former)


def _rename(team: Team, name: str) -> Outcome:
    if name == team.name:
        return Outcome.UNCHANGED
    # Otherwise a rival could take a confirmed team's place by typing its name.
    team.confirmed_by_staff &= _key(name) == team.name_key
    team.name, team.name_key = name, _key(name)
    team.save()
    return Outcome.RENAMED
