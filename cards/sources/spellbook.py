"""Reads Commander Spellbook's combos: its file of all variants, or an answer of its API."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from cards.legality.brackets.combos import Combo
from cards.legality.brackets.rating import LOWEST_BRACKET
from cards.sources.json_stream import read_array
from cards.sources.model import CardFileError
from cards.sources.opening import CardFile, head_of, opened

# Commander Spellbook has some 4,000 with two cards.
MAX_COMBOS = 50_000
# This is the lowest bracket for each of Spellbook's tags.
_BRACKETS = {"R": 4, "S": 3, "P": 3, "O": 2, "C": 2, "E": 1}
# A combo with a banned card, or with a new tag, is held to the rule for two-card combos.
_UNRATED = 3
_VARIANTS = re.compile(rb'"variants"\s*:\s*\[')
_API_ANSWER = re.compile(rb'\{[^\[]*"results"\s*:\s*\[')
_USES = re.compile(rb'"uses"\s*:\s*\[')
_TIMESTAMP = re.compile(rb'"timestamp"\s*:\s*"(\d{4}-\d\d-\d\d)')


class _Card(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=300)]


class _Use(Struct, rename="camel"):
    card: _Card
    quantity: int = 1
    must_be_commander: bool = False


class _Variant(Struct, rename="camel"):
    id: Annotated[str, Meta(max_length=200)]
    uses: list[_Use]
    requires: list[object] = []
    bracket_tag: str | None = None


class ComboFile(Struct, frozen=True):
    combos: list[Combo]
    # This is the day that the file gives for itself, if any.
    as_of: date | None


def holds_combos(file: CardFile) -> bool:
    with opened(file, lambda size: None) as stream:
        head = head_of(stream)
        return bool(_VARIANTS.search(head) or _USES.search(head))


def read_combos(file: CardFile, advance: Callable[[int], None] = lambda size: None) -> ComboFile:
    """Keep the two-card combos that rule out a bracket, or raise `CardFileError`."""
    combos: list[Combo] = []
    with opened(file, advance) as stream:
        head = head_of(stream)
        key = "variants" if _VARIANTS.search(head) else "results" if _API_ANSWER.match(head) else ""
        variants = read_array(stream, _Variant, "Commander Spellbook variant", under=key)
        for combo in _two_card_combos(variants):
            combos.append(combo)
            if len(combos) > MAX_COMBOS:
                raise CardFileError(f"it holds more than {MAX_COMBOS:,} two-card combos")
        if not combos:
            raise CardFileError("it holds no two-card combo that bears on a bracket")
        return ComboFile(combos, _day_in(head))


def _two_card_combos(variants: Iterator[_Variant]) -> Iterator[Combo]:
    for variant in variants:
        lowest = _BRACKETS.get(variant.bracket_tag or "", _UNRATED)
        is_pair = [use.quantity for use in variant.uses] == [1, 1] and not variant.requires
        if is_pair and lowest > LOWEST_BRACKET:
            first, second = map(_first_face, variant.uses)
            leaders = tuple(_first_face(use) for use in variant.uses if use.must_be_commander)
            yield Combo(variant.id, (first, second), lowest, leaders)


def _first_face(use: _Use) -> str:
    return use.card.name.partition(" // ")[0]


def _day_in(head: bytes) -> date | None:
    found = _TIMESTAMP.search(head)
    try:
        return date.fromisoformat(found[1].decode()) if found else None
    except ValueError as error:
        raise CardFileError("its timestamp is not a date") from error
