"""Checks a text against the limits, and chooses its reader by its content."""

import re

from msgspec.structs import replace

from cards.decklists.addresses import address_in
from cards.decklists.builder import DecklistBuilder
from cards.decklists.lines.card_lines import read_plain_lines
from cards.decklists.model import (
    MAX_BYTES,
    MAX_LINE_LENGTH,
    MAX_LINES,
    Cause,
    Decklist,
    NameTest,
    PointsLookup,
    Remark,
    UnreadableListError,
)
from cards.decklists.structured.json_decks import read_json
from cards.decklists.structured.xml_decks import read_xml
from cards.decklists.tables.reader import read_table
from cards.decklists.tables.spreadsheets import SHEET_NOT_READ
from cards.decklists.text.reader import read_text

# Scryfall's JSON spends some thirty lines on a card.
MAX_JSON_LINES = 4 * MAX_LINES

_XML = re.compile(r"<(?:[?!]|[\w:]*deck\b|html\b|[\w:.-]++(?:\s++[\w:.-]++=|/?>\s*+<))", re.I)
_JSON = re.compile(r"""\{\s*+(?:["'}“/]|\w++\s*+:|\Z)|\[\s*+(?:[{"]|\]\s*+\Z|\[\s*+[\d"\[])""")
_PASTED_FILES = {"%PDF-": Cause.PDF, "{\\rtf": Cause.DOCUMENT}
_MOST_LINES_ABOVE_MARKUP = 4


def read_list(
    text: str,
    is_card: NameTest,
    is_misspelt: NameTest = lambda _: False,
    points_of: PointsLookup | None = None,
) -> Decklist:
    """Read a list in any format that we know. Raises `UnreadableListError`.

    `is_card` knows the names of cards. `is_misspelt` says whether a text is a typo of one,
    which keeps a line at the top from being taken for the title. `points_of` is for formats with
    a points list, whose players write "Sol Ring (4)" for one copy.
    """
    text = _checked(text).rstrip()
    builder = DecklistBuilder(text.split("\n", MAX_JSON_LINES), is_card)
    if len(builder.lines) > MAX_LINES and len(builder.lines) > _most_lines(text):
        raise UnreadableListError(Cause.TOO_MANY_LINES)
    if all(read_plain_lines(builder.lines[:2])):
        decklist = read_text(builder, is_card, is_misspelt, points_of)
    elif (site := address_in(text)) and not _XML.match(text.lstrip()):
        raise UnreadableListError(site)
    else:
        decklist = (
            _read_markup(builder, is_card)
            or read_table(builder, is_card, is_misspelt)
            or read_text(builder, is_card, is_misspelt, points_of)
        )
    if SHEET_NOT_READ in text:
        return replace(decklist, remarks=(*decklist.remarks, Remark.SHEETS_NOT_READ))
    return decklist


def _checked(text: str) -> str:
    """Check that this is text within the limit. Return it with LF line ends and no BOM."""
    if len(text) > MAX_BYTES:
        raise UnreadableListError(Cause.TOO_LARGE)
    try:
        size = len(text.encode())
    except UnicodeEncodeError as error:  # a lone surrogate
        raise UnreadableListError(Cause.BINARY) from error
    if size > MAX_BYTES:
        raise UnreadableListError(Cause.TOO_LARGE)
    if cause := _PASTED_FILES.get(text[:5]):
        raise UnreadableListError(cause)
    if "\0" in text:
        raise UnreadableListError(Cause.BINARY)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _most_lines(text: str) -> int:
    return MAX_JSON_LINES if _JSON.match(text.lstrip()) else MAX_LINES


def _read_markup(builder: DecklistBuilder, is_card: NameTest) -> Decklist | None:
    """Read XML or JSON, which may stand under a title or in a chat's code fence."""
    lines = ["" if line.startswith("```") else line for line in builder.lines]
    filled = [index for index, line in enumerate(lines) if line.strip()]
    for index in filled[:_MOST_LINES_ABOVE_MARKUP]:
        first = lines[index].lstrip()[0]
        if first.isdigit() or is_card(lines[index][:MAX_LINE_LENGTH]):
            break
        if first in "<{[":
            body = "\n".join(lines[index:]).lstrip()
            if _XML.match(body):
                return read_xml("\n" * index + body, builder, is_card)
            if _JSON.match(body):
                return read_json("\n" * index + body, builder, is_card)
    return None
