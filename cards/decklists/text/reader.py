"""Reads the text dialects: their sections, their blocks and the cards in them."""

from msgspec.structs import replace

from cards.decklists.builder import DecklistBuilder
from cards.decklists.lines.card_lines import read_plain_lines
from cards.decklists.lines.headings import Heading
from cards.decklists.lines.text_lines import Cards, Comment, Reading, read_line
from cards.decklists.model import (
    OUTSIDE,
    Decklist,
    Entry,
    Fault,
    LineKind,
    NameTest,
    PointsLookup,
    Reason,
    Section,
    Zone,
)
from cards.decklists.text.context import OWN_CATEGORY, mark_points, reconsider

_LARGEST_SHORT_SECTION = 10


def read_text(
    builder: DecklistBuilder,
    is_card: NameTest,
    is_misspelt: NameTest,
    points_of: PointsLookup | None,
) -> Decklist:
    lines = builder.lines
    readings: list[Reading] = [*read_plain_lines(lines)]
    # Most lists hold only plain and blank lines, and then there is no more to look at.
    if readings.count(None) > lines.count(""):
        settled = True
        for index, line in enumerate(lines):
            if line and not readings[index]:
                readings[index] = reading = read_line(line, is_card)
                settled = settled and _is_bare_zone_heading(reading, line)
        if points_of:
            mark_points(readings, builder, points_of)
        if not settled or isinstance(readings[-1], Heading):
            reconsider(readings, builder, is_card, is_misspelt)
    _SectionReader(builder, _line_spacing(readings)).through(readings)
    return builder.close("text")


def _is_bare_zone_heading(reading: Reading, line: str) -> bool:
    return isinstance(reading, Heading) and isinstance(reading.section, Zone) and line.isalpha()


def _line_spacing(readings: list[Reading]) -> int:
    """Count the blank lines that stand between all lines of a double-spaced list."""
    gaps: list[int] = []
    gap, cards, started = 0, 0, False
    for reading in readings:
        if reading is None:
            gap += 1
        elif not isinstance(reading, Comment):
            if started:
                if not gap:
                    return 0
                gaps.append(gap)
            gap, started = 0, True
            cards += not isinstance(reading, Heading)
    # Two cards with a gap between them are a deck and its sideboard.
    return min(gaps) if cards > 2 else 0


class _SectionReader:
    """Goes down the lines, and keeps track of the current section and block."""

    def __init__(self, builder: DecklistBuilder, spacing: int) -> None:
        self._builder = builder
        self._spacing = spacing
        self._section: Section | None = None
        self._ends_at_gap = False
        self._section_start = 0  # how many entries there were when the section began
        self._section_has_cards = False
        self._block = 0
        self._blanks = 0  # since the last line that was not blank
        self._gap = False  # since the last card
        self._grouped = False  # a type or category was named since the last card
        self._labelled = False  # the list began with a heading or a comment

    def through(self, readings: list[Reading]) -> None:
        append = self._builder.entries.append
        # `steady` is true while only plain cards have come since the zone was looked up.
        steady, zone, block = False, None, 0
        for number, reading in enumerate(readings, 1):
            if not isinstance(reading, tuple):
                self._other(number, reading)
                steady = False
            elif steady:
                append(Entry(number, reading[0], reading[1], zone, block))
            else:
                self._before_card()
                self._builder.card(number, *reading, self._section, self._block)
                if self._section is not OUTSIDE:
                    steady, zone, block = True, self._section, self._block
        self._enter(None)

    def _other(self, number: int, reading: Reading) -> None:
        if reading is None:
            self._blanks += 1
            self._gap = self._gap or self._blanks > self._spacing
            if self._builder.lines[number - 1].strip():
                self._builder.note(number, LineKind.COMMENT)
            return
        if isinstance(reading, Cards):
            self._cards(number, reading)
        elif isinstance(reading, Heading):
            self._heading(number, reading)
        elif isinstance(reading, Comment):
            self._comment(number, reading)
        else:
            self._builder.fault(number, Fault.UNKNOWN_HEADING)
            self._end_short_section()
        self._blanks = 0

    def _cards(self, number: int, line: Cards) -> None:
        if line.opens:
            self._enter(line.opens)
        self._before_card()
        for card in line.cards:
            section = card.section or self._section
            self._builder.card(number, card.count, card.name, section, self._block)

    def _heading(self, number: int, heading: Heading) -> None:
        self._builder.note(number, LineKind.HEADING)
        if heading.is_notes:
            self._builder.skip(number, self._builder.lines[number - 1], Reason.COMMENT)
        self._labelled = self._labelled or not self._builder.entries
        self._grouped = heading.section is None
        if heading.section or heading is OWN_CATEGORY:
            self._enter(heading.section, ends_at_gap=heading.ends_at_gap)
        else:
            self._end_short_section()

    def _comment(self, number: int, comment: Comment) -> None:
        self._builder.note(number, LineKind.COMMENT)
        if comment.title:
            self._builder.title = self._builder.title or comment.title
            self._builder.skip(number, comment.title, Reason.TITLE)
        self._gap = self._gap or comment.is_divider
        if comment.is_label:
            self._labelled = self._labelled or not self._builder.entries
            self._grouped = self._grouped or (self._labelled and self._gap)

    def _before_card(self) -> None:
        if self._gap:
            self._end_short_section()
            if self._builder.entries and not self._grouped:
                self._block += 1
        self._section_has_cards = True
        self._blanks, self._gap, self._grouped = 0, False, False

    def _end_short_section(self) -> None:
        if self._ends_at_gap and self._section_has_cards:
            self._enter(None)

    def _enter(self, section: Section | None, *, ends_at_gap: bool = False) -> None:
        if self._section is Zone.COMMANDER:
            self._close_command_zone()
        elif self._section is Zone.COMPANION:
            self._close_companion()
        self._section, self._ends_at_gap = section, ends_at_gap
        self._section_start, self._section_has_cards = len(self._builder.entries), False

    def _close_command_zone(self) -> None:
        """A whole deck under "Commander" has no zones, though its first card may lead it."""
        held = self._builder.entries[self._section_start :]
        if sum(entry.quantity for entry in held) > _LARGEST_SHORT_SECTION:
            self._block += held[0].quantity == 1
            rest = [replace(entry, zone=None, block=self._block) for entry in held[1:]]
            self._builder.entries[self._section_start :] = [replace(held[0], zone=None), *rest]

    def _close_companion(self) -> None:
        """A whole deck under "Companion" follows the companion with no blank line between."""
        held = self._builder.entries[self._section_start :]
        if sum(entry.quantity for entry in held) > _LARGEST_SHORT_SECTION and held[0].quantity == 1:
            rest = [replace(e, zone=None) if e.zone is Zone.COMPANION else e for e in held[1:]]
            self._builder.entries[self._section_start + 1 :] = rest
