"""Finds the parts of a text list that are prose: front matter, quoted remarks and notes."""

import re

from cards.decklists.lines.card_lines import CardLine, CountPlace
from cards.decklists.lines.headings import Heading
from cards.decklists.lines.text_lines import Cards, Comment, Reading, first_card
from cards.decklists.model import OUTSIDE, Fault, NameTest

_FENCES = ("---", "+++")
_SETTING = re.compile(r"[\w -]{1,30}(?::(?: |$)| = )")
_MARKDOWN_HEADING = re.compile(r"#{1,6}(?= )")
_MOST_WORDS_IN_A_CARD_LINE = 6


def mark_prose(readings: list[Reading], lines: list[str], is_card: NameTest) -> None:
    """Change the reading of each line of prose to a comment."""
    _mark_front_matter(readings, lines, is_card)
    _mark_quotes(readings, lines, is_card)
    _mark_notes(readings, lines, is_card)


def is_counted_card(card: CardLine | None, is_card: NameTest) -> bool:
    if card is None or card.place is CountPlace.NOWHERE:
        return False
    return isinstance(card.count, int) and is_card(card.name)


def _mark_front_matter(readings: list[Reading], lines: list[str], is_card: NameTest) -> None:
    """Markdown files may open with settings between two fences. A commander there counts."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    fence = lines[filled[0]].strip()
    fences = [index for index in filled if lines[index].strip() == fence]
    if fence not in _FENCES or len(fences) < 2 or not _SETTING.match(lines[filled[1]]):
        return
    inside = range(fences[0] + 1, fences[1])
    if any(lines[index].lstrip()[:1].isdigit() for index in inside):
        return  # The fences are lines drawn around a part of the list.
    for index in inside:
        card = first_card(readings[index])
        counts = card and (card.section or is_counted_card(card, is_card))
        if readings[index] and not counts and not isinstance(readings[index], Comment):
            readings[index] = Comment()


def _mark_quotes(readings: list[Reading], lines: list[str], is_card: NameTest) -> None:
    """A line after ">" is a description, as in Magarena, unless the whole list is quoted."""
    cards = {index: card for index, each in enumerate(readings) if (card := first_card(each))}
    quoted = [index for index in cards if lines[index].lstrip().startswith(">")]
    if not any(is_card(cards[index].name) for index in cards.keys() - quoted):
        return
    for index in quoted:
        card, words = cards[index], lines[index].strip("> \t").split()
        starts_with_count = bool(words) and words[0][0].isdigit()
        may_be_typo = starts_with_count and len(words) <= _MOST_WORDS_IN_A_CARD_LINE
        if not (may_be_typo or card.section or is_counted_card(card, is_card)):
            readings[index] = Comment()


def _mark_notes(readings: list[Reading], lines: list[str], is_card: NameTest) -> None:
    """Under "Notes", only a count with a card's name is a card, and its zone is not known."""
    notes: str | None = None  # This is the heading of the notes while they last.
    has_cards = False
    for index, reading in enumerate(readings):
        card = first_card(reading)
        if isinstance(reading, Heading) and reading.is_notes:
            notes = notes or lines[index]
        elif notes is None:
            has_cards = has_cards or (card is not None and not card.section)
        elif isinstance(reading, Heading):
            below = first_card(next(filter(None, readings[index + 1 : index + 4]), None))
            if _ends_notes(reading, lines[index], notes, below, has_cards, is_card):
                notes = None
            else:
                readings[index] = Comment()
        elif not (card and is_counted_card(card, is_card)):
            readings[index] = reading and Comment()
        elif has_cards and not card.section:
            readings[index] = Cards((CardLine(Fault.UNKNOWN_ZONE, card.name),))
        else:
            notes, has_cards = None, True


def _ends_notes(
    heading: Heading,
    line: str,
    notes: str,
    below: CardLine | None,
    has_cards: bool,
    is_card: NameTest,
) -> bool:
    """Say whether a heading resumes the list, and is not merely a label inside the notes."""
    level, notes_level = _level(line), _level(notes)
    if 0 < level <= notes_level or heading.section is OUTSIDE:
        return True
    if is_counted_card(below, is_card):
        return bool(heading.section) or heading.total is not None or not has_cards
    if notes_level:
        return False
    heads_a_card = below is not None and is_card(below.name)
    return bool(heading.section) or (heads_a_card and (heading.total is not None or not has_cards))


def _level(line: str) -> int:
    """Return the level of a Markdown heading, or 0 for any other line."""
    signs = _MARKDOWN_HEADING.match(line.lstrip())
    return len(signs[0]) if signs else 0
