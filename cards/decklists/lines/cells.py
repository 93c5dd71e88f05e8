"""Splits a line into cells, and keeps a spreadsheet from running a cell as a formula."""

import csv
import re

from cards.decklists.typography import one_line

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


# A spreadsheet that splits at semicolons or tabs ignores our quotes, and starts a cell here.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[ "]*+[=+\-@＝＋－＠])""")


def escape_cell(text: str) -> str:
    """Return the text, with an apostrophe wherever a spreadsheet would take it for a formula."""
    text = _INNER_FORMULA.sub("'", text)
    if text.startswith(("\t", "\r", "\n")) or text.lstrip().startswith(_FORMULA_SIGNS):
        return "'" + text
    return text


def split_cells(row: str, separator: str, *, strict: bool = False) -> list[str]:
    """Return the tidied cells of a row, or none if its quotes or its size make no sense."""
    try:
        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True, strict=strict))
    except csv.Error:
        return []
    return [_unescape(one_line(cell)) if cell else "" for cell in cells]


def _unescape(cell: str) -> str:
    cell = re.sub(r""";'(?=[ "]*+[=+\-@])""", ";", cell)
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_SIGNS) else cell
