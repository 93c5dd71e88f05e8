"""A query as a tree of terms, and what can be wrong with one."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

LONGEST_QUERY = 500
DEEPEST_NESTING = 10
MOST_TERMS = 40


class Field(StrEnum):
    """What a term asks about. The value is the keyword with which the site writes it."""

    NAME = "name"
    EXACT_NAME = "!"
    COLOURS = "c"
    IDENTITY = "id"
    TYPE = "t"
    TEXT = "o"
    FULL_TEXT = "fo"
    KEYWORD = "kw"
    MANA = "m"
    MANA_VALUE = "mv"
    POWER = "pow"
    TOUGHNESS = "tou"
    LOYALTY = "loy"
    RARITY = "r"
    SET = "s"
    NUMBER = "cn"
    YEAR = "year"
    LEGAL = "f"
    BANNED = "banned"
    RESTRICTED = "restricted"
    IS = "is"
    CIVILIZATIONS = "civ"
    RACE = "race"
    COST = "cost"
    ORDER = "order"
    DIRECTION = "direction"


class Place(NamedTuple):
    """A part of the query as it was typed, and the offset at which it starts."""

    text: str = ""
    start: int = 0


# A set holds colours. A tuple holds the words of a name, or the symbols of a cost.
Value = str | float | frozenset[str] | tuple[str, ...]


@dataclass(frozen=True)
class Term:
    field: Field
    # One of =, !=, <, <=, > and >=. A colon has been replaced by what it means for the field.
    comparison: str
    value: Value
    place: Place


@dataclass(frozen=True)
class Not:
    part: "Node"


@dataclass(frozen=True)
class And:
    parts: tuple["Node", ...] = ()


@dataclass(frozen=True)
class Or:
    parts: tuple["Node", ...]


Node = Term | Not | And | Or


@dataclass(frozen=True)
class Query:
    condition: Node = And()
    # Without an order, the names that are closest to `name` come first.
    order: str = ""
    descending: bool = False
    # The query without its keywords, which is what the reader may have meant as a card's name.
    name: str = ""
    is_name_like_syntax: bool = False


class Fault(Enum):
    TOO_LONG = auto()
    TOO_DEEP = auto()
    TOO_MANY_TERMS = auto()
    OPEN_QUOTE = auto()
    OPEN_BRACKET = auto()
    MISPLACED = auto()
    ENDS_EARLY = auto()
    STRAY_COMPARISON = auto()
    UNKNOWN_KEYWORD = auto()
    NO_VALUE = auto()
    BAD_VALUE = auto()
    BAD_COMPARISON = auto()
    REGULAR_EXPRESSION = auto()
    MISPLACED_ORDER = auto()
    # The query is well formed, but the card data cannot answer it.
    LEGALITY_NOT_KNOWN = auto()
    GAME_CHANGERS_NOT_KNOWN = auto()


class QueryError(ValueError):
    """`detail` holds examples of what is right, or the key of the format that is not known."""

    def __init__(self, fault: Fault, place: Place, detail: str = "") -> None:
        super().__init__(fault, place)
        self.fault, self.place, self.detail = fault, place, detail


def terms_of(node: Node) -> Iterator[Term]:
    match node:
        case Term():
            yield node
        case Not(part):
            yield from terms_of(part)
        case And(parts) | Or(parts):
            for part in parts:
                yield from terms_of(part)
