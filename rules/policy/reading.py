"""Reads a tournament document from Wizards' PDF, or from the text that was extracted from it."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from rules.citations import Book
from rules.comprehensive.parsing import MAX_BYTES, RulesError, decode
from rules.policy.document import Document
from rules.policy.numbered import numbered_sections
from rules.policy.paragraphs import tidy_lines
from rules.policy.pdf import is_pdf, pdf_text
from rules.policy.regular import regular_sections

# The longest document has some 140,000 characters.
MAX_CHARACTERS = 1_000_000

_TITLES = {
    Book.TOURNAMENT: re.compile(r"magic\b.{0,20}\btournament rules", re.I),
    Book.INFRACTIONS: re.compile(r"(?:magic\b.{0,20})?infraction procedure guide", re.I),
    Book.REGULAR: re.compile(r"judging at regular\b.{0,40}", re.I),
}
_DATE = re.compile(r"(?:Effective|Updated):? ([a-z]+) ([0-9]{1,2})[a-z]{0,2},? ([0-9]{4})", re.I)
# The title and the date are among the first lines.
_OPENING_LINES = 12
_OPENING_CHARACTERS = 2000
_COLOPHON = "All trademarks are property of"
_COLOPHON_LINES = 10
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\xad\ud800-\udfff]")


def is_document(data: bytes) -> bool:
    """Tells whether a file is for this reader, and not for that of the Comprehensive Rules."""
    return is_pdf(data) or _book(tidy_lines(decode(data)[:_OPENING_CHARACTERS])) is not None


def read_document(data: bytes) -> Document:
    """Reads a whole document, or raises `RulesError`."""
    if len(data) > MAX_BYTES:
        raise RulesError("The file is far larger than a tournament document.")
    text = pdf_text(data) if is_pdf(data) else decode(data)
    if len(text) > MAX_CHARACTERS:
        raise RulesError("The file is far longer than a tournament document.")
    lines = tidy_lines(_UNPRINTABLE.sub("", text))
    book = _book(lines)
    if book is None:
        raise RulesError(
            "The file is not the English Magic Tournament Rules, Infraction Procedure Guide or "
            "Judging at Regular REL. For the Comprehensive Rules, use the TXT version."
        )
    effective, start = _date(lines)
    body = _without_colophon(lines[start:])
    sections = regular_sections(body) if book is Book.REGULAR else numbered_sections(body)
    return Document(book, effective, tuple(sections))


def _book(lines: Sequence[str]) -> Book | None:
    for line in lines[:_OPENING_LINES]:
        for book, title in _TITLES.items():
            if title.fullmatch(line):
                return book
    return None


def _date(lines: Sequence[str]) -> tuple[date, int]:
    """Returns the edition's date, and the line after it."""
    for at, line in enumerate(lines[:_OPENING_LINES]):
        if match := _DATE.match(line):
            written = f"{match[1][:3]} {match[2]} {match[3]} +0000"
            try:
                return datetime.strptime(written, "%b %d %Y %z").date(), at + 1
            except ValueError as error:
                raise RulesError(f'"{match[0]}" does not give a date.') from error
    raise RulesError('The file lacks its date, the line "Effective …" or "Updated …" on page 1.')


def _without_colophon(lines: Sequence[str]) -> Sequence[str]:
    for at in range(max(0, len(lines) - _COLOPHON_LINES), len(lines)):
        if lines[at].startswith(_COLOPHON):
            return lines[:at]
    return lines
