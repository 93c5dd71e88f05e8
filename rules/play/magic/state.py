"""A game of Magic at one moment."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Self

from rules.play.board import Board, Piece, Seat
from rules.play.magic.combat import Attack, Fighter
from rules.play.magic.faces import Ability, Bonus, Face, Kind
from rules.play.magic.keywords import Color

HAND_SIZE = 7


class Zone(StrEnum):
    """The zones that hold cards. The command zone holds only emblems: `Player.emblems`."""

    LIBRARY = auto()
    HAND = auto()
    BATTLEFIELD = auto()
    GRAVEYARD = auto()
    STACK = auto()
    EXILE = auto()


class Step(StrEnum):
    SETUP = auto()
    UNTAP = auto()
    UPKEEP = auto()
    DRAW = auto()
    PRECOMBAT_MAIN = auto()
    BEGINNING_OF_COMBAT = auto()
    DECLARE_ATTACKERS = auto()
    DECLARE_BLOCKERS = auto()
    FIRST_STRIKE_DAMAGE = auto()
    COMBAT_DAMAGE = auto()
    END_OF_COMBAT = auto()
    POSTCOMBAT_MAIN = auto()
    END = auto()
    CLEANUP = auto()


class Decision(StrEnum):
    """What the game waits for from `Game.actor`."""

    PROCEED = auto()
    """Nothing: nobody has priority, and the game pauses so that the step can be seen."""
    MULLIGAN = auto()
    BOTTOM = auto()
    PRIORITY = auto()
    ATTACKERS = auto()
    BLOCKERS = auto()
    DAMAGE = auto()
    DISCARD = auto()


class Opening(StrEnum):
    """How far a player is with their opening hand."""

    DECIDING = auto()
    WILL_MULLIGAN = auto()
    BOTTOMING = auto()
    KEPT = auto()


@dataclass(frozen=True, kw_only=True)
class Card(Piece):
    face: Face
    damage: int = 0
    deathtouched: bool = False
    counters: int = 0
    """Loyalty, defense or lore, by the card's kind."""
    loyalty_used: bool = False
    boosts: tuple[Bonus, ...] = ()
    """Until end of turn."""
    attached_to: str | None = None


@dataclass(frozen=True)
class Player:
    life: int = 20
    poison: int = 0
    mana_pool: tuple[Color, ...] = ()
    emblems: tuple[Bonus, ...] = ()
    drew_from_nothing: bool = False
    mulligans: int = 0
    opening: Opening = Opening.DECIDING


@dataclass(frozen=True)
class StackItem:
    """A spell or an ability. A target that changes zones is forgotten: it is a new object."""

    source: str
    controller: Seat
    ability: Ability | None
    target: str | None = None
    is_spell: bool = False


@dataclass(frozen=True, kw_only=True)
class Game(Board[Card]):
    step: Step = Step.SETUP
    waiting: Decision = Decision.PROCEED
    you: Player = Player()
    opponent: Player = Player()
    seed: int = 0
    stack: tuple[StackItem, ...] = ()
    """The top is last."""
    triggered: tuple[StackItem, ...] = ()
    """Abilities that go on the stack when a player would next get priority."""
    other_has_passed: bool = False
    land_played: bool = False
    attacks: tuple[Attack, ...] = ()
    left_combat: frozenset[str] = frozenset()
    struck_first: frozenset[str] = frozenset()

    @property
    def priority(self) -> Seat | None:
        return self.actor if self.waiting is Decision.PRIORITY and not self.losses else None

    def player(self, seat: Seat) -> Player:
        return self.you if seat is Seat.YOU else self.opponent

    def with_player(self, seat: Seat, **changes: Any) -> Self:
        player = replace(self.player(seat), **changes)
        return replace(self, you=player) if seat is Seat.YOU else replace(self, opponent=player)

    def asking(self, seat: Seat, decision: Decision) -> Self:
        return replace(self, actor=seat, waiting=decision, other_has_passed=False)

    def permanents(self, *kinds: Kind, owner: Seat | None = None) -> tuple[Card, ...]:
        return tuple(card for card in self.zone(Zone.BATTLEFIELD, owner) if card.face.kind in kinds)

    def fighter(self, card: Card) -> Fighter:
        """Returns the card with every bonus that applies to it now."""
        face, is_creature = card.face, card.face.kind is Kind.CREATURE
        bonuses = list(card.boosts)
        if is_creature and card.zone == Zone.BATTLEFIELD:
            bonuses += [other.face.bonus for other in self.cards if other.attached_to == card.id]
            bonuses += self.player(card.owner).emblems
        return Fighter(
            id=card.id,
            power=face.power + sum(bonus.power for bonus in bonuses),
            toughness=face.toughness + sum(bonus.toughness for bonus in bonuses),
            keywords=face.keywords.union(*(bonus.keywords for bonus in bonuses)),
            colors=face.colors,
            damage=card.damage,
            deathtouched=card.deathtouched,
            is_creature=is_creature,
        )
