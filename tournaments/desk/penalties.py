"""Listing and giving penalties."""

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.desk import log, players
from tournaments.events.roles import Visitor
from tournaments.judging.entries import Give
from tournaments.judging.policy import Penalty
from tournaments.models import Event, GivenPenalty, Player, Registration


def given_at(event: Event) -> QuerySet[GivenPenalty]:
    players.catch_up(event)
    return GivenPenalty.objects.filter(player__event=event).select_related("player", "judge")


def record(
    who: Player | Registration,
    judge: Visitor,
    infraction: str,
    round: int | None,
    penalty: str = "",
    note: str = "",
    *,
    key: str = "",
    seen: int | None = None,
) -> GivenPenalty:
    """Gives the advised penalty unless told another, once for each `key`."""
    player = who if isinstance(who, Player) else players.of(who)
    penalty = penalty or log.history_of(player).advice(infraction, timezone.now()).penalty
    action = Give(infraction, Penalty(penalty), note)
    given = log.add_now(player, judge, [action], round_=round, key=key, seen=seen)
    return GivenPenalty.objects.get(player__event=player.event_id, key=given)
