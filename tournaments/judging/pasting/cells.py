"""What one cell or line of a report can be, whatever the layout."""

import re
from collections.abc import Iterator

from cards.decklists.lines.cells import split_cells
from cards.decklists.typography import one_line
from tournaments.judging.pasting.model import Source

# Stands for columns that are parted by two or more spaces.
SPACES = "  "
SEPARATORS = ("\t", ";", "|", SPACES, ",")

_NUMBER = re.compile(r"#?([0-9]{1,5})(?:\.0+|[.)ºª°]|st|nd|rd|th)?")
_FIGURE = re.compile(r"[\d\s.,%/()#:_+\-–—]*")
_BYE = re.compile(r"\W*(?:bye|freilos|folga)\W*", re.IGNORECASE)
_NOBODY = re.compile(
    r"[\s\-–—_.*?]*|\W*(?:n/a|none|null|no opponent|kein gegner)\W*", re.IGNORECASE
)
_MOST_LINES_IN_ROW = 20
_OPEN_CELL = re.compile(r'(?:^|[\t;|,]) ?"(?:[^"]|"")*+$')
_CLOSED_CELL = re.compile(r'(?:[^"]|"")*+" ?(?:$|[\t;|,])')


def rows_of(lines: list[Source]) -> Iterator[Source]:
    """Join the lines of a row whose quoted cell holds a line break. A stray quote joins nothing."""
    start = 0
    while start < len(lines):
        row, end = lines[start].text, start + 1
        for at, below in enumerate(lines[start + 1 : start + _MOST_LINES_IN_ROW], start + 1):
            if not (row.count('"') % 2 and _OPEN_CELL.search(row)):
                break
            if '"' in below.text.replace('""', "") and not _CLOSED_CELL.match(below.text):
                break
            row = f"{row} {below.text}"
            end = end if row.count('"') % 2 else at + 1
        yield Source(lines[start].line, " ".join(each.text for each in lines[start:end]))
        start = end


def split(line: str, separator: str) -> list[str]:
    if separator == SPACES:
        return [one_line(cell) for cell in re.split(r"\s{2,}|\t", line.strip())]
    return split_cells(line, separator)


def number_in(cell: str) -> int | None:
    return int(found[1]) if (found := _NUMBER.fullmatch(cell)) else None


def is_figure(cell: str) -> bool:
    """A number, a score, a percentage or nothing."""
    return bool(_FIGURE.fullmatch(cell))


def is_bye(cell: str) -> bool:
    return bool(_BYE.fullmatch(cell))


def is_nobody(cell: str) -> bool:
    """Tell whether a player's cell holds a bye, a dash or the like."""
    return is_bye(cell) or bool(_NOBODY.fullmatch(cell))
