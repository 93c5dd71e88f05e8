"""EventLink's pairings page, which comes off the clipboard with one value a line."""

import re

from tournaments.judging.pasting import cells
from tournaments.judging.pasting.model import Named, Reading, Row, Source

_RECORD = r"\d{1,2}[–—-]\d{1,2}[–—-]\d{1,2}"
# Each line becomes a letter: a table's number or the scores, a record, a bye, or text.
_MATCH = re.compile("(?P<table>n)(?P<one>t)r[ns]{0,2}(?P<other>t)r|n?(?P<alone>t)r[ns]?b")


def is_copied_page(lines: list[Source]) -> bool:
    return "tr" in _shape(lines)


def read_copied_page(lines: list[Source]) -> Reading:
    reading, used = Reading(), set[int]()
    round_ = next(filter(None, (cells.round_in(each.text) for each in lines)), None)
    for found in _MATCH.finditer(_shape(lines)):
        value = {
            name: lines[found.start(name)].text.strip()
            for name, letter in found.groupdict().items()
            if letter
        }
        table = cells.number_in(value.pop("table", ""))
        players = tuple(Named(" ".join(name.split())) for name in value.values())
        whole = " ".join(each.text.strip() for each in lines[found.start() : found.end()])
        reading.rows.append(Row(Source(lines[found.start()].line, whole), table, players, round_))
        used.update(range(*found.span()))
    for index, source in enumerate(lines):
        if index not in used:
            (reading.skipped if cells.is_frame(source.text) else reading.unread).append(source)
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
