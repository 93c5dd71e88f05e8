"""Reads the records of a JSON Lines file or of one long JSON array, one at a time."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

import ijson
import msgspec

from cards.sources.model import CardFileError

Record = TypeVar("Record")
_Event = tuple[str, str, object]

# A card takes some 5 kB. The limit keeps a wrong file from being read into memory whole.
MAX_RECORD = 1 << 20
MAX_DEPTH = 16
ONE_OBJECT_A_LINE = re.compile(rb"\{[ \t]*[^\s]")
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


def read_lines(
    stream: io.BufferedReader, kind: type[Record], noun: str = "Scryfall card"
) -> Iterator[Record]:
    decode = msgspec.json.Decoder(kind).decode
    for number, line in enumerate(iter(lambda: stream.readline(MAX_RECORD), b""), start=1):
        if line.isspace():
            continue
        try:
            yield decode(line)
        except msgspec.ValidationError as error:
            raise CardFileError(f"line {number} is not a {noun} ({error})") from error
        except (ValueError, RecursionError) as error:
            raise CardFileError(f"line {number} is cut short or is not JSON") from error


def read_array(
    stream: io.BufferedReader, kind: type[Record], noun: str = "Scryfall card", under: str = ""
) -> Iterator[Record]:
    """Read `[record, …]` or one bare record, however it is spread over lines.

    With `under`, the array is the value of that key in one object.
    """
    is_array = stream.peek().lstrip().startswith(b"[")
    prefix = f"{under}.item" if under else "item" if is_array else ""
    source = _LimitedStream(stream)
    events = ijson.parse(_shallow(ijson.basic_parse(source, use_float=True)))
    if under:
        events = _renewing(events, source)
    try:
        for number, value in enumerate(ijson.items(events, prefix), start=1):
            source.left = MAX_RECORD
            try:
                yield msgspec.convert(value, kind)
            except ValueError as error:
                raise CardFileError(f"entry {number} is not a {noun} ({error})") from error
    except (ijson.JSONError, UnicodeError) as error:
        raise CardFileError("it is cut short or is not JSON") from error


def _renewing(events: Iterable[_Event], source: "_LimitedStream") -> Iterator[_Event]:
    """Give each entry of the object's other arrays its own limit too, since none is kept."""
    for event in events:
        if event[1] == "end_map" and event[0].partition(".")[2] == "item":
            source.left = MAX_RECORD
        yield event


def _shallow(events: Iterable[tuple[str, object]]) -> Iterator[tuple[str, object]]:
    """Refuse deep nesting, since ijson's memory grows with the square of the depth."""
    depth = 0
    for event in events:
        depth += _NESTING.get(event[0], 0)
        if depth > MAX_DEPTH:
            raise CardFileError("it is nested far deeper than a list of cards")
        yield event


class _LimitedStream:
    """A stream that gives no more than `left` bytes, so that one entry cannot fill the memory."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self.left = MAX_RECORD

    def read(self, size: int) -> bytes:
        if self.left < 0:
            raise CardFileError("one of its entries is far larger than a card")
        self.left -= size
        return self._stream.read(size)
