"""Takes printings, finishes, tags and categories off a card's name."""

import re

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists import vocabulary
from cards.decklists.model import OUTSIDE, Entry, NameTest, Section, Zone
from cards.decklists.typography import key_of

_LINKS = re.compile(
    r"\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]"  # [[Shock]], as forums link cards
    r"|\[([^\[\]]+)\]\(https?:[^\s()\[]*\)"  # Markdown
    r"|《(?:[^《》/]+/(?=[ -~]+》))?([^《》]+)》"  # Japanese sites: 《ショック/Shock》
)
_LEADING_PRINTING = re.compile(r"\[[^\[\]]*\] ?(?=[^\[\s])|\([A-Z0-9]{2,6}\) (?=\w)")
# Japanese names may give the reading of their kanji in brackets: 稲(いな)妻(ずま).
_FURIGANA = re.compile(r"(?<=[\u3400-\u9fff々]) ?(?:\([ぁ-ヿ]+\)|[《\[【〔][ぁ-ゖー]+[》\]】〕])")
# No card's name holds one of these signs, so the first of them ends the name.
_FIRST_TAG = re.compile(
    r"[\[<{^|*#★]|(?: [-–])? "
    r"(?:(?:R?\$|[€£¥]) ?\d|\d[\d.,]{0,9}+ ?(?:R?\$|[€£円]|(?:EUR|USD|tix)\b)"  # a price
    r"|\d\d? ?(?i:points?|pts?)\b)"
)
_ZONE_TAG = re.compile(r"[\[({<*]([^\[\](){}<>*]{1,30})[\])}>*]:? ?(?=\S)")
_BARE_PRINTING = re.compile(r" [A-Z0-9]{3,5} \d{1,4}[a-z★]?$")
_LABEL = re.compile(r"\^[^^]*\^")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_MARKER = re.compile(r"\*(CMDR|CMPN)\*|# ?!(Commander|Companion) ?(?=$|#)", re.IGNORECASE)
_MARKED = {"cmdr": Zone.COMMANDER, "cmpn": Zone.COMPANION}
_PARENTHESES = re.compile(r"\(([^()]*)\)(?: ?(?:[\w★†-]{0,8}\d[^\s()]{0,8}|[A-Z]{1,3}))?$")
_SET_CODE = re.compile(r"\w{2,6}")
_MOST_PARENTHESES = 4


class BareName(Struct, frozen=True, gc=False):
    name: str
    section: Section | None = None
    # This is the key of Archidekt's first category, which may also be the heading above.
    category: str = ""


def undecorate(text: str, is_card: NameTest) -> BareName:
    """Return the name in "[C21] Sol Ring", "Sol Ring (C21) 263 *F* [Ramp]", "Sol Ring|C21" and so
    on.
    """
    if not text.isascii() and not is_card(text):
        text = _FURIGANA.sub("", text)
    tagged, text = split_zone_tag(_LINKS.sub(lambda link: link[link.lastindex or 0], text))
    text = text.lstrip("* ")
    if printing := _LEADING_PRINTING.match(text):
        text = text[printing.end() :]
    tag = _FIRST_TAG.search(text)
    name, tags = (text[: tag.start()], text[tag.start() :]) if tag else (text, "")
    name, section = _without_parentheses(name.rstrip("+ "), is_card)
    section = section or tagged
    if (code := _BARE_PRINTING.search(name)) and not is_card(name):
        name = name[: code.start()] if is_card(name[: code.start()]) else name
    if not tags:
        return BareName(name, section)
    tags = _LABEL.sub("", tags)
    categories = [part for group in _BRACKETS.findall(tags) for part in group.split(",")]
    section = _marked_zone(tags) or _filed_under(categories) or section
    return BareName(name, section, key_of(categories[0].partition("{")[0]) if categories else "")


def split_zone_tag(text: str) -> tuple[Section | None, str]:
    """Return the section in "[Sideboard] 2 Shock" or "*CMDR* Krenko", and the rest."""
    tag = _ZONE_TAG.match(text)
    section = tag and (zone_in_note(tag[1]) or _MARKED.get(tag[1].lower()))
    return (section, text[tag.end() :]) if tag and section else (None, text)


def without_printing(entry: Entry, is_card: NameTest) -> Entry:
    """Take the printing off a name field, in which an app may write "Plains (a)"."""
    if is_card(entry.name):
        return entry
    bare = undecorate(entry.name, is_card)
    return replace(entry, name=bare.name) if not bare.section and is_card(bare.name) else entry


def zone_in_note(note: str) -> Section | None:
    """Return the section in a note beside a name.

    "GR" there is a set's code or a pair of colours.
    """
    key = key_of(note)
    section = OUTSIDE if key == vocabulary.CUT else vocabulary.SECTIONS.get(key)
    return None if section is Zone.GR else section


def _without_parentheses(name: str, is_card: NameTest) -> tuple[str, Section | None]:
    section = None
    for _ in range(_MOST_PARENTHESES):
        match = _PARENTHESES.search(name)
        if not match or not match.start():
            break
        shorter = name[: match.start()].rstrip()
        # `is_card` ignores brackets, so a name and a set's code can spell another card.
        if is_card(name) and not (_SET_CODE.fullmatch(match[1]) and is_card(shorter)):
            break
        name, section = shorter, section or zone_in_note(match[1])
    shorter, dash, note = name.rpartition(" - ")
    if dash and (noted := zone_in_note(note)) and not is_card(name):
        return shorter, noted
    return name, section


def _marked_zone(tags: str) -> Section | None:
    marker = _MARKER.search(tags)
    if not marker:
        return None
    return _MARKED[marker[1].lower()] if marker[1] else zone_in_note(marker[2])


def _filed_under(categories: list[str]) -> Section | None:
    for category in categories:
        label, _, flags = category.partition("{")
        # Archidekt flags its sideboard as {noDeck} too, so the label comes first.
        section = zone_in_note(label)
        if section not in (None, Zone.MAIN):
            return section
        # "[token]" marks a token; "[Tokens]" is a player's category for cards that make them.
        if "nodeck" in flags.lower() or label == "token":
            return OUTSIDE
    return None
