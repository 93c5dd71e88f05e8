"""The table as plain values, in the reader's language, with hidden cards left out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.play.board import Loss, Piece, Seat
from rules.tutorials import labels

PILES = ("graveyard", "exile")


@dataclass(frozen=True, kw_only=True)
class ShownCard:
    id: str
    name: str
    kind: str
    key: str = ""
    art: str = ""
    colors: tuple[str, ...] = ()
    """Magic's colour letters, or Duel Masters' civilizations."""
    cost: tuple[str, ...] = ()
    race: str = ""
    keyword_keys: frozenset[str] = frozenset()
    text: str = ""
    power: int | None = None
    toughness: int | None = None
    counters: int | None = None
    damage: int = 0
    boosted: bool = False
    tapped: bool = False
    summoning_sick: bool = False
    cards_under: int = 0

    @cached_property
    def keywords(self) -> tuple[str, ...]:
        return labels.keyword_names(self.keyword_keys)

    @property
    def kind_name(self) -> str:
        return str(labels.KINDS[self.kind])

    @property
    def stats(self) -> str:
        numbers = (self.power, self.toughness, self.counters)
        return "/".join(str(number) for number in numbers if number is not None)


@dataclass(frozen=True)
class ShownZone:
    key: str
    ids: tuple[str, ...]
    cards: tuple[ShownCard, ...]
    """Empty where the learner may not look."""

    @property
    def name(self) -> str:
        return str(labels.ZONES[self.key])

    @property
    def count(self) -> int:
        return len(self.ids)

    @classmethod
    def open(cls, key: str, cards: Iterable[ShownCard]) -> "ShownZone":
        shown = tuple(cards)
        return cls(key, tuple(card.id for card in shown), shown)

    @classmethod
    def hidden(cls, key: str, cards: Iterable[Piece]) -> "ShownZone":
        return cls(key, tuple(card.id for card in cards), ())


@dataclass(frozen=True)
class Side:
    seat: Seat
    zones: Mapping[str, ShownZone]
    life: int | None = None
    poison: int = 0
    mana_pool: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return str(labels.SEATS[self.seat])

    @property
    def deck(self) -> ShownZone:
        return self.zones.get("library") or self.zones["deck"]

    @property
    def field(self) -> ShownZone:
        return self.zones.get("battlefield") or self.zones["battle"]

    @property
    def open_piles(self) -> list[ShownZone]:
        return [zone for zone in self.zones.values() if zone.key in PILES and zone.cards]


@dataclass(frozen=True)
class StackEntry:
    card: ShownCard
    controller: Seat
    is_spell: bool
    target: str | None


@dataclass(frozen=True)
class Clash:
    attacker: str
    target: str
    blocked: bool
    blockers: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Table:
    game: str
    turn: int
    step: str
    phases: Mapping[str, tuple[str, ...]]
    """Every phase of a turn, with its steps."""
    active: Seat
    actor: Seat
    priority: Seat | None = None
    losses: tuple[Loss, ...]
    you: Side
    opponent: Side
    stack: tuple[StackEntry, ...] = ()
    """The top is first."""
    combat: tuple[Clash, ...] = ()
    names: Mapping[str, str] = field(repr=False)
    """Every card's name by id, hidden ones too. For messages only: never sent as it is."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.opponent, self.you

    @property
    def phase(self) -> str | None:
        return next((phase for phase, steps in self.phases.items() if self.step in steps), None)

    @property
    def cards(self) -> dict[str, ShownCard]:
        """Returns every card that the learner can see."""
        zones = (zone for side in self.sides for zone in side.zones.values())
        return {card.id: card for zone in zones for card in zone.cards}

    @property
    def cards_on_show(self) -> list[ShownCard]:
        """Returns the cards that lie singly on the table, and the sources of abilities on the
        stack.
        """
        zones = (z for side in self.sides for z in side.zones.values() if z.key not in PILES)
        cards = [card for zone in zones for card in zone.cards]
        return list({card.id: card for card in [*cards, *(e.card for e in self.stack)]}.values())

    @property
    def roles(self) -> dict[str, str]:
        """Returns which creatures are "attacking" and which are "blocking"."""
        blockers = (blocker for clash in self.combat for blocker in clash.blockers)
        attackers = (clash.attacker for clash in self.combat)
        return dict.fromkeys(attackers, "attacking") | dict.fromkeys(blockers, "blocking")

    def name_of(self, card_or_seat: str) -> str:
        return self.names.get(card_or_seat) or str(labels.SEATS[card_or_seat])

    def between_turns(self) -> "Table":
        return replace(self, step="setup", priority=None)
