"""The entries of the desk's log. Each is one action of one judge, and is never changed."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from cards.decklists.model import MAX_LINES, MAX_QUANTITY, Zone
from tournaments.judging.policy import Outcome, Penalty

LONGEST_NOTE = 5_000
MOST_COPIES = MAX_QUANTITY * MAX_LINES

# PostgreSQL cannot store the character NUL.
_STORABLE = r"^[^\x00]*$"
# Before the log, a note of extra cards could be one long line.
_Name = Annotated[str, Meta(max_length=LONGEST_NOTE, pattern=_STORABLE)]
_Note = Annotated[str, Meta(max_length=LONGEST_NOTE, pattern=_STORABLE)]
_Copies = Annotated[int, Meta(ge=0, le=MOST_COPIES)]


class _Action(Struct, frozen=True, tag_field="kind", tag=str.lower, omit_defaults=True):
    pass


class Start(_Action, frozen=True):
    """A check begins. It holds the list as the judge saw it, so no later change shifts a count."""

    revision: Annotated[int, Meta(ge=1, le=10**9)]
    cards: Annotated[list[tuple[Zone, _Name, _Copies]], Meta(max_length=MAX_LINES)]
    # The server fills these in.
    table: int | None = None
    verdict: str = ""


class Count(_Action, frozen=True):
    """The judge has seen this many copies of a listed card in all."""

    zone: Zone
    name: _Name
    copies: _Copies


class Extra(_Action, frozen=True):
    """The judge has seen this many copies of a card beside the list. Zero removes the card."""

    zone: Zone
    name: _Name
    copies: _Copies


class Finish(_Action, frozen=True):
    pass


class Resume(_Action, frozen=True):
    pass


class Discard(_Action, frozen=True):
    pass


class Rule(_Action, frozen=True):
    outcome: Outcome
    penalty: Penalty
    note: _Note = ""
    # The server fills in the verdict that the list had at the time.
    verdict: str = ""
    # This is true of a ruling from before the log, whose penalty has entries of its own.
    is_logged: bool = False


class Give(_Action, frozen=True):
    # A section such as "IPG 2.5". It is blank for a deck check's "Something else".
    infraction: str
    penalty: Penalty
    note: _Note = ""
    # A penalty from before the log names the check whose ruling gave it.
    check: str = ""


class Correct(_Action, frozen=True):
    infraction: str
    penalty: Penalty
    note: _Note = ""
    is_void: bool = False


Action = Start | Count | Extra | Finish | Resume | Discard | Rule | Give | Correct
_Kind = TypeVar("_Kind", covariant=True)


@dataclass(frozen=True)
class Entry(Generic[_Kind]):
    id: str
    # The ID of the entry that started the check or gave the penalty that this one is about.
    subject: str
    action: _Kind
    judge: int | None
    at: datetime
    round: int | None
    phone: str
    place: int
    # The server numbers entries as it stores them. `seen` is the highest that the judge had seen.
    number: int
    seen: int
    # The penalty that was advised by all that the judge had seen.
    advised: str = ""

    def saw(self, other: "Entry[Any]") -> bool:
        is_own = other.phone == self.phone and other.place <= self.place
        return is_own or other.number <= self.seen


def of_kind(entries: Iterable[Entry[Any]], kind: type[_Kind]) -> list[Entry[_Kind]]:
    return [each for each in entries if isinstance(each.action, kind)]


def in_order(entries: Iterable[Entry[Action]]) -> list[Entry[Action]]:
    """Sorts entries by when they were made, whatever the order of their arrival.

    A phone's clock may be wrong, so no entry goes before one that its judge had seen.
    """
    arrived = sorted(entries, key=lambda each: each.number)
    numbers = [each.number for each in arrived]
    latest = list(accumulate((each.at for each in arrived), max))
    by_phone = defaultdict(list)
    for each in arrived:
        by_phone[each.phone].append(each)
    ranks = {}
    for phone, own in enumerate(by_phone.values()):
        own.sort(key=lambda each: each.place)
        moment, seen = own[0].at, 0
        for each in own:
            seen = max(seen, each.seen)
            known = bisect_right(numbers, seen)
            moment = max(moment, each.at, latest[known - 1] if known else moment)
            ranks[each.id] = moment, seen, phone, each.place
    return sorted(arrived, key=lambda each: ranks[each.id])
