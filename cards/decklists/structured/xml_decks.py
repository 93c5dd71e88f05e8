"""Reads the XML files of Magic Online (.dek), Cockatrice (.cod) and OCTGN (.o8d).

People edit these by hand, so they are scanned tag by tag: an error spoils its own line and not the
file. The scanner expands no declared entity, and a real parser only says whether there was one.
"""

import re
from collections.abc import Iterator
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler

from defusedxml import DefusedXmlException, sax
from msgspec import Struct

from cards.decklists import vocabulary
from cards.decklists.builder import DecklistBuilder
from cards.decklists.counts import read_count
from cards.decklists.lines.decorations import without_printing
from cards.decklists.model import (
    Cause,
    Decklist,
    Fault,
    LineKind,
    NameTest,
    Reason,
    Remark,
    Section,
    UnreadableListError,
    Zone,
)
from cards.decklists.typography import one_line

MTGO_COMMANDER = "16777728"

_OCTGN_MAGIC = "a6c8d2e8-7cd8-11dd-8f94-e62b56d89593"
_OCTGN_GAMES = (_OCTGN_MAGIC, "bb784fc6-fe21-4603-90d7-82c049908a74")  # and Duel Masters
_PIECE = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[(?P<cdata>.*?)(?:\]\]>|\Z)|<[?!][^<>]*>?"
    r"|<(?P<end>/?)(?P<tag>[\w:.-]*)(?P<inside>[^<>]*)>?|(?P<text>[^<]+)",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<![\w:.-])([\w:.-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)')""")
_CURLY_ATTRIBUTE = re.compile(r'=[“”„]([^“”„"=]*)[“”"]')
_MOST_PIECES = 50_000
_ROOTS = ("deck", "cockatrice_deck")
_CARDS = ("card", "cards")
_ZONES = ("zone", "section")
_COUNTS = ("quantity", "number", "qty", "count")


class _Tag(Struct):
    line: int
    name: str  # starts with a slash if the tag closes an element
    attributes: dict[str, str]
    is_empty: bool
    is_damaged: bool
    text: str = ""  # up to the next tag
    text_line: int = 0


def read_xml(text: str, builder: DecklistBuilder, is_card: NameTest = lambda _: False) -> Decklist:
    if "<!ENTITY" in text:
        raise UnreadableListError(Cause.XML_ENTITIES)
    tags, error_line = list(_tags(text)), _line_of_error(text)
    root = tags[0] if tags else None
    if not root or root.name not in _ROOTS:
        if error_line and not (root and root.name == "html"):
            raise UnreadableListError(Cause.BROKEN_XML, error_line)
        raise UnreadableListError(Cause.NOT_A_DECK)
    if root.attributes.get("game", _OCTGN_MAGIC).lower() not in _OCTGN_GAMES:
        raise UnreadableListError(Cause.NOT_A_DECK)
    if error_line and not any(tag.name == f"/{root.name}" for tag in tags):
        raise UnreadableListError(
            Cause.BROKEN_XML, error_line
        )  # cut short, so cards may be missing
    _read_tags(tags, builder)
    builder.entries[:] = [without_printing(entry, is_card) for entry in builder.entries]
    if error_line:
        if not builder.entries:
            raise UnreadableListError(Cause.BROKEN_XML, error_line)
        builder.remark(Remark.RECOVERED)
    for line, value in _values(text):
        builder.skip(line, value, Reason.FIELD)
    builder.note_the_rest()
    if root.name == "cockatrice_deck":
        return builder.close("cockatrice", is_markup=True)
    return builder.close("octgn" if "game" in root.attributes else "dek", is_markup=True)


def _read_tags(tags: list[_Tag], builder: DecklistBuilder) -> None:
    has_zones = any(tag.name in _ZONES for tag in tags)
    no_zone = None if has_zones else Zone.MAIN
    section: Section | None = no_zone
    for tag in tags:
        if tag.name in _ZONES:
            section = vocabulary.section_named(tag.attributes.get("name", ""))
            builder.note(tag.line, LineKind.HEADING)
        elif tag.name.removeprefix("/") in _ZONES:
            section = no_zone
        elif tag.name in _CARDS and (tag.attributes or tag.text or tag.is_damaged):
            _read_card(tag, section, builder)
        elif tag.name == "deckname":
            builder.title = tag.text
        elif tag.name == "bannercard":
            builder.banner = tag.text
        elif any(count in tag.attributes for count in _COUNTS):
            builder.fault(tag.line, Fault.MALFORMED)  # a card whose tag is misspelt
        between_cards = tag.is_empty or tag.name.startswith("/") or tag.name in _ZONES + _ROOTS
        if tag.text and between_cards and any(map(str.isalnum, tag.text)):
            builder.fault(tag.text_line, Fault.MALFORMED)


def _read_card(tag: _Tag, section: Section | None, builder: DecklistBuilder) -> None:
    attributes = tag.attributes
    in_sideboard = vocabulary.read_flag(attributes.get("sideboard", ""))
    if "zone" in attributes:
        section = vocabulary.section_named(attributes["zone"])
    elif in_sideboard:
        is_commander = attributes.get("annotation") == MTGO_COMMANDER
        section = Zone.COMMANDER if is_commander else Zone.SIDEBOARD
    if tag.is_damaged:
        builder.fault(tag.line, Fault.MALFORMED)
    elif section is None or in_sideboard is None:
        builder.fault(tag.line, Fault.UNKNOWN_ZONE)
    else:
        count = next((attributes[name] for name in _COUNTS if name in attributes), "")
        name = attributes.get("name", "" if tag.is_empty else tag.text)
        builder.card(tag.line, read_count(count), name, section)


def _tags(text: str) -> Iterator[_Tag]:
    line, tag = 1, None
    for count, piece in enumerate(_PIECE.finditer(text)):
        if count > _MOST_PIECES:
            raise UnreadableListError(Cause.TOO_MANY_LINES)
        if piece["tag"] is not None:
            if tag:
                yield tag
            tag = _tag(piece, line)
        elif tag and not tag.text and (words := piece["text"] or piece["cdata"]):
            indent = len(words) - len(words.lstrip())
            tag.text, tag.text_line = one_line(words), line + words.count("\n", 0, indent)
        line += piece[0].count("\n")
    if tag:
        yield tag


def _values(text: str) -> Iterator[tuple[int, str]]:
    """Yield every text, name attribute and comment with its line, whether or not it was read."""
    line = 1
    for piece in _PIECE.finditer(text):
        if piece["tag"] is None:
            rows = (piece["text"] or piece["cdata"] or piece[0]).split("\n")
            yield from ((line + at, row) for at, row in enumerate(rows) if row.strip())
        elif name := _tag(piece, line).attributes.get("name"):
            yield line, name
        line += piece[0].count("\n")


def _tag(piece: re.Match[str], line: int) -> _Tag:
    inside = _CURLY_ATTRIBUTE.sub(r'="\1"', piece["inside"])
    found = _ATTRIBUTE.findall(inside)
    attributes = {name.lower(): one_line(double or single) for name, double, single in found}
    left_over = _ATTRIBUTE.sub("", inside).strip()
    return _Tag(
        line,
        piece["end"] + piece["tag"].rpartition(":")[2].lower(),
        attributes,
        is_empty=left_over.endswith("/"),
        is_damaged=left_over not in ("", "/") or len(attributes) < len(found),
    )


def _line_of_error(text: str) -> int | None:
    """Return the first line at which the text is not well-formed XML."""
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    # The text is decoded already, whatever encoding it declares.
    body = re.sub(r"\A<\?xml[^<>\n]*>", "", body)
    try:
        sax.parseString(body.encode(), ContentHandler())
    except SAXParseException as error:
        return skipped + (error.getLineNumber() or 1)
    except DefusedXmlException as error:
        raise UnreadableListError(Cause.XML_ENTITIES) from error
    except (LookupError, ValueError):  # a second declaration, of an unknown encoding
        return skipped + 1
    return None
