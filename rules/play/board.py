"""What both games have: two seats, and cards that move between zones."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Generic, Self, TypeVar

from rules.play.refusals import IllegalActionError, Reason


class Seat(StrEnum):
    """A player, named from the learner's side. A seat is also an id that can be targeted."""

    YOU = auto()
    OPPONENT = auto()

    @property
    def other(self) -> "Seat":
        return Seat.OPPONENT if self is Seat.YOU else Seat.YOU


SEATS = frozenset(Seat)


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One physical card. No effect here changes control, so its owner also controls it."""

    id: str
    owner: Seat
    zone: str
    tapped: bool = False
    summoning_sick: bool = False


@dataclass(frozen=True)
class Loss:
    player: Seat
    rule: str


P = TypeVar("P", bound=Piece)


@dataclass(frozen=True, kw_only=True)
class Board(Generic[P]):
    """A frozen game. Within a zone the oldest card comes first, so a deck's top is its first."""

    cards: tuple[P, ...]
    active: Seat
    actor: Seat
    """Whose decision the game is waiting for."""
    turn: int = 0
    losses: tuple[Loss, ...] = ()

    def card(self, card_id: str) -> P:
        return next(card for card in self.cards if card.id == card_id)

    def zone(self, zone: str, owner: Seat | None = None) -> tuple[P, ...]:
        return tuple([c for c in self.cards if c.zone == zone and owner in (None, c.owner)])

    def find(self, card_id: str | None, zone: str, owner: Seat | None = None) -> P | None:
        cards = self.zone(zone, owner) if card_id else ()
        return next((card for card in cards if card.id == card_id), None)

    def from_hand(self, seat: Seat, card_id: str, rule: str) -> P:
        if card := self.find(card_id, "hand", seat):
            return card
        raise IllegalActionError(Reason.NOT_IN_HAND, rule, card_id)

    def with_changed(self, card_ids: Iterable[str], **changes: Any) -> Self:
        if not (chosen := set(card_ids)):
            return self
        cards = (replace(card, **changes) if card.id in chosen else card for card in self.cards)
        return replace(self, cards=tuple(cards))

    def with_placed(self, card: P) -> Self:
        """Make `card` the newest card of its zone, in place of the card that had its id."""
        return replace(self, cards=(*(c for c in self.cards if c.id != card.id), card))
