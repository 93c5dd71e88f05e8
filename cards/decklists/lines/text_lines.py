"""Reads one line of a text list without looking at its neighbours."""

import re

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists import vocabulary
from cards.decklists.lines.card_lines import CardLine, CountPlace, read_card
from cards.decklists.lines.columns import NAME_HEADERS
from cards.decklists.lines.headings import Heading, has_heading_marks, read_heading
from cards.decklists.model import MAX_LINE_LENGTH, Fault, NameTest, Section, Zone
from cards.decklists.typography import key_of, tidy, words_of

_COMMENT_SIGNS = ("//", "#")
# A row of signs is decoration, unless they are what a wrong encoding leaves of a name.
_NOT_CONTENT = re.compile(
    r"```.*|https?://\S+|sep=.|\[metadata\]|about|sent from my .*|(?:[^\w?\ufffd]|_)*",
    re.IGNORECASE,
)
_DIVIDER = re.compile(r"[-–—=_*~ ]{2,}")
_LABELLED = re.compile(r"(?://|#)? ?([^:=\t]{1,30}?)(?: ?[:=\t]| [-–—] )[ \t]*(.*)")
_ZONE_THEN_COUNT = re.compile(r"(sb|sideboard|commander|companion) (\d+x? \D.*)", re.IGNORECASE)
_NEXT_CARD = re.compile(r"[,;] (?=\d{1,2}x? )")
_PARTNERS = re.compile(r" (?:[+&/]|//|and|e|und) |; ")
_NOTES_HEADING = re.compile(r"#{2,6} (?:notes (?:on|for|and|&) .*|[\w &]+ notes):?", re.I)
_WAGIC_ZONE = re.compile(r"#(SB|CMD): ?(?=[^\d\s])")
_MOST_CARDS = 40


class Comment(Struct, frozen=True, gc=False):
    title: str = ""
    # The comment is free text, which may name the category of the cards below.
    is_label: bool = False
    # The comment is a drawn line, which separates two blocks as a blank one does.
    is_divider: bool = False
    # This is the number in "Total: 60".
    total: int | None = None
    # The total is the sideboard's, as in "Total de la réserve : 15".
    is_sideboard_total: bool = False


class Cards(Struct, frozen=True, gc=False):
    """Holds a line's cards, and any section that it opens, as "Sideboard: 2 Duress" does."""

    cards: tuple[CardLine, ...]
    opens: Section | None = None


class Unknown(Struct, frozen=True, gc=False):
    """Stands for a line that has a heading's marks and unknown words."""


# A plain line is its count and name; a blank one is None.
Reading = tuple[int, str] | Cards | Heading | Comment | Unknown | None


def first_card(reading: Reading) -> CardLine | None:
    if isinstance(reading, tuple):
        return CardLine(*reading)
    return reading.cards[0] if isinstance(reading, Cards) else None


def read_line(raw: str, is_card: NameTest) -> Reading:
    if not raw or raw.isspace():
        return None
    if len(raw) > MAX_LINE_LENGTH and len(raw := raw.strip()) > MAX_LINE_LENGTH:
        is_comment = raw.startswith((*_COMMENT_SIGNS, "LAYOUT ", "Description=", "Comment="))
        return Comment() if is_comment else Cards((CardLine(Fault.MALFORMED, ""),))
    line = tidy(raw)
    if not line.strip(',;\t" '):  # a spreadsheet's empty row
        return None
    if _NOT_CONTENT.fullmatch(line) and not (line.startswith("_") and is_card(line)):
        return Comment(is_divider=_DIVIDER.fullmatch(line) is not None)
    is_notes = key_of(line) in vocabulary.NOTES or _NOTES_HEADING.fullmatch(line)
    # "Game Plan" is also a card, so it needs a heading's marks.
    if is_notes and (line.startswith(("# ", "##", "**")) or line[-1] == ":" or not is_card(line)):
        return Heading(is_notes=True)
    if wagic := _WAGIC_ZONE.match(line):
        line = f"{wagic[1]}: {line[wagic.end() :]}"
    heading = read_heading(line)
    if heading and not (heading.may_be_card and is_card(read_card(line, is_card).name)):
        return heading
    if labelled := _read_labelled(line, is_card):
        return labelled
    if line.startswith(_COMMENT_SIGNS):
        return Comment(is_label=True)
    return _read_unlabelled(line, is_card)


