"""Reads delimited text with a header: CSV, TSV and the sheets of a spreadsheet."""

from itertools import pairwise

from msgspec.structs import replace

from cards.decklists import vocabulary
from cards.decklists.builder import DecklistBuilder
from cards.decklists.counts import is_number, read_count
from cards.decklists.lines.card_lines import CardLine, CountPlace, read_card
from cards.decklists.lines.columns import Columns, read_header
from cards.decklists.lines.decorations import undecorate
from cards.decklists.lines.headings import Heading, read_heading
from cards.decklists.lines.text_lines import Cards, read_line
from cards.decklists.model import (
    MAX_LINE_LENGTH,
    Cause,
    Decklist,
    Fault,
    LineKind,
    NameTest,
    Remark,
    Section,
    UnreadableListError,
    Zone,
)
from cards.decklists.tables.layout import complete, section_in_cell, side_by_side
from cards.decklists.tables.rows import Row, find_header, is_header, rows_below
from cards.decklists.typography import key_of, words_of

_DECK_SIZES = (60, 80)
_SIDEBOARD_SIZE = 15


def read_table(
    builder: DecklistBuilder, is_card: NameTest, is_misspelt: NameTest
) -> Decklist | None:
    """Return the deck in a table, or None if the text has no header."""
    found = find_header(builder.lines)
    if not found:
        return None
    header, separator = found
    rows = list(rows_below(header, separator, builder.lines))
    parts = side_by_side(header, rows, separator, builder.lines)
    columns = complete(read_header(parts[0].header.cells), parts[0].rows, is_card)
    if not columns.names and columns.known > 1:
        raise UnreadableListError(Cause.NO_NAME_COLUMN, header.line)
    if not columns.names or not _fits(columns, parts[0].rows, is_card):
        return None  # "Name,Burn" is a detail above a text list
    section = _read_above(builder, header.line, is_card, is_misspelt)
    for block, part in enumerate(parts):
        table = _Table(builder, is_card, block, part.section or (None if parts[1:] else section))
        table.read(part.header, part.rows)
    if len(parts) == 1:
        _split_at_empty_row(builder, [row.line for row in rows if not any(row.cells)])
    builder.note_the_rest()
    return builder.close("csv")


def _fits(columns: Columns, rows: list[Row], is_card: NameTest) -> bool:
    """Say whether the rows bear out a header, which they must if it names few columns."""
    filled = [row for row in rows if any(row.cells)]
    split = [row for row in filled if len(row.cells) > 1]
    if columns.known > 2 or any(is_card(row[columns.names[0]]) for row in split):
        return True
    counted = any(is_number(row[columns.count]) for row in split)
    return columns.known == 2 and (counted or not filled or len(split) * 2 > len(filled))


def _read_above(
    builder: DecklistBuilder, header_line: int, is_card: NameTest, is_misspelt: NameTest
) -> Section | None:
    """Read the lines above the header: titles and details, but perhaps a heading or a card."""
    section: Section | None = None
    for number, line in enumerate(builder.lines[: header_line - 1], 1):
        reading = read_line(line, is_card)
        if isinstance(reading, Heading) and reading.section is not Zone.COMMANDER:
            section = reading.section or section
        elif isinstance(reading, Cards):
            for card in reading.cards:
                counted = card.place is CountPlace.BEFORE
                if card.section or (counted and (is_card(card.name) or is_misspelt(card.name))):
                    builder.card(number, card.count, card.name, card.section or section)
        if isinstance(reading, Heading) and number == header_line - 1:
            section = reading.section
    return section


def _split_at_empty_row(builder: DecklistBuilder, empty_lines: list[int]) -> None:
    """An empty row means nothing, unless it parts a whole deck from what fits a sideboard."""
    entries = builder.entries
    if any(entry.zone for entry in entries):
        return
    total, above, empty = sum(entry.quantity for entry in entries), 0, set(empty_lines)
    for index, (entry, _) in enumerate(pairwise(entries), 1):
        above += entry.quantity
        if entry.line + 1 in empty and above in _DECK_SIZES and total - above <= _SIDEBOARD_SIZE:
            entries[index:] = [replace(below, block=1) for below in entries[index:]]
            return


