"""The text of a PDF as a list: our own registration sheet, or any other that has text."""

import io
import re
from typing import Any

from pypdf import PageObject, PdfReader

from cards.decklists.headings import read_heading
from cards.decklists.model import MAX_LINE_LENGTH, Cause, UnreadableListError, Zone

MAX_PAGES = 20
MAX_DRAWING_BYTES = 1_000_000

# Our sheet's own words, in each language that has ever printed one.
SHEET_TITLES = ("Deck registration sheet", "Ficha de registro de deck", "Decklistenformular")
_CONTINUED = re.compile(r" \(\w+\)$")
_PAGE_ONE = re.compile(r"1 / \d+")
_COUNTED = re.compile(r"(?:SB: ?)?\d{1,3}x? +\D")
# The sheet's rows lie between its boxes, this many points from the top and the bottom of a page.
_HEAD, _FOOT = 116, 76


def pdf_text(data: bytes) -> str:
    """Raises `UnreadableListError`."""
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        drawn = 0
        for number, page in enumerate(pages, 1):
            contents = page.get_contents()
            drawn += 0 if contents is None else len(contents.get_data())
            if number > MAX_PAGES or drawn > MAX_DRAWING_BYTES:
                raise UnreadableListError(Cause.SEVERAL_LISTS)
        read = [_read_page(page) for page in pages]
    except UnreadableListError:
        raise
    except Exception as error:  # pypdf lets many kinds of error through from a damaged file
        raise UnreadableListError(Cause.BROKEN_PDF) from error
    lines = [line.strip() for text, _ in read for line in text.replace("\0", "").splitlines()]
    if not any(lines):
        raise UnreadableListError(Cause.PDF_WITHOUT_TEXT)
    if not (lines[0].startswith(SHEET_TITLES) and "\n".join(lines).count(" / ") >= len(read)):
        return _any_list(lines)
    if sum(bool(_PAGE_ONE.search(text.replace("\n", " ")[-400:])) for text, _ in read) > 1:
        raise UnreadableListError(Cause.SEVERAL_LISTS)
    return _our_sheet([row.strip() for _, body in read for row in body.splitlines() if row.strip()])


def _read_page(page: PageObject) -> tuple[str, str]:
    """All its text, and the part where our sheet has its rows."""
    body: list[str] = []
    top = float(page.mediabox.height) - _HEAD

    def add(text: str, outer: list[float], inner: list[float], font: Any, size: float) -> None:
        if not text.strip() or _FOOT < inner[5] * outer[3] + outer[5] < top:
            body.append(text)

    return page.extract_text(visitor_text=add), "".join(body)


def _our_sheet(rows: list[str]) -> str:
    lines = []
    for row in rows:
        if row[0].isdigit():
            lines.append(row.removesuffix(" (?)"))
        elif row.startswith("? "):  # a line that could not be read, as it was typed
            lines.append(row[2:])
        elif not _CONTINUED.search(row) or row[-2].isdigit():
            lines += ["", row if read_heading(row[:MAX_LINE_LENGTH]) else f"// {row}"]
    return "\n".join(_with_companion_in_sideboard(lines)).lstrip() + "\n"


def _with_companion_in_sideboard(lines: list[str]) -> list[str]:
    """A reader takes one sideboard copy for the companion itself, which the sheet lists apart."""
    zone, companions, result = None, set(), []
    for line in lines:
        count, _, name = line.partition(" ")
        if not count.isdecimal():
            zone = (heading := read_heading(line[:MAX_LINE_LENGTH])) and heading.section
        elif zone is Zone.COMPANION:
            companions.add(name)
        elif zone is Zone.SIDEBOARD and name in companions:
            result.append(f"1 {name}")
        result.append(line)
    return result


def _any_list(lines: list[str]) -> str:
    """In a list with counts, a page's other words stay in view as comments."""
    if sum(bool(_COUNTED.match(line)) for line in lines) * 2 > sum(map(bool, lines)):
        lines = [line if _belongs(line) else f"// {line}" for line in lines]
    return "\n".join(lines) + "\n"


def _belongs(line: str) -> bool:
    is_heading = read_heading(line[:MAX_LINE_LENGTH].partition(":")[0]) is not None
    return not line or is_heading or bool(_COUNTED.match(line))
