"""Recognises card files by their content, and merges them into one set of cards for each game."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date

from cards.legality.pool.card import Card
from cards.sources import duel_masters
from cards.sources.json_stream import ONE_OBJECT_A_LINE, read_array, read_lines
from cards.sources.model import CardFileError, GameCards
from cards.sources.opening import CardFile, head_of, opened
from cards.sources.printed_texts import PrintedTexts
from cards.sources.scryfall.dating import date_in_name
from cards.sources.scryfall.merging import Snapshot, merge
from cards.sources.scryfall.objects import CardObject

__all__ = ["CardFile", "read_files"]

_DUEL_MASTERS = re.compile(rb'\{.*"cards"\s*:\s*\[', re.DOTALL)


def read_files(
    files: Sequence[CardFile], today: date, advance: Callable[[int], None] = lambda size: None
) -> list[GameCards]:
    """Read every file, or raise `CardFileError`. `advance` is told how many bytes were read."""
    snapshots: list[Snapshot] = []
    duel_masters_cards: list[Card] = []
    printed = PrintedTexts()
    for file in files:
        with opened(file, advance) as stream:
            head = head_of(stream)
            if _DUEL_MASTERS.match(head):
                duel_masters_cards += duel_masters.read(stream)
            else:
                as_of = file.as_of or date_in_name(file.path.name, today)
                snapshots.append(Snapshot(_scryfall_objects(stream, head), as_of, today, printed))
    games = [merge(snapshots, printed)] if snapshots else []
    if duel_masters_cards:
        games.append(duel_masters.merge(duel_masters_cards))
    return games


def _scryfall_objects(stream: io.BufferedReader, head: bytes) -> Iterator[CardObject]:
    if not head:
        raise CardFileError("it is empty")
    if ONE_OBJECT_A_LINE.match(head):
        return read_lines(stream, CardObject)
    if head.startswith((b"[", b"{")):
        return read_array(stream, CardObject)
    raise CardFileError("it is neither a Scryfall bulk file nor DuelMastersCards.json")
