"""Who sits where in a round, and the deck checks of a match."""

import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.db.models import F, QuerySet
from django.utils import timezone

from tournaments.desk import seating
from tournaments.judging import tally
from tournaments.judging.pasting.model import Kind
from tournaments.models import DeckCheck, Event, Paste, Player, Seat

_BY_TABLE = F("number").asc(nulls_last=True), F("pk").asc()


@dataclass(frozen=True)
class Table:
    # A bye has no number.
    number: int | None
    seats: list[Seat]


def rounds(event: Event) -> list[int]:
    pasted = event.pastes.filter(kind=Kind.PAIRINGS).order_by("round")
    return list(pasted.values_list("round", flat=True))


def current_round(event: Event) -> int | None:
    return max(rounds(event), default=None)


def seats_in(event: Event, round_: int | None) -> QuerySet[Seat]:
    paste = seating.current(event, Kind.PAIRINGS, round_) if round_ else None
    seats = paste.seats.all() if paste else Seat.objects.none()
    return seats.order_by(*_BY_TABLE)


def tables_of(event: Event, round_: int | None) -> list[Table]:
    return as_tables(seats_in(event, round_).select_related("registration"))


def as_tables(seats: Iterable[Seat]) -> list[Table]:
    together = groupby(seats, lambda seat: id(seat) if seat.number is None else str(seat.number))
    return [Table(each[0].number, each) for each in (list(group) for _key, group in together)]


def table_of(player: Player, round_: int | None) -> int | None:
    seats = seats_in(player.event, round_).filter(registration=player.registration_id or 0)
    return seats.values_list("number", flat=True).first()


def seated_players(pairings: Paste | None) -> list[tuple[int | None, str, int | None]]:
    """Each seat's table, its name as pasted, and its player's record."""
    seats = pairings.seats.order_by(*_BY_TABLE) if pairings else Seat.objects.none()
    rows = seats.values_list("number", "name", "registration__record", "record")
    return [(number, name, listed or unlisted) for number, name, listed, unlisted in rows]


def round_at(event: Event, moment: datetime) -> int | None:
    begun = event.pastes.filter(kind=Kind.PAIRINGS, first_at__lte=moment)
    return max(begun.values_list("round", flat=True), default=None)


def players_with_a_check(event: Event) -> set[int]:
    """The registrations that have a check, whether it is finished or not."""
    checks = DeckCheck.objects.filter(registration__event=event)
    return set(checks.values_list("registration", flat=True))


def players_with_an_open_check(event: Event) -> set[int]:
    """The registrations that have a check without an outcome."""
    checks = DeckCheck.objects.filter(registration__event=event, outcome="")
    return set(checks.values_list("registration", flat=True))


def draw(event: Event, round_: int) -> int | None:
    """A random table with a list, among those where the fewest decks have been checked."""
    checked = players_with_a_check(event)
    seats = seats_in(event, round_).exclude(number=None).exclude(registration=None)
    seen, fresh = Counter[int | None](), Counter[int | None]()
    for number, registration in seats.values_list("number", "registration"):
        (seen if registration in checked else fresh)[number] += 1
    merit = {number: (bool(fresh[number]), -seen[number]) for number in {*seen, *fresh}}
    best = max(merit.values(), default=None)
    tables = [number for number in merit if merit[number] == best]
    return secrets.choice(tables) if tables else None


def checks_at(event: Event, round_: int | None, table: int | None) -> list[DeckCheck]:
    if round_ is None or table is None:
        return []
    checks = DeckCheck.objects.filter(registration__event=event, round=round_, table=table)
    return list(checks.select_related("registration", "judge", "ruled_by"))


def match_extension(checks: list[DeckCheck]) -> int:
    """Gives minutes. The match waits from the start of its first check to the end of its last."""
    ended = max(check.finished_at or timezone.now() for check in checks)
    return tally.extension_minutes(ended - min(check.started_at for check in checks))
