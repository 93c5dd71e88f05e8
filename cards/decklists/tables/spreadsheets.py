"""Turns a spreadsheet into tab-separated text, with one row on each line."""

from cards.decklists.counts import is_number
from cards.decklists.lines.headings import read_heading
from cards.decklists.model import MAX_LINE_LENGTH, Cause, UnreadableListError, Zone
from cards.decklists.tables.rows import is_header
from cards.decklists.tables.workbooks import Sheet, read_workbook
from cards.decklists.typography import one_line

# This stands in the text for a sheet that was left out, so that the report can say so.
SHEET_NOT_READ = "// Sheet not read: "
_ROWS_TO_JUDGE_BY = 30


def spreadsheet_text(data: bytes) -> str:
    """Return the sheet that holds the list, and any that are named after a section of it."""
    sheets = [sheet for sheet in read_workbook(data) if sheet.rows]
    if not sheets:
        raise UnreadableListError(Cause.EMPTY)
    if len(sheets) == 1:
        return _text_of(sheets[0])
    headings = [read_heading(_name_of(sheet)) for sheet in sheets]
    named = [sheet for sheet, heading in zip(sheets, headings, strict=True) if heading]
    others = [sheet for sheet, heading in zip(sheets, headings, strict=True) if not heading]
    parts = [f"{_name_of(sheet)}\n{_text_of(sheet)}" for sheet in named]
    has_main = any(heading and heading.section in (None, Zone.MAIN) for heading in headings)
    if others and not has_main:
        first = max(others, key=_likeness_to_list)
        others = [sheet for sheet in others if sheet is not first]
        parts.insert(0, _text_of(first))
    return "".join(parts + [f"{SHEET_NOT_READ}{_name_of(sheet)}\n" for sheet in others])


def _likeness_to_list(sheet: Sheet) -> tuple[bool, bool]:
    rows = sheet.rows[:_ROWS_TO_JUDGE_BY]
    first_words = (cell.partition(" ")[0] for row in rows for cell in row)
    return any(map(is_header, rows)), sum(map(is_number, first_words)) > 1


def _name_of(sheet: Sheet) -> str:
    return one_line(sheet.name[:MAX_LINE_LENGTH])


def _text_of(sheet: Sheet) -> str:
    return "".join(_line_of(row) + "\n" for row in sheet.rows)


def _line_of(row: list[str]) -> str:
    if len(row) == 1:  # one cell may hold a whole pasted list
        return "\n".join(map(one_line, row[0].splitlines()))
    cells = map(one_line, row)
    return "\t".join('"{}"'.format(c.replace('"', '""')) if '"' in c else c for c in cells)
