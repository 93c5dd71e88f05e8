"""Who sits where in a round, and the deck checks of a match."""

import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from django.db.models import F, QuerySet
from django.utils import timezone

from tournaments.desk import seating
from tournaments.judging import tally
from tournaments.judging.pasting.model import Kind
from tournaments.models import DeckCheck, Event, Registration, Seat


@dataclass(frozen=True)
class Table:
    # None for a bye.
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
    return seats.order_by(F("number").asc(nulls_last=True), "pk")


def tables_of(event: Event, round_: int | None) -> list[Table]:
    return as_tables(seats_in(event, round_).select_related("registration"))


def as_tables(seats: Iterable[Seat]) -> list[Table]:
    together = groupby(seats, lambda seat: id(seat) if seat.number is None else str(seat.number))
    return [Table(each[0].number, each) for each in (list(group) for _key, group in together)]


def table_of(registration: Registration, round_: int | None) -> int | None:
    seats = seats_in(registration.event, round_).filter(registration=registration)
    return seats.values_list("number", flat=True).first()


def players_with_a_check(event: Event) -> set[int]:
    """Finished or not."""
    checks = DeckCheck.objects.filter(registration__event=event)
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
    return list(checks.select_related("registration", "judge"))


def match_extension(checks: list[DeckCheck]) -> int:
    """In minutes. The match waits from the start of its first check to the end of its last."""
    ended = max(check.finished_at or timezone.now() for check in checks)
    return tally.extension_minutes(ended - min(check.started_at for check in checks))
