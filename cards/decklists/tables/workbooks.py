"""Reads the cells of .xlsx and .ods files.

Both formats can place a cell a million rows down in a few bytes. Spreadsheet libraries then
allocate the whole rectangle, so the sheets are read here, with every dimension bounded.
"""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from posixpath import join, normpath
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from msgspec import Struct

from cards.decklists.model import MAX_BYTES, MAX_LINES, Cause, UnreadableListError

MAX_UNPACKED_BYTES = 10 * MAX_BYTES
_MOST_TAGS = 400_000
_MOST_COLUMNS = 200
_MOST_SHEETS = 50
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_DAMAGE = (BadZipFile, zlib.error, EOFError, ParseError, LookupError, ValueError, RuntimeError)


class Sheet(Struct, frozen=True):
    name: str
    rows: list[list[str]]


def read_workbook(data: bytes) -> list[Sheet]:
    """Return the visible sheets of a zip file that is a spreadsheet.

    Raises `UnreadableListError`.
    """
    try:
        with ZipFile(BytesIO(data)) as archive:
            return _Workbook(archive).sheets()
    except UnreadableListError:
        raise
    except DefusedXmlException as error:
        raise UnreadableListError(Cause.XML_ENTITIES) from error
    except _DAMAGE as error:
        raise UnreadableListError(Cause.BROKEN_SPREADSHEET) from error


class _Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._bytes_left = MAX_UNPACKED_BYTES
        self._tags_left = _MOST_TAGS
        self._text_left = MAX_BYTES

    def sheets(self) -> list[Sheet]:
        if sum(part.file_size for part in self._archive.infolist()) > MAX_UNPACKED_BYTES:
            raise UnreadableListError(Cause.ZIP_BOMB)
        parts = self._archive.namelist()
        if "xl/workbook.xml" in parts:
            return list(self._xlsx_sheets())
        if "content.xml" in parts:
            body = self._xml("content.xml").find("{*}body/{*}spreadsheet")
            if body is not None:
                return list(map(self._ods_sheet, body.findall("{*}table")[:_MOST_SHEETS]))
        is_document = "word/document.xml" in parts or "content.xml" in parts
        raise UnreadableListError(Cause.DOCUMENT if is_document else Cause.ARCHIVE)

    def _xml(self, name: str) -> Element:
        # Other methods unpack a whole block at once, whatever size the archive claims.
        if self._archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise UnreadableListError(Cause.BROKEN_SPREADSHEET)
        with self._archive.open(name) as part:
            content = part.read(self._bytes_left + 1)
        self._bytes_left -= len(content)
        self._tags_left -= content.count(b"<")
        if self._bytes_left < 0 or self._tags_left < 0:
            raise UnreadableListError(Cause.ZIP_BOMB)
        return fromstring(content)

    def _xlsx_sheets(self) -> Iterator[Sheet]:
        paths, strings = {}, []
        for link in self._xml("xl/_rels/workbook.xml.rels"):
            paths[link.get("Id")] = normpath(join("/xl", link.attrib["Target"])).lstrip("/")
            if link.get("Type", "").endswith("/sharedStrings"):
                strings = list(map(_xlsx_string, self._xml(paths[link.get("Id")])))
        for sheet in self._xml("xl/workbook.xml").findall("{*}sheets/{*}sheet")[:_MOST_SHEETS]:
            if sheet.get("state", "visible") == "visible":
                links = [value for key, value in sheet.items() if key.endswith("}id")]
                rows: list[list[str]] = []
                number = 0
                for row in self._xml(paths[links[0]]).iterfind("{*}sheetData/{*}row"):
                    number = int(row.get("r", number + 1))
                    self._put(rows, number, _xlsx_cells(row, strings))
                yield Sheet(sheet.get("name", ""), rows)

    def _ods_sheet(self, table: Element) -> Sheet:
        rows: list[list[str]] = []
        number = 1
        for row in table.iter(f"{_ODS_TABLE}table-row"):
            times = max(1, int(row.get(f"{_ODS_TABLE}number-rows-repeated", 1)))
            if cells := _ods_cells(row):
                for repeat in range(times):
                    self._put(rows, number + repeat, cells)
            number += times
        return Sheet(table.get(f"{_ODS_TABLE}name", ""), rows)

    def _put(self, rows: list[list[str]], number: int, cells: dict[int, str]) -> None:
        """Add a row under its own number, so that line numbers match the spreadsheet's."""
        if not cells:
            return
        if number > MAX_LINES:
            raise UnreadableListError(Cause.TOO_MANY_LINES)
        width = max(cells) + 1
        self._text_left -= width + sum(map(len, cells.values()))
        if width > _MOST_COLUMNS or self._text_left < 0:
            raise UnreadableListError(Cause.TOO_LARGE)
        rows.extend([] for _ in range(number - 1 - len(rows)))
        rows.append([cells.get(column, "") for column in range(width)])


def _xlsx_cells(row: Element, strings: list[str]) -> dict[int, str]:
    cells, column = {}, -1
    for cell in row.iterfind("{*}c"):
        letters = re.match("[A-Z]{1,3}", cell.get("r", ""))
        column = _column_index(letters[0]) if letters else column + 1
        value, inline = cell.findtext("{*}v", ""), cell.find("{*}is")
        if inline is not None:
            value = _xlsx_string(inline)
        elif value and cell.get("t") == "s":
            value = strings[int(value)]
        elif value and cell.get("t") == "b":
            value = "TRUE" if value == "1" else "FALSE"
        elif not value and cell.find("{*}f") is not None:
            value = "=" + cell.findtext("{*}f", "")  # never calculated; not the same as empty
        if value and not value.isspace():
            cells[column] = value
    return cells


def _column_index(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def _xlsx_string(string: Element) -> str:
    """Return a string's text, less the reading aids that Japanese Excel adds."""
    runs = string.findall("{*}t") + string.findall("{*}r/{*}t")
    return "".join(run.text or "" for run in runs).replace("_x000D_", "")


def _ods_cells(row: Element) -> dict[int, str]:
    cells: dict[int, str] = {}
    column = 0
    for cell in row:
        times = max(1, int(cell.get(f"{_ODS_TABLE}number-columns-repeated", 1)))
        shown = "\n".join(map(_ods_text, cell.iterfind("{*}p")))
        value = cell.get(f"{_ODS_OFFICE}value") or shown or cell.get(f"{_ODS_OFFICE}boolean-value")
        if value and not value.isspace():
            if column + times > _MOST_COLUMNS:
                raise UnreadableListError(Cause.TOO_LARGE)
            cells.update(dict.fromkeys(range(column, column + times), value))
        column += times
    return cells


def _ods_text(paragraph: Element) -> str:
    for space in paragraph.iterfind(".//{*}s"):
        space.text = " "
    return "".join(paragraph.itertext())
