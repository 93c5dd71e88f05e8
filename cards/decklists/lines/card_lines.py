"""Reads one line of text as a count and a name."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists import vocabulary
from cards.decklists.counts import is_number, read_count
from cards.decklists.lines.cells import split_cells
from cards.decklists.lines.decorations import BareName, split_zone_tag, undecorate, zone_in_note
from cards.decklists.lines.headings import heads_a_count
from cards.decklists.model import MAX_LINE_LENGTH, OUTSIDE, Fault, NameTest, Section
from cards.decklists.typography import tidy, words_of

_WORD = r"[^\W\d_](?:[^\W\d_]|['’!?./-])*+"
_PLAIN = re.compile(
    rf"([1-9][0-9]?)x? (?![xX] )({_WORD}(?:(?:[,:]| &| //?)? {_WORD})*+)"
    r"(?: \([A-Z0-9]{3}\) [0-9]{1,4})?"  # Arena's printing
)
_BULLET = re.compile(r"[-–*+>] |[•·▪◦●] ?|\*\*|\d{1,3}[.)] (?=\d+x? )")
_COUNT_FIRST = re.compile(
    r"(?P<count>[x×]?[-−–]?\d+(?:[.,]\d+)*(?:e\+?\d+)?[.)]?|\(\d+\))"
    r"(?: ?[x×*](?: |$)|×| ?: ?| [-–—] | |$|x?(?=(?-i:[A-Z][a-z])|[《\[]))",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"(\d+x? )?(?:~~|<(?:s|del|strike)>|\[s\])(?=\w)", re.IGNORECASE)
_GLUED_COUNT = re.compile(r"(\d{1,3})[x枚]?+ ?(?=\D)", re.IGNORECASE)
_TIMES_LAST = re.compile(
    r"(?: \(?x ?| ?\(?× ?|(?: |(?<=\)))\* ?)(-?\d+)\)?$| \(?(-?\d+) ?[x×枚]\)?$", re.I
)
_NUMBER_LAST = re.compile(r"(?: ?[:=] ?| [-–—] |,? )(-?\d+(?:[.,]\d+)?)$| \((\d+)\)$")
# A comment or a tag may follow a count that stands after the name.
_AFTER_LAST_COUNT = re.compile(r"(?<=[\dx×枚)])(?: ?(?://|#|;)| (?:[-–—]+ |[(\[{<^*]))", re.I)
_TIMES_THEN_WORDS = re.compile(r"(?:(?<= x\d)|(?<= x\d\d)|(?<= \dx)|(?<=×\d)),? ", re.I)
_NUMBER = r"#?\d{1,4}[a-z★]?"
# Forge takes the set before the name, and the collector number on either side of the name.
_PRINTING_FIRST = re.compile(
    rf"(?:[(\[{{|](?P<code>\w{{2,6}})(?:[ :#]\w{{1,5}})?[)\]}}|] ?|(?P<bare>[A-Z0-9]{{3}}) )"
    rf"(?:{_NUMBER} )?(?P<name>.+?)(?: {_NUMBER})?(?P<tags> [*(#].*)?"
)
_MOST_REMARKS = 4
_TAGS = re.compile(r"(?<= )[\[^#][^\t]*")
_CELL_BREAK = re.compile(r'\t|;|^"|^[,|]|^\d+x? ?[,|]|,(?=[^\s\d])|,\d+(?:,|$)|,$')
# After a name that is not known, a larger number is more likely part of it: "Pip-Boy 3000".
_LARGEST_LIKELY_COUNT = 60
_MOST_CELLS = 30
_LONGEST_CODE = 4


class CountPlace(Enum):
    NOWHERE = auto()
    BEFORE = auto()
    AFTER = auto()


class CardLine(Struct, frozen=True, gc=False):
    count: int | Fault
    name: str
    place: CountPlace = CountPlace.BEFORE
    section: Section | None = None
    category: str = ""


def read_plain_lines(lines: list[str]) -> Iterator[tuple[int, str] | None]:
    """Yield the count and name of each "4 Lightning Bolt" line, which has no other reading."""
    if max(map(len, lines)) > MAX_LINE_LENGTH:  # these must not fill the cache
        lines = [line if len(line) <= MAX_LINE_LENGTH else "" for line in lines]
    return map(_read_plain, lines)


@lru_cache(maxsize=16_384)
def _read_plain(line: str) -> tuple[int, str] | None:
    match = _PLAIN.fullmatch(line.strip())
    return (int(match[1]), match[2]) if match and _is_only_a_name(match[2]) else None


@lru_cache(maxsize=16_384)
def _is_only_a_name(text: str) -> bool:
    """Say whether these words after a count make no heading, total or title."""
    if not text.isascii() and tidy(text) != text:
        return False
    words = words_of(text)
    return not (heads_a_count(words) or vocabulary.is_total(words) or vocabulary.ends_title(words))


def read_card(line: str, is_card: NameTest) -> CardLine:
    """Read a tidied line that is no heading or comment."""
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if struck := _STRUCK_OUT.match(line):
        name = line[struck.end() :].partition("~~")[0]
        if is_card((card := _read_phrase(name, is_card)).name):
            return replace(card, section=OUTSIDE)
    section, line = split_zone_tag(line)
    card = _read_untagged(line, is_card)
    return replace(card, section=section) if section else card


def _read_untagged(line: str, is_card: NameTest) -> CardLine:
    if not _CELL_BREAK.search(_TAGS.sub("", line)):
        return _read_phrase(line, is_card)
    whole = _read_phrase(line.replace("\t", " ").strip(",; "), is_card)
    if "\t" not in line and whole.name[:1].isalpha() and is_card(whole.name):
        return whole
    return _read_cells(line, is_card) or whole


def _read_phrase(text: str, is_card: NameTest) -> CardLine:
    first = _COUNT_FIRST.match(text)
    if not first:
        return _read_count_before_remark(text, is_card) or _read_name_first(text, is_card)
    count = first["count"]
    card = _card(count[1:-1] if count[0] == "(" else count, text[first.end() :], is_card)
    if not is_card(card.name):
        whole = _read_name_first(text, is_card)
        if is_card(whole.name) and text[0].isdigit() and card.count != 0:  # 1996 World Champion
            return whole
        if name := _name_after_printing(text[first.end() :], is_card):
            return replace(card, name=name.name, section=card.section or name.section)
    return card


def _name_after_printing(text: str, is_card: NameTest) -> BareName | None:
    """Return the known card in "[ZNR] Forest 278" or "M19 Llanowar Elves"."""
    match = _PRINTING_FIRST.fullmatch(text)
    code = match and (match["code"] or match["bare"])
    if not match or not code or zone_in_note(code) or code.lower() in vocabulary.PREFIXES:
        return None
    name = undecorate(match["name"] + (match["tags"] or ""), is_card)
    return name if is_card(name.name) else None


def _read_count_before_remark(text: str, is_card: NameTest) -> CardLine | None:
    """Read "Shock x4 // cheap" and "Forest (M21) * 20 #", in which the count is not last."""
    ends = [*_AFTER_LAST_COUNT.finditer(text), *_TIMES_THEN_WORDS.finditer(text)]
    for end in ends[:_MOST_REMARKS]:
        head, remark = text[: end.start()], text[end.start() :]
        card = _read_name_first(head, is_card)
        # In "Mountain (1) [US]", the brackets may choose the artwork and give no count.
        is_clear = not re.search(r"\(\d+\)$", head) or remark.lstrip().startswith(("//", "#"))
        if card.place is CountPlace.AFTER and is_card(card.name) and is_clear:
            if re.search(r"(?<!\w)[x×*] ?\d|\d ?[x×](?!\w)", remark) and remark[1:2] == "(":
                return None  # The count follows the printing: "Shock 2 (M21) x4".
            return replace(card, section=card.section or undecorate(text, is_card).section)
    return None


def _read_name_first(text: str, is_card: NameTest) -> CardLine:
    whole = _card("1", text, is_card, CountPlace.NOWHERE)
    # The count may follow the printing, or stand between it and the name.
    for phrase in (text, whole.name):
        if (last := _TIMES_LAST.search(phrase)) and not is_card(phrase):
            name = phrase[: last.start()].rstrip(" -–—:,")
            card = _card(last[1] or last[2], name, is_card, CountPlace.AFTER)
            return replace(card, section=card.section or whole.section)
    if (last := _NUMBER_LAST.search(text)) and last[2] and is_card(text[: last.start()]):
        return replace(whole, count=read_count(last[2]), place=CountPlace.AFTER)
    if is_card(whole.name):
        return whole
    if last := _NUMBER_LAST.search(whole.name):
        name, count = whole.name[: last.start()], read_count(last[1] or last[2])
        if is_card(name) or (isinstance(count, int) and 0 < count <= _LARGEST_LIKELY_COUNT):
            return replace(whole, count=count, name=name, place=CountPlace.AFTER)
    if (glued := _GLUED_COUNT.match(whole.name)) and is_card(name := whole.name[glued.end() :]):
        return replace(whole, count=int(glued[1]), name=name, place=CountPlace.BEFORE)
    return whole


def _read_cells(line: str, is_card: NameTest) -> CardLine | None:
    """Read a row of a table that has no header, such as "4;Shock;M21;Sideboard"."""
    separator = next((sign for sign in "\t;|" if sign in line), ",")
    cells = [cell for cell in split_cells(line, separator) if cell]
    if len(cells) > _MOST_CELLS:
        return None
    if separator == ",":
        cells = _rejoined(cells, is_card)
    names = [cell for cell in cells if not is_number(cell) and not _zone_in_cell(cell)]
    if not names:
        return None
    phrases = {name: _read_phrase(name, is_card) for name in names}
    known = [name for name in names if is_card(phrases[name].name)]
    # What follows a leading count is the name, though it be misspelt and its set be a card's name.
    name = (names if is_number(cells[0]) and len(names[0]) > _LONGEST_CODE else known or names)[0]
    position, card = cells.index(name), phrases[name]
    if _holds_two_cards(cells, phrases, known):
        return CardLine(Fault.MALFORMED, card.name)
    section = next(filter(None, map(_zone_in_cell, cells)), card.section)
    numbers = [index for index, cell in enumerate(cells) if is_number(cell)]
    if card.place is CountPlace.NOWHERE and numbers:
        place = CountPlace.BEFORE if numbers[0] < position else CountPlace.AFTER
        # In "Shock,M21,159,4", nothing says which number is the count.
        unclear = len(numbers) > 1 and numbers[0] > position + 1
        count = Fault.BAD_COUNT if unclear else read_count(cells[numbers[0]])
        return CardLine(count, card.name, place, section)
    if card.place is CountPlace.NOWHERE and len(cells) > 1 and (not known or position):
        # "four;Shock" has a count that cannot be read, which must not pass for one copy.
        return CardLine(Fault.BAD_COUNT, card.name) if known and not section else None
    return replace(card, section=section)


def _rejoined(cells: list[str], is_card: NameTest) -> list[str]:
    """Return the cells, with a name that was cut at its own comma made whole."""
    for index in range(len(cells) - 1):
        joined = ", ".join(cells[index : index + 2])
        if not any(map(is_number, cells[index : index + 2])) and is_card(joined):
            return [*cells[:index], joined, *cells[index + 2 :]]
    return cells


def _holds_two_cards(cells: list[str], phrases: dict[str, CardLine], known: list[str]) -> bool:
    """Say whether two lists stand side by side, as in "4;Shock;2;Opt" or "4 Shock;2 Opt"."""
    if sum(phrases[cell].place is CountPlace.BEFORE for cell in cells if cell in phrases) > 1:
        return True
    shape = "".join("n" if cell in phrases else "4" if is_number(cell) else "-" for cell in cells)
    # A set may share a card's name, as Visions does, but then it has no count of its own.
    return shape == "4n4n" or (len(known) > 1 and shape.count("4") > 1)


def _zone_in_cell(cell: str) -> Section | None:
    return zone_in_note(cell) or vocabulary.INITIALS.get(cell.lower())


def _card(
    count: str, text: str, is_card: NameTest, place: CountPlace = CountPlace.BEFORE
) -> CardLine:
    bare = undecorate(text, is_card)
    return CardLine(read_count(count), bare.name, place, bare.section, bare.category)
