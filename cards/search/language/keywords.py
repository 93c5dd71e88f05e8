"""The keywords, and the term that each makes of a comparison and a value."""

from collections.abc import Callable
from typing import NamedTuple

from cards.search.language import values
from cards.search.language.tree import Fault, Field, Node, Not, Place, QueryError, Term, Value


class Keyword(NamedTuple):
    field: Field
    synonyms: str
    # These are shown to someone whose term cannot be read.
    examples: str
    read: Callable[[str], Value | None] = str
    # Whether its values can be greater and smaller than each other.
    is_ordered: bool = False
    colon_means: str = "="


def _listed(keyword: str, choices: tuple[str, ...]) -> str:
    return ", ".join(f"{keyword}:{choice}" for choice in choices)


_ALL = (
    Keyword(
        Field.COLOURS,
        "color colour colors colours",
        "c:rg, c=blue, c<=esper, c:c, c:m, c=2",
        values.colours,
        True,
        ">=",
    ),
    Keyword(Field.IDENTITY, "identity", "id:esper, id=rg, id:c", values.colours, True, "<="),
    Keyword(Field.TYPE, "type", 't:goblin, t:"legendary creature"'),
    Keyword(Field.TEXT, "oracle", 'o:discard, o:"draw a card"'),
    Keyword(Field.FULL_TEXT, "fulloracle", 'fo:discard, fo:"draw a card"'),
    Keyword(Field.KEYWORD, "keyword", 'kw:flying, kw:"first strike"'),
    Keyword(Field.MANA, "mana", "m:2WW, m={R/G}{R/G}", values.mana, True, ">="),
    Keyword(Field.MANA_VALUE, "manavalue cmc", "mv=2, mv>=5, mv:even", values.mana_value, True),
    Keyword(Field.POWER, "power", "pow>=4, pow>tou", values.stat, True),
    Keyword(Field.TOUGHNESS, "toughness", "tou<=2, tou>pow", values.stat, True),
    Keyword(Field.LOYALTY, "loyalty", "loy=3", values.stat, True),
    Keyword(Field.RARITY, "rarity", "r:common, r>=rare", values.rarity, True),
    Keyword(Field.SET, "e set edition", "s:m21, s:dm-01"),
    Keyword(Field.NUMBER, "number", "cn:159, cn<=100", values.collector_number, True),
    Keyword(Field.YEAR, "", "year=2020, year<=1995", values.year, True),
    Keyword(Field.LEGAL, "format legal", "f:modern, f:commander"),
    Keyword(Field.BANNED, "", "banned:modern"),
    Keyword(Field.RESTRICTED, "", "restricted:vintage"),
    Keyword(Field.IS, "not", _listed("is", values.TRAITS), values.trait),
    Keyword(
        Field.CIVILIZATIONS,
        "civilization civilisation",
        "civ:fire, civ=light/water, civ:m",
        values.civilizations,
        True,
        ">=",
    ),
    Keyword(Field.RACE, "", 'race:dragon, race:"liquid people"'),
    Keyword(Field.COST, "", "cost=2, cost>=5", values.number, True),
    Keyword(Field.ORDER, "sort", _listed("order", values.ORDERS), values.order),
    Keyword(Field.DIRECTION, "dir", "direction:asc, direction:desc", values.direction),
)
KEYWORDS = {word: each for each in _ALL for word in (each.field.value, *each.synonyms.split())}
_EQUALITIES = (":", "=", "!=")


def keyword_term(word: str, comparison: str, typed: str, place: Place) -> Node:
    """Raises `QueryError` unless the keyword takes this comparison and this value."""
    if (keyword := KEYWORDS.get(word)) is None:
        raise QueryError(Fault.UNKNOWN_KEYWORD, place, ", ".join(each.field for each in _ALL))
    if not typed.strip():
        raise QueryError(Fault.NO_VALUE, place, keyword.examples)
    if (value := keyword.read(typed.lower())) is None:
        raise QueryError(Fault.BAD_VALUE, place, keyword.examples)
    if keyword.is_ordered and _has_size(keyword.field, value):
        return Term(keyword.field, _meaning(comparison, keyword, value), value, place)
    if comparison not in _EQUALITIES:
        raise QueryError(Fault.BAD_COMPARISON, place, keyword.examples)
    term = Term(keyword.field, "=", value, place)
    return Not(term) if (comparison == "!=") != (word == "not") else term


def _has_size(field: Field, value: Value) -> bool:
    if field is Field.NUMBER:
        return isinstance(value, float)
    return value not in (values.MULTICOLOURED, "even", "odd")


def _meaning(comparison: str, keyword: Keyword, value: Value) -> str:
    if comparison != ":":
        return comparison
    # Every card has at least no colour and no mana, so `c:c` and `m:0` must mean "exactly".
    is_exact = isinstance(value, float) or value in (frozenset(), ("0",))
    return "=" if is_exact else keyword.colon_means
