"""Scryfall's rulings: its bulk file, or its API's answer for one card."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from cards.sources.json_stream import ONE_OBJECT_A_LINE, read_array, read_lines
from cards.sources.model import CardFileError
from cards.sources.opening import CardFile, head_of, opened

# Scryfall has some 80,000.
MAX_RULINGS = 1_000_000
# A card has neither of these.
_RULING = re.compile(rb'"object"\s*:\s*"ruling"|"published_at"\s*:')
_API_ANSWER = re.compile(rb'\{[^\[]*"data"\s*:\s*\[')


class RulingObject(Struct, gc=False):
    oracle_id: Annotated[str, Meta(min_length=1, max_length=100)]
    source: Annotated[str, Meta(max_length=40)]
    published_at: date
    comment: Annotated[str, Meta(max_length=20_000)]
    object: Literal["ruling"] = "ruling"


class _Answer(Struct):
    data: list[RulingObject]


def holds_rulings(file: CardFile) -> bool:
    with opened(file, lambda size: None) as stream:
        return bool(_RULING.search(head_of(stream)))


def read_rulings(
    file: CardFile, advance: Callable[[int], None] = lambda size: None
) -> Iterator[RulingObject]:
    """Yield the rulings, or raise `CardFileError`. `advance` is told how many bytes were read."""
    with opened(file, advance) as stream:
        head = head_of(stream)
        if not _RULING.search(head):
            raise CardFileError("it holds no rulings")
        if _API_ANSWER.match(head):
            answers = read_array(stream, _Answer, "Scryfall ruling")
            rulings: Iterator[RulingObject] = (each for answer in answers for each in answer.data)
        else:
            read = read_lines if ONE_OBJECT_A_LINE.match(head) else read_array
            rulings = read(stream, RulingObject, "Scryfall ruling")
        for count, ruling in enumerate(rulings, start=1):
            if count > MAX_RULINGS:
                raise CardFileError(f"it holds more than {MAX_RULINGS:,} rulings")
            yield ruling
