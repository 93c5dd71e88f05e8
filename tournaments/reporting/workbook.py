"""A table as an Excel workbook, in which text stays text whatever it looks like."""

import io
import re
from collections.abc import Iterable, Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_LONGEST_CELL = 32_767
_COLUMN_WIDTH = 18
# What XML cannot hold is written as _xHHHH_, and so is an underscore that would read as that.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_workbook(heading: Sequence[str], rows: Iterable[Sequence[str | int]]) -> bytes:
    """A text too long for a cell is cut short, but in the last column it runs on to the right."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    for number in range(1, len(heading) + 1):
        sheet.column_dimensions[get_column_letter(number)].width = _COLUMN_WIDTH

    def cells(value: str | int) -> list[object]:
        if isinstance(value, int):
            return [value]
        text = _NEEDS_ESCAPE.sub(lambda sign: f"_x{ord(sign[0]):04X}_", value.replace("\r\n", "\n"))
        parts = [
            WriteOnlyCell(sheet, text[start : start + _LONGEST_CELL])
            for start in range(0, len(text) or 1, _LONGEST_CELL)
        ]
        for part in parts:
            part.data_type = "s"
        return list(parts)

    sheet.append(heading)
    for *first, last in rows:
        sheet.append([cells(value)[0] for value in first] + cells(last))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
