"""Turns a PDF into a text list, whether it is our registration sheet or any other with text."""

import re

from cards.decklists.lines.headings import read_heading
from cards.decklists.model import MAX_LINE_LENGTH, Cause, UnreadableListError, Zone
from foundation.outside.child import ChildFailedError, Limits, run_in_child

_LIMITS = Limits(cpu_seconds=3, memory_bytes=200 * 2**20, wall_seconds=30)

# These are our sheet's titles, in each language that has ever printed one.
SHEET_TITLES = (
    "Deck registration sheet",
    "Ficha de registro de deck",
    "Decklistenformular",
    "Hoja de registro de mazo",
    "Feuille d’enregistrement de deck",
    "Modulo di registrazione del mazzo",
    "デッキ登録用紙",
)
_CONTINUED = re.compile(r"(?: \(|（)\w+[)）]$")
_PAGE_ONE = re.compile(r"1 / \d+")
_COUNTED = re.compile(r"^\W{0,3}(?:SB:? ?)?\d{1,3}x? +\D| [x×] ?\d{1,3}$")


def pdf_text(data: bytes) -> str:
    """Return the list in a PDF as text. Raises `UnreadableListError`."""
    read = _pages(data)
    lines = [line.strip() for text, _ in read for line in text.replace("\0", "").splitlines()]
    if not any(lines):
        raise UnreadableListError(Cause.PDF_WITHOUT_TEXT)
    if not (lines[0].startswith(SHEET_TITLES) and "\n".join(lines).count(" / ") >= len(read)):
        return _any_list(lines)
    if sum(bool(_PAGE_ONE.search(text.replace("\n", " ")[-400:])) for text, _ in read) > 1:
        raise UnreadableListError(Cause.SEVERAL_LISTS)
    return _our_sheet([row.strip() for _, body in read for row in body.splitlines() if row.strip()])


def _pages(data: bytes) -> list[list[str]]:
    """Return each page's text, and the part where our sheet has its rows."""
    try:
        pages: list[list[str]] | str = run_in_child(
            "cards.decklists.pdf.pages:read_pages", data, limits=_LIMITS
        )
    except ChildFailedError as error:
        raise UnreadableListError(Cause.COSTLY_PDF) from error
    if isinstance(pages, str):
        raise UnreadableListError(Cause(pages))
    return pages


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
    """Words above a list with counts become comments. Further down, any line may be a card."""
    if sum(bool(_COUNTED.search(line)) for line in lines) * 2 > sum(map(bool, lines)):
        start = next(at for at, line in enumerate(lines) if _belongs(line))
        lines = [*(line and f"// {line}" for line in lines[:start]), *lines[start:]]
    return "\n".join(lines) + "\n"


def _belongs(line: str) -> bool:
    is_heading = read_heading(line[:MAX_LINE_LENGTH].partition(":")[0]) is not None
    return bool(line) and (is_heading or bool(_COUNTED.search(line)))
