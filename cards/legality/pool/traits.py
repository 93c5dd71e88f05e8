"""Reads a card's characteristics outside the game from its type line, cost and text."""

import re
import sys
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from cards.legality.memo import forgettable
from cards.legality.pool.card import Card, Game
from cards.legality.pool.costs import symbols_in
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.names import BASIC_LANDS, NON_CARD_LAYOUTS, fold

ANY_NUMBER = sys.maxsize
PERMANENT_TYPES = frozenset(
    {"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"}
)
CARD_TYPES = PERMANENT_TYPES | {"Instant", "Sorcery", "Kindred"}

_OLD_TYPES = {"Tribal": "Kindred", "Summon": "Creature"}
_TYPE_WORD = re.compile(r"Time Lord|[^\s—]+")
_REMINDER = re.compile(r"\([^()]*\)")
_OWN_LIMIT = re.compile(r"(?:A|Your) deck can have (any number|up to \w+|only one) (?:of )?c")
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: number for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
_LIMITS_BY_NAME = {
    fold(name): limit
    for name, limit in (
        dict.fromkeys(EXCEPTIONS.any_number, ANY_NUMBER) | EXCEPTIONS.copy_limits
    ).items()
} | {fold(name): ANY_NUMBER for names in BASIC_LANDS.values() for name in names.values()}


class Extra(StrEnum):
    """Something that turns up in lists but is never a card of the deck."""

    TOKEN = "token"
    SUBSTITUTE = "substitute"
    MELD_RESULT = "meld_result"
    ATTRACTION = "attraction"
    STICKERS = "stickers"
    DUNGEON = "dungeon"
    CONSPIRACY = "conspiracy"
    VARIANT = "variant"


_EXTRA_TYPES = {
    "Token": Extra.TOKEN,
    "Emblem": Extra.TOKEN,
    "Attraction": Extra.ATTRACTION,
    "Stickers": Extra.STICKERS,
    "Dungeon": Extra.DUNGEON,
    "Conspiracy": Extra.CONSPIRACY,
    "Plane": Extra.VARIANT,
    "Phenomenon": Extra.VARIANT,
    "Scheme": Extra.VARIANT,
    "Vanguard": Extra.VARIANT,
}


class Traits(Struct, frozen=True):
    # Supertypes, card types and subtypes together.
    types: frozenset[str]
    subtypes: frozenset[str]
    symbols: tuple[str, ...]
    # Rules text without reminder text.
    text: str
    # The card's own copy limit, which replaces the format's (CR 113.6n).
    copy_limit: int | None
    extra: Extra | None
    ante: bool
    # The card data lacks the card's text, so nothing follows from what the text does not say.
    text_missing: bool

    def has_keyword(self, keyword: str) -> bool:
        return any(keyword in line.lower().split(", ") for line in self.text.splitlines())

    def is_a(self, type_name: str) -> bool:
        """Whether the card has a creature type. A changeling has them all (CR 702.73a)."""
        return type_name in self.types or self.has_keyword("changeling")


@forgettable
@lru_cache(maxsize=16_384)
def traits(card: Card) -> Traits:
    # A split card is both halves (CR 709.4); any other card is its front or main face.
    faces = card.faces if card.layout == "split" else card.faces[:1]
    types, subtypes = _types_in(*[face.type_line for face in faces])
    if creature_type := EXCEPTIONS.creature_outside_battlefield.get(card.name):
        types |= {"Creature", creature_type}
    text = "\n".join([face.text for face in faces]).replace("’", "'")
    magic = card.game is Game.MAGIC
    return Traits(
        types=types,
        subtypes=subtypes,
        symbols=tuple(symbols_in("".join([face.mana_cost for face in faces]))),
        text=_REMINDER.sub("", text.replace(" (", "(")) if "(" in text else text,
        copy_limit=_copy_limit(card.name, types, text) if magic else None,
        extra=_extra(card, types) if magic else None,
        ante="playing for ante" in text,
        # Only creatures are ever printed without text, and they have a power.
        text_missing=not text.strip() and (faces[0].power is None or "Creature" not in types),
    )


def copy_limit_by_name(name: str) -> int | None:
    """Return a Magic card's own copy limit from its name, for cards that the data lacks."""
    return _LIMITS_BY_NAME.get(fold(name))


@lru_cache(maxsize=4096)
def _types_in(*type_lines: str) -> tuple[frozenset[str], frozenset[str]]:
    """Return all the types, and the subtypes alone. Cards with the same line share the sets."""
    types = {_OLD_TYPES.get(w, w) for line in type_lines for w in _TYPE_WORD.findall(line)}
    subtypes = {w for line in type_lines for w in _TYPE_WORD.findall(line.partition("—")[2])}
    return frozenset(types), frozenset(subtypes)


def _copy_limit(name: str, types: frozenset[str], text: str) -> int | None:
    if "Basic" in types:
        return ANY_NUMBER
    if "deck can have" in text and (stated := _OWN_LIMIT.search(text)):
        return ANY_NUMBER if stated[1] == "any number" else _NUMBERS.get(stated[1].split()[-1])
    return copy_limit_by_name(name)


def _extra(card: Card, types: frozenset[str]) -> Extra | None:
    if "Substitute Card" in card.name or "Checklist" in card.name:
        return Extra.SUBSTITUTE
    if card.layout in NON_CARD_LAYOUTS:
        return Extra.TOKEN
    costless_meld = card.layout == "meld" and not card.faces[0].mana_cost and "Land" not in types
    if costless_meld or card.layout == "meld_result":
        return Extra.MELD_RESULT
    if types.isdisjoint(_EXTRA_TYPES):
        return None
    return next(extra for word, extra in _EXTRA_TYPES.items() if word in types)