class _Table:
    def __init__(
        self, builder: DecklistBuilder, is_card: NameTest, block: int, section: Section | None
    ) -> None:
        self._builder = builder
        self._is_card = is_card
        self._block = block
        self._section = section

    def read(self, header: Row, rows: list[Row]) -> None:
        """Read the rows. A further header among them starts a further table."""
        starts = [index for index, row in enumerate(rows) if self._is_new_header(row)]
        for start, end in pairwise([-1, *starts, len(rows)]):
            self._read_under(rows[start] if start >= 0 else header, rows[start + 1 : end])

    def _is_new_header(self, row: Row) -> bool:
        if not is_header(row.cells):
            return False
        columns = read_header(row.cells)
        return bool(columns.names) and columns.known > 1 and not any(map(self._is_card, row.cells))

    def _read_under(self, header: Row, rows: list[Row]) -> None:
        self._builder.note(header.line, LineKind.HEADING)
        columns = complete(read_header(header.cells), rows, self._is_card)
        self._remark_on(columns, rows)
        for row in rows:
            unsplit = not row.cells and self._builder.lines[row.line - 1].strip()
            if unsplit or any(len(row[column]) > MAX_LINE_LENGTH for column in columns.names):
                self._builder.fault(row.line, Fault.MALFORMED)
            elif any(row.cells):
                self._read_row(self._with_whole_name(row, columns), columns)

    def _remark_on(self, columns: Columns, rows: list[Row]) -> None:
        if columns.is_collection:
            self._builder.remark(Remark.COLLECTION)
        cards = [row for row in rows if any(self._is_card(row[name]) for name in columns.names)]
        if len({key_of(row[columns.deck]) for row in cards} - {""}) > 1:
            self._builder.remark(Remark.SEVERAL_DECKS)
        if (
            columns.count is None
            and columns.played is None
            and not columns.counts_by_section
            and cards
        ):
            numeric = (all(is_number(row[column]) for row in cards) for column in columns.unknown)
            if any(numeric):
                self._builder.remark(Remark.NO_COUNT_COLUMN)

    def _with_whole_name(self, row: Row, columns: Columns) -> Row:
        """Return the row, with a name that was cut at an unquoted comma made whole."""
        for at in columns.names[:1]:
            for length in (3, 2):
                parts = row.cells[at : at + length]
                surplus = len(row.cells) - columns.width >= length - 1 or not self._is_card(row[at])
                if surplus and len(parts) == length and all(parts) and not is_number(parts[-1]):
                    name = ", ".join(parts)
                    if self._is_card(name):
                        return Row(row.line, [*row.cells[:at], name, *row.cells[at + length :]])
        return row

    def _read_row(self, row: Row, columns: Columns) -> None:
        names = [row[column] for column in columns.names if row[column]]
        name = next(filter(self._is_card, names), names[0] if names else "")
        if self._read_label(row, name, columns):
            return
        card = self._card(row, name, columns)
        if columns.played is not None:
            self._read_played(row, card.name, columns)
            return
        if columns.counts_by_section and not self._read_section_counts(row, card, columns):
            return
        section = _section_of(row, columns)
        if isinstance(section, Fault):
            self._builder.fault(row.line, section)
        else:
            section = section or card.section or self._section
            self._builder.card(row.line, card.count, card.name, section, self._block)

    def _read_played(self, row: Row, name: str, columns: Columns) -> None:
        """The copies played are the deck, and the rest of those opened are the sideboard."""
        opened, cell = read_count(row[columns.count].strip("-") or "0"), row[columns.played]
        played = read_count(cell)
        if played is Fault.BAD_COUNT and (flag := vocabulary.read_flag(cell)) is not None:
            played = opened if flag else 0
        if isinstance(played, Fault):
            self._builder.fault(row.line, played)
        elif isinstance(opened, Fault):
            self._builder.fault(row.line, opened)
        elif played > opened and row[columns.count] and key_of(name) not in vocabulary.BASIC_LANDS:
            self._builder.fault(row.line, Fault.MORE_PLAYED_THAN_OPENED)
        else:
            if played or not opened:
                self._builder.card(row.line, played, name, Zone.MAIN, self._block)
            if opened > played:
                self._builder.card(row.line, opened - played, name, Zone.SIDEBOARD, self._block)

    def _read_label(self, row: Row, name: str, columns: Columns) -> bool:
        """Deal with a row that is a heading, a total or a remark, and say whether it was one."""
        words = [cell[:MAX_LINE_LENGTH] for cell in row.cells if cell and not is_number(cell)]
        counted = bool(row[columns.count]) and is_number(row[columns.count])
        heading = read_heading(words[0]) if len(words) == 1 else None
        if heading and not (self._is_card(name) and (counted or heading.may_be_card)):
            if heading.section and counted and (heading.may_be_card or not name):
                return False  # "20,Planes" is a misspelt card, and "2,,main" lacks its name
            ended = self._section in (Zone.COMMANDER, Zone.COMPANION)
            self._section = heading.section or (None if ended else self._section)
            self._builder.note(row.line, LineKind.HEADING)
            return True
        if any(map(self._is_card, words)) or not words:
            return False
        is_total = vocabulary.is_total(words_of(words[0])) and name in ("", words[0])
        is_remark = words[0].startswith(("//", "#", "```")) and words[0] == row[0] and not row[1]
        return is_total or is_remark or not any(map(str.isalnum, "".join(row.cells)))

    def _card(self, row: Row, name: str, columns: Columns) -> CardLine:
        if columns.count is None and not columns.counts_by_section:
            card = read_card(name, self._is_card)  # the cell may hold "4 Shock"
            if self._is_card(card.name) or card.place is CountPlace.BEFORE:
                return card
        bare = undecorate(name, self._is_card)
        count = 1 if columns.count is None else read_count(row[columns.count])
        return CardLine(count, bare.name, section=bare.section)

    def _read_section_counts(self, row: Row, card: CardLine, columns: Columns) -> bool:
        """Read columns such as "Main" and "Side"; say whether the count column is still to read."""
        counts = {column: row[column] for column in columns.counts_by_section if row[column]}
        for column, count in counts.items():
            section = columns.counts_by_section[column]
            self._builder.card(row.line, read_count(count), card.name, section, self._block)
        if Zone.MAIN not in columns.counts_by_section.values() and row[columns.count]:
            return True
        if not counts:
            self._builder.fault(row.line, Fault.BAD_COUNT)
        return False


def _section_of(row: Row, columns: Columns) -> Section | Fault | None:
    """Return the section that a row's cells name. Any other section outranks the main deck."""
    found = [section_in_cell(row[column]) for column in columns.zones if row[column]]
    for column, section in columns.sections.items():
        flag = vocabulary.read_flag(row[column]) if row[column].upper() != "S" else None
        if flag is None:
            found.append(section_in_cell(row[column]))
        elif flag or (section in (Zone.MAIN, Zone.SIDEBOARD) and row[column]):
            other = Zone.SIDEBOARD if section is Zone.MAIN else Zone.MAIN
            found.append(section if flag else other)
    if None in found:
        return Fault.UNKNOWN_ZONE
    for column in columns.categories:
        found += [vocabulary.SECTIONS.get(key_of(label)) for label in row[column].split(",")]
    elsewhere = (section for section in found if section not in (None, Zone.MAIN))
    return next(elsewhere, Zone.MAIN if Zone.MAIN in found else None)
