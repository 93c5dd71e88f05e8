"""What a card must offer to be read, and what the reading gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Protocol


class CardFace(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def mana_cost(self) -> str: ...
    @property
    def type_line(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def power(self) -> str | None: ...
    @property
    def toughness(self) -> str | None: ...
    @property
    def loyalty(self) -> str | None: ...
    @property
    def defence(self) -> str | None: ...


class RealCard(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def game(self) -> str: ...
    @property
    def layout(self) -> str: ...
    @property
    def colours(self) -> Sequence[str]: ...
    @property
    def faces(self) -> Sequence[CardFace]: ...


class Kind(StrEnum):
    COST = auto()
    TYPE = auto()
    NUMBERS = auto()
    REMINDER = auto()
    LEVEL = auto()
    NO_TEXT = auto()
    KEYWORD = auto()
    STATIC = auto()
    TRIGGERED = auto()
    ACTIVATED = auto()
    MANA = auto()
    LOYALTY = auto()
    SPELL = auto()
    UNSURE = auto()


# These are the kinds of ability, with the entry of Magic's glossary that explains each.
ABILITY_ENTRIES = {
    Kind.KEYWORD: "keyword",
    Kind.STATIC: "static-ability",
    Kind.TRIGGERED: "triggered-ability",
    Kind.ACTIVATED: "activated-ability",
    Kind.MANA: "mana-ability",
    Kind.LOYALTY: "loyalty-ability",
    Kind.SPELL: "spell",
}


class Note(NamedTuple):
    """One statement, as the key of its sentence and the value that the sentence quotes."""

    key: str
    value: str = ""


class Meaning(NamedTuple):
    """A statement that the summary of a glossary entry makes."""

    slug: str


Statement = Note | Meaning


class Term(NamedTuple):
    """A game word, by its place in a part's text and the slug of its entry."""

    start: int
    end: int
    slug: str


@dataclass(frozen=True, slots=True)
class Part:
    kind: Kind
    text: str
    statements: tuple[Statement, ...] = ()
    terms: tuple[Term, ...] = ()
