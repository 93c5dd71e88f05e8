"""The one reader of enrolment, pairings and standings."""

import re
import unicodedata
from dataclasses import replace

from tournaments.judging.pasting import cells, hand_typed
from tournaments.judging.pasting.copied_page import is_copied_page, read_copied_page
from tournaments.judging.pasting.json_reports import read_json
from tournaments.judging.pasting.lines import read_lines
from tournaments.judging.pasting.model import (
    MAX_CHARACTERS,
    MAX_LINES,
    MAX_PLAYERS,
    Cause,
    Kind,
    PasteError,
    Reading,
    Row,
    Source,
)

_LARGEST_TABLE = 8
_JSON = re.compile(r'\s*(?:\{|\[\s*[\[\]{"])')
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\U000e0020-\U000e007f]")


def read_paste(text: str, kind: Kind, round_: int | None = None) -> Reading:
    """Of several rounds, only `round_` is read. Raises `PasteError`."""
    if len(text) > MAX_CHARACTERS:
        raise PasteError(Cause.TOO_LARGE)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\xa0", " ")
    reading = read_json(text, kind) if _JSON.match(text) else _read_text(text, kind)
    if len(reading.seats) > MAX_PLAYERS:
        raise PasteError(Cause.TOO_LARGE)
    rows, reading.rows = _with_plain_names(reading.rows, kind), []
    wanted = _round_to_read(rows, round_)
    tables: dict[int, int] = {}
    for row in rows:
        if not all(player.is_plausible for player in row.players):
            reading.unread.append(row.source)
        elif row.round not in (wanted, None):
            reading.skipped.append(row.source)
        elif kind is Kind.PAIRINGS and row.number in tables:
            _seat_again(reading, tables[row.number], row)
        else:
            if row.number is not None:
                tables[row.number] = len(reading.rows)
            reading.rows.append(row)
    if kind is Kind.STANDINGS and _ranks_twice(reading.rows):
        raise PasteError(Cause.SEVERAL_RANKINGS)
    for sources in reading.skipped, reading.unread:
        sources.sort(key=lambda source: source.line)
    return reading


def _read_text(text: str, kind: Kind) -> Reading:
    lines = [Source(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) > MAX_LINES:
        raise PasteError(Cause.TOO_LARGE)
    if kind is not Kind.STANDINGS and is_copied_page(lines):
        return read_copied_page(lines, kind)
    return read_lines([*cells.rows_of(lines)], kind)


def _with_plain_names(rows: list[Row], kind: Kind) -> list[Row]:
    """A number in brackets is a player's points if all have one. Otherwise it marks a namesake."""
    players = [player for row in rows for player in row.players]
    has_points = kind is Kind.PAIRINGS and all(map(hand_typed.has_bare_points, players))
    plain = hand_typed.without_bare_points if has_points else hand_typed.without_figures
    return [
        replace(row, players=tuple(plain(p) if p.is_plausible else p for p in row.players))
        for row in rows
    ]


def _ranks_twice(rows: list[Row]) -> bool:
    """Players may tie and have namesakes, but the first place does not start a second list."""
    starts = [at for at, row in enumerate(rows) if at and row.number == 1 != rows[at - 1].number]
    if not starts or rows[0].number != 1:
        return False
    above = {player.name for row in rows[: starts[0]] for player in row.players}
    return any(player.name in above for row in rows[starts[0] :] for player in row.players)


def _round_to_read(rows: list[Row], asked: int | None) -> int | None:
    rounds = {row.round for row in rows if row.round is not None}
    if asked is None or len(rounds) < 2:
        return max(rounds, default=None)
    if asked not in rounds:
        raise PasteError(Cause.NO_SUCH_ROUND)
    return asked


def _seat_again(reading: Reading, index: int, row: Row) -> None:
    """Pairings by name print each table twice, and some layouts give each player a row."""
    table = reading.rows[index]
    if {each.name for each in row.players} == {each.name for each in table.players}:
        reading.skipped.append(row.source)
    elif len(row.players) == 1 and len(table.players) < _LARGEST_TABLE:
        reading.rows[index] = replace(table, players=table.players + row.players)
    else:
        reading.unread.append(row.source)
