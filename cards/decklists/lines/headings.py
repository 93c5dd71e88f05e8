"""Recognises a line as a heading."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists import vocabulary
from cards.decklists.model import OUTSIDE, Section, Zone
from cards.decklists.typography import words_of

_UNITS = frozenset({"cards", "card", "cartas", "karten", "distinct", "unique", "total", "x", "枚"})
_TOTAL = re.compile(r"x?\d{1,4}[x枚]?")
_MDFC_TOTAL = re.compile(r"\+ ?\d+ mdfcs?$", re.IGNORECASE)
_HEADING_MARKS = re.compile(r"^(?://|[#\[~=*_<【-])|[:\])=*~-]$")
_GLUED_TOTAL = re.compile(r"^(\d{1,3}+枚?+)(?=[^\W\d]{2})|(?<=[^\W\d]{2})(\d{1,3}枚?)$")
# This matches what follows a zone's name in "Sideboard (BO3)" or "Sideboard - against aggro".
_ASIDE = re.compile(r"(?<=\w) ?(?:[(\[]| [-–—] | (?:bo[13]|vs\.?|v\d)\b).*", re.IGNORECASE)
_LEADING_COUNT = re.compile(r"(?:[-*•] )?\d")


class Heading(Struct, frozen=True, gc=False):
    """`section` is None for a type or a category, which stays in the section it is in."""

    section: Section | None = None
    # A blank line ends the section, and the cards after it are under no heading.
    ends_at_gap: bool = False
    # The same line would be a card, if there is one of this name.
    may_be_card: bool = False
    # This is the number of cards that the heading states.
    total: int | None = None
    # Prose follows, as under "Notes".
    is_notes: bool = False


@lru_cache(maxsize=1024)
def read_heading(line: str) -> Heading | None:
    """Return the heading in "Sideboard", "// COMMANDER", "~~Mainboard~~", "Lands (24)" or "24
    lands".
    """
    words = words_of(_GLUED_TOTAL.sub(r"\1 \2", _MDFC_TOTAL.sub("", line)))
    totals = [int(word.strip("x枚")) for word in words if _TOTAL.fullmatch(word)]
    heading = _heading([word for word in words if not _TOTAL.fullmatch(word)], line)
    if heading and len(totals) == 1 and words != ["the", "99"]:
        return replace(heading, total=totals[0])
    if not heading and _HEADING_MARKS.match(line) and (aside := _ASIDE.search(line)):
        heading = _heading(words_of(line[: aside.start()]), line)
        # A title may open with "Commander" or "Deck", and a card may stand behind its tag.
        is_aside = heading and heading.section in (Zone.SIDEBOARD, OUTSIDE) and line[0] in "/#"
        return heading if is_aside else None
    return heading


def _heading(words: list[str], line: str) -> Heading | None:
    words = _without_units(words)
    key = "the99" if words == ["the"] and "99" in line else "".join(words)
    counted = _LEADING_COUNT.match(line) is not None
    bare = not has_heading_marks(line)
    if section := vocabulary.SECTIONS.get(key):
        return Heading(section, section in (Zone.COMMANDER, Zone.COMPANION), may_be_card=counted)
    if _names_types(words):
        # "Terre" is Italian for lands and a French card, of which no deck holds two digits' worth.
        return Heading(may_be_card=counted and not line[:2].isdigit())
    if counted:  # "20 Planes" is a misspelt card, and must not hide the lines below it
        return None
    if key in vocabulary.TOKENS or key in vocabulary.EXTRA_DECKS or key == vocabulary.CUT:
        return Heading(OUTSIDE, key in vocabulary.EXTRA_DECKS, may_be_card=bare)
    civilizations = set(words) - vocabulary.CIVILIZATION_WORDS - {"and"}
    if civilizations and civilizations <= vocabulary.CIVILIZATIONS:
        return Heading(may_be_card=bare)
    groups = set(words) - vocabulary.TYPE_QUALIFIERS - vocabulary.CARD_TYPES
    if groups and groups <= vocabulary.COLOURS_AND_RARITIES:
        return Heading(may_be_card=bare)
    return Heading(may_be_card=bare) if key in vocabulary.CATEGORIES else None


def heads_a_count(words: list[str]) -> bool:
    """Say whether a count before these words makes a heading, as in "24 lands"."""
    words = _without_units(words)
    return "".join(words) in vocabulary.SECTIONS or _names_types(words)


def _without_units(words: list[str]) -> list[str]:
    while words and words[-1] in _UNITS and "".join(words) not in vocabulary.SECTIONS:
        words = words[:-1]
    return words


def has_heading_marks(line: str) -> bool:
    """Say whether a line has a heading's marks: a colon, brackets, rules or a comment sign."""
    return _HEADING_MARKS.search(line) is not None


def _names_types(words: list[str]) -> bool:
    types = [word for word in words if word not in vocabulary.TYPE_QUALIFIERS]
    return bool(types) and vocabulary.CARD_TYPES.issuperset(types)
