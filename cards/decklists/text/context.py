"""Corrects the readings of a text list's lines by looking at their neighbours."""

import re
from itertools import pairwise

from msgspec.structs import replace

from cards.decklists.builder import DecklistBuilder
from cards.decklists.lines.card_lines import CardLine, CountPlace, read_card
from cards.decklists.lines.headings import Heading, read_heading
from cards.decklists.lines.text_lines import Cards, Comment, Reading, Unknown, first_card
from cards.decklists.model import MAX_LINE_LENGTH, OUTSIDE, NameTest, PointsLookup, Remark, Zone
from cards.decklists.text.prose import is_counted_card, mark_prose
from cards.decklists.text.titles import TitleFinder
from cards.decklists.text.totals import lower_labels, mark_totalled_sideboard, miscounts
from cards.decklists.typography import key_of, one_line, words_of
from cards.decklists.vocabulary import TOKENS

# A player's own category belongs to no section and so ends the one before it.
OWN_CATEGORY = Heading()

_DECKSTATS_HEADING = re.compile(r"//[^\s/]")
_MOST_WORDS_IN_A_LABEL = 5
_TIMES = re.compile(r"(?<![^\W\d])[x×*] ?\d|\d ?[x×枚](?!\w)", re.IGNORECASE)


def reconsider(
    readings: list[Reading], builder: DecklistBuilder, is_card: NameTest, is_misspelt: NameTest
) -> None:
    """Change the readings of metadata, titles and categories that looked like something else."""
    _mark_metadata(readings, builder.lines)
    mark_prose(readings, builder.lines, is_card)
    for index in range(len(readings) - 1):
        if readings[index] and (below := first_card(readings[index + 1])):
            readings[index] = _above_card(readings[index], builder.lines[index], below, is_card)
    _mark_counted_commander_heading(readings, builder.lines)
    _mark_deckstats_categories(readings, builder.lines)
    _mark_summary(readings, builder.lines)
    titles = TitleFinder(readings, is_card, is_misspelt)
    for index in titles.find():
        title = one_line(builder.lines[index])
        readings[index] = Comment(title=title.strip('*=~-[]:,;" '))
        if titles.is_like_card(title):
            builder.remark(Remark.CARD_AS_TITLE)
    if titles.took_for_card:
        builder.remark(Remark.TITLE_AS_CARD)
    if lower_labels(readings):
        builder.remark(Remark.LABELS_BELOW)
    mark_totalled_sideboard(readings)
    builder.miscounts = miscounts(readings)
    builder.unknown_labels = _unknown_labels(readings, builder.lines, is_card)


def mark_points(readings: list[Reading], builder: DecklistBuilder, points_of: PointsLookup) -> None:
    """Read "Sol Ring (4)" as one copy, and "Sol Ring: 4" too if the card costs four points."""
    for index, (reading, line) in enumerate(zip(readings, builder.lines, strict=True)):
        if not isinstance(reading, Cards) or len(reading.cards) > 1 or _TIMES.search(line):
            continue
        card = reading.cards[0]
        points = points_of(card.name)
        if points is None or not isinstance(card.count, int) or card.count <= 1:
            continue
        numbers = re.findall(rf"\(?\b{card.count}\b\)?", one_line(line))
        is_bracketed = numbers == [f"({card.count})"]
        if is_bracketed or (card.place is CountPlace.AFTER and card.count == points):
            readings[index] = replace(reading, cards=(replace(card, count=1),))
            builder.remark(Remark.POINTS_NOT_COPIES)


def _unknown_labels(
    readings: list[Reading], lines: list[str], is_card: NameTest
) -> tuple[int, ...]:
    """A short comment between cards may be a heading ("// Bench"). A card put aside is not."""
    found, has_cards = [], False
    for index, (reading, below) in enumerate(pairwise(readings)):
        has_cards = has_cards or first_card(reading) is not None
        if has_cards and isinstance(reading, Comment) and reading.is_label and first_card(below):
            label = lines[index][:MAX_LINE_LENGTH].strip("/# \t")
            is_short = len(words_of(label)) <= _MOST_WORDS_IN_A_LABEL
            if is_short and not is_counted_card(read_card(label, is_card), is_card):
                found.append(index + 1)
    return tuple(found)


def _mark_metadata(readings: list[Reading], lines: list[str]) -> None:
    """Arena's "Name" line follows "About", and Forge's settings follow "[metadata]"."""
    opener = ""
    for index, reading in enumerate(readings):
        if reading is None:
            continue
        line = lines[index].strip()
        if opener == "about" and line[:5].lower() == "name ":
            readings[index] = Comment(title=one_line(line[5:]))
        elif opener == "[metadata]" and "=" in line and not line[0].isdigit():
            readings[index] = reading if isinstance(reading, Comment) else Comment()
            continue
        opener = line.lower()


def _mark_counted_commander_heading(readings: list[Reading], lines: list[str]) -> None:
    """At the top of a block, "1 Commander" is a heading and not the French for Commandeer."""
    for index, reading in enumerate(readings[:-1]):
        if isinstance(reading, Cards) and not (index and first_card(readings[index - 1])):
            heading = read_heading(lines[index][:MAX_LINE_LENGTH].strip())
            if heading and heading.section is Zone.COMMANDER and readings[index + 1]:
                readings[index] = heading


def _mark_deckstats_categories(readings: list[Reading], lines: list[str]) -> None:
    """In Deckstats, a "//Category" after the sideboard or the maybeboard is main deck again."""
    in_section = has_cards = False
    for index, reading in enumerate(readings):
        in_style = _DECKSTATS_HEADING.match(lines[index]) is not None
        if isinstance(reading, Heading) and reading.section:
            in_section, has_cards = in_style and reading.section is not Zone.MAIN, False
        elif in_section and has_cards and in_style and readings[index - 1] is None:
            readings[index], in_section = OWN_CATEGORY, False
        elif isinstance(reading, tuple | Cards):
            has_cards = True


def _mark_summary(readings: list[Reading], lines: list[str]) -> None:
    """A main deck's total straight above a sideboard's sums the list up, and opens nothing."""
    for index, (upper, lower) in enumerate(pairwise(readings)):
        if isinstance(upper, Heading) and isinstance(lower, Heading):
            sections = upper.section, lower.section
            if sections == (Zone.MAIN, Zone.SIDEBOARD) and re.search("[1-9]", lines[index]):
                readings[index] = readings[index + 1] = Comment()


def _above_card(reading: Reading, line: str, below: CardLine, is_card: NameTest) -> Reading:
    if isinstance(reading, tuple):
        return reading
    if below.category and below.category == key_of(line) and not _is_counted(reading):
        return OWN_CATEGORY  # Archidekt's heading; the brackets on each line give the zone
    if isinstance(reading, Heading) and reading.section is OUTSIDE:
        if _DECKSTATS_HEADING.match(line) and key_of(line) in TOKENS and is_card(below.name):
            return OWN_CATEGORY  # the cards that make tokens
        if reading.may_be_card and reading.ends_at_gap and below.place is CountPlace.NOWHERE:
            return Unknown()  # "Planes" among bare names may be a misspelt Plains
    return reading


def _is_counted(reading: Reading) -> bool:
    return isinstance(reading, Cards) and reading.cards[0].place is CountPlace.BEFORE
