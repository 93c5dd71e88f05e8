"""What a search asks of a card that is not written in one of its fields."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from cards.legality.companions import is_companion
from cards.legality.formats import FORMATS
from cards.legality.leaders import is_background, may_lead
from cards.legality.pool.card import Card, Game
from cards.legality.pool.costs import symbols_in
from cards.legality.pool.traits import PERMANENT_TYPES, traits
from cards.search.index.columns import plain

Item = TypeVar("Item")

_REMINDER = re.compile(r" ?\([^()]*\)")
_ITSELF = re.compile(
    r"this (?:creature|artifact|enchantment|land|planeswalker|battle|permanent|spell|card|aura"
    r"|equipment|vehicle|saga|siege|class|case|room|spacecraft)\b"
)
_LEADING_NUMBER = re.compile(r"[-+]?[0-9]*\.?[0-9]+")
# Keywords fill a line that is no sentence, or lead up to a dash or to a cost and a full stop.
_KEYWORD_LINE = re.compile(
    r"^(?:[0-9]+\+ \| )?([^\W\d][^.:\"—\n]*?)(?:$| ?—(?=.)|(?<=\})\. |(?<= X)[.,] )", re.MULTILINE
)
_SENTENCE = re.compile(r"(?:when|whenever|at|as|if|you|choose|this|each) ")
_PARTNERS = ("partner", "friends forever", "choose a background", "doctor's companion")
_TWO_SIDED = ("transform", "modal_dfc", "meld", "meld_result")
_CAST_AS = PERMANENT_TYPES - {"Land"} | {"Instant", "Sorcery", "Spell"}
_CARDS_BETWEEN_CLEARINGS = 500


def forgetting_cards(cards: Iterable[Item]) -> Iterator[Item]:
    """Goes through a whole pool without leaving its cards in the cache of `traits`."""
    for count, card in enumerate(cards):
        if count % _CARDS_BETWEEN_CLEARINGS == 0:
            traits.cache_clear()
        yield card


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text) if "(" in text else text


def searchable_text(card: Card, text: str) -> str:
    """The text, followed by each line that speaks of the card itself with "~" in that place."""
    text = marked = plain(text)
    for face in card.faces:
        marked = marked.replace(name := plain(face.name), "~")
        if "Legendary" in face.type_line and ", " in name:
            marked = re.sub(rf"\b{re.escape(name.partition(', ')[0])}\b", "~", marked)
    lines = _ITSELF.sub("~", marked).split("\n")
    return "\n".join([text, *(line for line in lines if "~" in line)])


def keyword_phrases(text: str) -> set[str]:
    """The keyword abilities in a text without reminders, each with what follows it: "ward {2}"."""
    lines = (plain(line) for line in _KEYWORD_LINE.findall(text))
    return {
        phrase.partition(" {")[0].strip()
        for line in lines
        if not _SENTENCE.match(line) or line.startswith(_PARTNERS)
        for phrase in re.split("[,;] ", line)
    }


def is_keyword(phrase: str, keyword: str) -> bool:
    """Swampwalk is a kind of landwalk, and swampcycling of cycling (CR 702.14a, 702.29e)."""
    family = {"landwalk": "walk", "cycling": "cycling"}.get(keyword)
    return f"{phrase} ".startswith(f"{keyword} ") or bool(family and phrase.endswith(family))


def printed_number(text: str | None) -> float:
    """A star counts as 0, so "1+*" is 1. A card without the number gets NaN."""
    if text is None:
        return math.nan
    found = _LEADING_NUMBER.match(text)
    return float(found[0]) if found else math.inf if text == "∞" else 0


def counted_symbols(symbols: Iterable[str]) -> Counter[str]:
    """Generic mana counts by its amount, and the halves of a hybrid symbol have no order."""
    counts = Counter[str]()
    for symbol in symbols:
        if symbol.isdecimal():
            counts["1"] += int(symbol)
        else:
            counts["/".join(sorted(symbol.split("/")))] += 1
    return counts


def costs_of(card: Card) -> set[str]:
    """Each face's cost. A split card also has both together (CR 709.4b)."""
    costs = [face.mana_cost for face in card.faces]
    if card.layout == "split":
        costs.append("".join(costs))
    return {cost for cost in costs if symbols_in(cost)}


def traits_of(card: Card, keywords: set[str], has_text: bool) -> list[str]:
    """The values of `is:` that hold. `has_text` is false where the card data has no rules text."""
    types = traits(card).types
    is_magic = card.game is Game.MAGIC
    leads = is_magic and (may_lead(card, FORMATS["commander"]) or is_background(card))
    pairs = leads and (
        is_background(card)
        or traits(card).subtypes == {"Time Lord", "Doctor"}
        or any(phrase.startswith(_PARTNERS) for phrase in keywords)
    )
    castable = card.faces if card.layout in ("modal_dfc", "adventure") else card.faces[:1]
    face_types = [set(face.type_line.partition("—")[0].split()) for face in castable]
    is_blank = has_text and not any(face.text for face in card.faces)
    holds = {
        "commander": leads and not traits(card).extra,
        "companion": is_magic and is_companion(card),
        "partner": pairs or ("partner" in keywords and "Legendary" in types),
        "gamechanger": card.game_changer,
        "split": card.layout == "split",
        "dfc": card.layout in _TWO_SIDED,
        "mdfc": card.layout == "modal_dfc",
        "permanent": not PERMANENT_TYPES.isdisjoint(types),
        "spell": any("Land" not in each and each & _CAST_AS for each in face_types),
        "vanilla": is_blank and "Creature" in types and card.faces[0].power is not None,
    }
    return [name for name, held in holds.items() if held]