def _read_labelled(line: str, is_card: NameTest) -> Reading:
    """Read "SB: 2 Duress", "Commander: Isamaru", "Name=Burn" and "Format: Modern"."""
    match = _ZONE_THEN_COUNT.fullmatch(line) or _LABELLED.fullmatch(line)
    if not match or is_card(line):
        return None
    key, rest = key_of(match[1]), match[2]
    if key in vocabulary.TITLE_LABELS:
        return Comment(title=rest)
    if key in vocabulary.DETAIL_LABELS:
        return Comment()
    heading = read_heading(match[1])
    if not heading and vocabulary.is_total(words_of(match[1])):
        listed = _read_cards(rest, is_card) if rest[:1].isdigit() else ()
        if listed and is_card(listed[0].name) and not line.startswith(_COMMENT_SIGNS):
            return Cards(listed)  # "Cards: 4 Shock, 2 Opt"
        return _total(words_of(match[1]), rest)
    if line.startswith(_COMMENT_SIGNS) or (heading and heading.may_be_card):
        return None
    section = heading.section if heading else vocabulary.PREFIXES.get(key)
    if not section:  # "Creatures: 4 Goblin Guide, 2 Monastery Swiftspear"
        return Cards(_read_cards(rest, is_card)) if heading and rest[:1].isdigit() else None
    if not rest:
        return Heading(section)
    cards = _read_cards(rest, is_card, partners=section is Zone.COMMANDER)
    if key.startswith(("deck", "baralho")) and cards[0].place is not CountPlace.BEFORE:
        return Comment(title=rest)
    opens = section if key in ("sideboard", "maybeboard") and ":" in line else None
    return Cards(tuple(replace(card, section=card.section or section) for card in cards), opens)


def _read_unlabelled(line: str, is_card: NameTest) -> Reading:
    cards = _read_cards(line, is_card)
    card = cards[0]
    if is_card(card.name):
        return Cards(cards)
    words = words_of(re.sub(r"\d+", " ", line))
    is_header = "".join(words) in NAME_HEADERS and card.place is CountPlace.NOWHERE
    if vocabulary.is_total(words) or is_header:
        return _total(words, line)
    if card.place is CountPlace.NOWHERE and _looks_like_heading(line, card):
        return Unknown()
    return Cards(cards)


def _total(label: list[str], text: str) -> Comment:
    is_sideboard = Zone.SIDEBOARD in map(vocabulary.SECTIONS.get, label)
    return Comment(total=_total_in(text), is_sideboard_total=is_sideboard)


def _total_in(text: str) -> int | None:
    """Return the one number of cards in a text. A price is none."""
    numbers = re.findall(r"\d+", text)
    is_count = len(numbers) == 1 and len(numbers[0]) <= 3 and not re.search("[$€£¥]|tix", text)
    return int(numbers[0]) if is_count else None


def _looks_like_heading(line: str, card: CardLine) -> bool:
    if card.section or line.startswith(("- ", "* ")):
        return False
    has_total = re.search(r"[(\[]\d+[)\]]$", line) is not None
    return has_total or not card.name or (card.name == line and has_heading_marks(line))


def _read_cards(text: str, is_card: NameTest, *, partners: bool = False) -> tuple[CardLine, ...]:
    """Return the card of a line, or the several in "4 Shock, 2 Opt" and "Tymna & Thrasios"."""
    whole = read_card(text, is_card)
    parts = _NEXT_CARD.split(text)
    if 1 < len(parts) <= _MOST_CARDS and whole.place is CountPlace.BEFORE and text[0].isdigit():
        cards = tuple(read_card(part, is_card) for part in parts)
        # "Big Apple, 3 a.m." is one card, whether or not the pool has it.
        if is_card(cards[0].name) or not cards[1].name.islower():
            return cards
    if partners and not is_card(whole.name):
        for joint in _PARTNERS.finditer(text):
            pair = (
                read_card(text[: joint.start()], is_card),
                read_card(text[joint.end() :], is_card),
            )
            if all(is_card(card.name) for card in pair):
                return pair
    return (whole,)
