"""Finds the header of delimited text, and splits the rows below it."""

from collections.abc import Iterator

from msgspec import Struct

from cards.decklists.lines.cells import split_cells
from cards.decklists.lines.columns import read_header

SEPARATORS = "\t;,|"
_MOST_LINES_ABOVE = 30
_LONGEST_HEADER = 2_000
_MOST_LINES_IN_ROW = 20


class Row(Struct, frozen=True):
    line: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def find_header(lines: list[str]) -> tuple[Row, str] | None:
    """Return the line near the top that names the most columns, and its separator."""
    best, most = None, 0
    filled = (pair for pair in enumerate(lines, 1) if pair[1].strip(SEPARATORS + " "))
    for _, (number, line) in zip(range(_MOST_LINES_ABOVE), filled, strict=False):
        if len(line) > _LONGEST_HEADER or line.lstrip()[:1].isdigit() or line.startswith("//"):
            continue
        for separator in SEPARATORS:
            if separator in line and is_header(cells := split_cells(line, separator)):
                known = read_header(cells).known
                if known > most:
                    best, most = (Row(number, cells), separator), known
        if most > 1 and best and read_header(best[0].cells).names:
            break
    return best


def is_header(cells: list[str]) -> bool:
    if any(cell.isdigit() for cell in cells) or sum(map(bool, cells)) < 2:
        return False
    columns = read_header(cells)
    return bool(columns.names) or columns.count is not None


def rows_below(header: Row, separator: str, lines: list[str]) -> Iterator[Row]:
    """Yield each row with its first line's number. An unclosed quote spoils only its line."""
    index = header.line
    while index < len(lines):
        cells, length = _row_at(index, separator, lines)
        yield Row(index + 1, cells)
        index += length


def _row_at(index: int, separator: str, lines: list[str]) -> tuple[list[str], int]:
    line = lines[index]
    if line.count('"') % 2:
        for end in range(index + 1, min(index + _MOST_LINES_IN_ROW, len(lines))):
            if lines[end].count('"') % 2:
                row = "\n".join(lines[index : end + 1])
                if cells := split_cells(row, separator, strict=True):
                    return cells, end + 1 - index
                break
    return split_cells(line, separator), 1
