"""Folds card names for comparison, and lists every name that a card goes by."""

import re
import tomllib
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

from cards.decklists.typography import without_accents
from cards.legality.pool.card import Card

_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "&": " and "}
)
_ASCII_SIGNS = bytes(code for code in range(128) if not chr(code).isalnum())
_NOT_WORD = re.compile(r"\W+|(?<=_)_+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})

NON_CARD_LAYOUTS = frozenset({"token", "double_faced_token", "emblem", "art_series", "front_card"})


# English name to language to printed name.
BASIC_LANDS: dict[str, dict[str, str]] = tomllib.loads(
    (Path(__file__).parents[1] / "data" / "basic_lands.toml").read_text("utf-8")
)


class Rank(IntEnum):
    """What a name is to its card. The lowest rank wins when cards share a name."""

    FULL = 0
    FRONT = 1
    OTHER_FACE = 2
    ALIAS = 3
    NON_CARD = 4
    TRANSLATION = 5
    TRANSLATED_FACE = 6


def fold(name: str) -> str:
    """Reduce a name to its letters, digits and blanks ("_____ Goblin"), without case or accents."""
    if not name.isascii():
        name = without_accents(name.replace("™", "").replace("®", ""))
    elif "_" not in name and "&" not in name:  # the same, in a fifth of the time
        return name.encode().lower().translate(None, _ASCII_SIGNS).decode() or name.strip()
    return _NOT_WORD.sub("", name.casefold().translate(_LETTERS)) or name.strip()


def names_of(card: Card) -> Iterator[tuple[str, Rank]]:
    """Every name under which a player may list the card."""
    for _, name, rank in names_by_language(card):
        yield name, rank


def names_by_language(card: Card) -> Iterator[tuple[str, str, Rank]]:
    """Yield each of the card's names, with its language and its rank."""
    for name, rank in _english_names(card):
        yield "en", name, rank
    if card.layout in NON_CARD_LAYOUTS:
        return
    built_in = {code: (name,) for code, name in BASIC_LANDS.get(card.name, {}).items()}
    for language, names in (card.translations | built_in).items():
        for name in names:
            spellings = [*_with_faces(name, Rank.TRANSLATION, Rank.TRANSLATED_FACE)]
            if language == "de" and (spelt_out := name.translate(_UMLAUTS)) != name:
                spellings += _with_faces(spelt_out, Rank.TRANSLATED_FACE, Rank.TRANSLATED_FACE)
            yield from ((language, *spelling) for spelling in spellings)


def in_english(name: str) -> str:
    """Return how a list marks a name as English, where it is also another card's translation."""
    return f"{name} (English)"


def _english_names(card: Card) -> Iterator[tuple[str, Rank]]:
    if card.layout in NON_CARD_LAYOUTS:
        yield from _with_faces(card.name, Rank.NON_CARD, Rank.NON_CARD)
        return
    yield card.name, Rank.FULL
    if len(card.faces) > 1:
        yield card.faces[0].name, Rank.FRONT
        for face in card.faces[1:]:
            yield face.name, Rank.OTHER_FACE
    for alias in card.aliases:
        yield from _with_faces(alias, Rank.ALIAS, Rank.TRANSLATED_FACE)


def _with_faces(name: str, rank: Rank, back_rank: Rank) -> Iterator[tuple[str, Rank]]:
    yield name, rank
    front, *others = name.split(" // ")
    if others:
        yield front, rank
        for other in others:
            yield other, back_rank
