"""EventLink's pairings page, which comes off the clipboard with one value a line."""

import re

from tournaments.judging.pasting import cells, frames
from tournaments.judging.pasting.model import Cause, Kind, Named, PasteError, Reading, Row, Source

_RECORD = r"\(?\d{1,2} ?[–—-] ?\d{1,2} ?[–—-] ?\d{1,2}\)?"
# Each line becomes a letter: a table's number or the scores, a record, a bye, or text.
_PAIR = "(?P<one>t)r[ns]{0,3}(?P<other>t)r"
_BYE = "n?(?P<alone>t)r[ns]?b"
_AT_TABLES = re.compile(f"(?P<table>n){_PAIR}|{_BYE}")
_WITHOUT_TABLES = re.compile(f"{_PAIR}|{_BYE}")


def is_copied_page(lines: list[Source]) -> bool:
    return "tr" in _shape(lines)


def read_copied_page(lines: list[Source], kind: Kind) -> Reading:
    reading, used, shape = Reading(), set[int](), _shape(lines)
    matches, without_tables = (list(each.finditer(shape)) for each in (_AT_TABLES, _WITHOUT_TABLES))
    # Where a table's number is missing, a score would be taken for the next one.
    if len(without_tables) > len(matches):
        if kind is Kind.PAIRINGS:
            raise PasteError(Cause.NO_TABLE_NUMBERS)
        matches = without_tables
    rounds = frames.rounds_by_line(lines)
    for found in matches:
        value = {
            name: lines[found.start(name)].text.strip()
            for name, letter in found.groupdict().items()
            if letter
        }
        table = cells.number_in(value.pop("table", ""))
        players = tuple(Named(" ".join(name.split())) for name in value.values())
        whole = " ".join(each.text.strip() for each in lines[found.start() : found.end()])
        line = lines[found.start()].line
        reading.rows.append(Row(Source(line, whole), table, players, rounds[line]))
        used.update(range(*found.span()))
    for index, source in enumerate(lines):
        if index not in used:
            (reading.skipped if frames.is_frame(source.text) else reading.unread).append(source)
    return reading


def _shape(lines: list[Source]) -> str:
    return "".join(_letter(each.text.strip()) for each in lines)


def _letter(text: str) -> str:
    if re.fullmatch(_RECORD, text):
        return "r"
    if cells.number_in(text) is not None:
        return "n"
    if cells.is_figure(text):
        return "s"
    return "b" if cells.is_bye(text) else "t"
