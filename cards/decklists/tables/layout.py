"""Tells from a table's rows what its columns hold, where the header does not."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists import vocabulary
from cards.decklists.counts import is_number, read_count
from cards.decklists.lines.cells import split_cells
from cards.decklists.lines.columns import (
    COUNT_HEADERS,
    NAME_HEADERS,
    OPENED_HEADERS,
    PLAYED_HEADERS,
    Columns,
)
from cards.decklists.lines.headings import read_heading
from cards.decklists.model import MAX_LINE_LENGTH, NameTest, Section, Zone
from cards.decklists.tables.rows import Row
from cards.decklists.typography import key_of

_MOST_PARTS = 8
_FIRST_HEADERS = COUNT_HEADERS | NAME_HEADERS | OPENED_HEADERS | PLAYED_HEADERS


class Part(Struct, frozen=True):
    header: Row
    rows: list[Row]
    section: Section | None = None


def side_by_side(header: Row, rows: list[Row], separator: str, lines: list[str]) -> list[Part]:
    """Return the table, or its parts if the header repeats, as on a registration sheet."""
    labels = list(map(key_of, header.cells))
    first = next((label for label in labels if label in _FIRST_HEADERS), None)
    starts = [index for index, label in enumerate(labels) if label == first]
    if not 1 < len(starts) <= _MOST_PARTS or starts[1] == starts[0] + 1:
        return [Part(header, rows)]
    above = split_cells(lines[header.line - 2], separator) if header.line > 1 else []
    parts = []
    for start, end in pairwise([*starts, None]):
        cells = header.cells[start:end]
        section = next(filter(None, map(_headed_section, above[start:end] + cells)), None)
        cells = ["name" if _headed_section(cell) else cell for cell in cells]
        cut = [Row(row.line, row.cells[start:end] or [""] if row.cells else []) for row in rows]
        parts.append(Part(Row(header.line, cells), cut, section))
    return parts


def complete(columns: Columns, rows: list[Row], is_card: NameTest) -> Columns:
    """Add the columns that only their values give away."""
    rows = [row for row in rows if sum(map(bool, row.cells)) > 1] or rows
    values: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells[: columns.width]):
            if cell:
                values.setdefault(column, []).append(cell)
    unknown = [column for column in columns.unknown if column in values]
    names = columns.names or [
        column
        for column in (*unknown, *columns.sections)
        if sum(map(is_card, values.get(column, ()))) * 2 > len(rows)
    ]
    zones = [column for column in unknown if _are_zones(values[column])]
    count = columns.count if columns.count in values else None
    counted = {
        column: section
        for column, section in columns.sections.items()
        if _are_counts(values.get(column, []), may_be_flags=count is not None)
    }
    played = columns.played
    if played is None and columns.has_totals and columns.deck is not None:
        is_played = _are_counts(values.get(columns.deck, []), may_be_flags=False)
        played = columns.deck if is_played else None
    return replace(
        columns,
        played=played,
        names=names,
        count=count,
        zones=columns.zones + zones,
        sections={
            column: section
            for column, section in columns.sections.items()
            if column not in counted and column not in names
        },
        counts_by_section=counted,
        deck=None if columns.deck in (*zones, played) else columns.deck,
    )


def section_in_cell(cell: str) -> Section | None:
    """Return the section in a zone column's cell. Scryfall files the main deck by type there."""
    key = key_of(cell)
    named = vocabulary.section_named(cell) or vocabulary.PREFIXES.get(key)
    if section := named or vocabulary.INITIALS.get(key):
        return section
    heading = read_heading(cell[:MAX_LINE_LENGTH])
    return (heading.section or Zone.MAIN) if heading else None


def _headed_section(cell: str) -> Section | None:
    heading = read_heading(cell[:MAX_LINE_LENGTH])
    return heading.section if heading else None


def _are_zones(cells: list[str]) -> bool:
    """Say whether most cells name zones, and not all the same one, as a "Format" column might."""
    found = [
        vocabulary.SECTIONS.get(key) or vocabulary.PREFIXES.get(key) or vocabulary.INITIALS.get(key)
        for key in map(key_of, cells)
    ]
    zones = set(found) - {None}
    return found.count(None) * 4 < len(found) and (len(zones) > 1 or zones == {Zone.SIDEBOARD})


def _are_counts(cells: list[str], *, may_be_flags: bool) -> bool:
    numbers = [cell for cell in cells if is_number(cell)]
    if len(numbers) * 2 <= len(cells):
        return False
    return not may_be_flags or any(read_count(number) not in (0, 1) for number in numbers)
