"""Describes how each line of a list was read."""

from collections import defaultdict

from msgspec import Struct

from cards.decklists.model import Decklist, LineKind
from cards.editing.plain_text import split_lines
from cards.legality.report import DeckCard, Report


class LineUse(Struct, frozen=True):
    """One line, with the cards that it holds or else the `kind` of line that it is."""

    number: int
    text: str
    cards: list[DeckCard]
    kind: LineKind | None


def line_uses(text: str, source: Decklist, report: Report) -> list[LineUse]:
    """Return how each line was read, leaving out blank lines."""
    cards = defaultdict(list)
    for card in report.cards:
        for line in card.lines:
            cards[line].append(card)
    # An entry that reached no zone names a token or the like.
    kinds = {entry.line: LineKind.OUTSIDE for entry in source.entries}
    kinds |= {other.line: other.kind for other in source.other_lines}
    return [
        LineUse(
            number,
            line,
            cards[number],
            None if cards[number] else kinds.get(number, LineKind.COMMENT),
        )
        for number, line in enumerate(split_lines(text), 1)
        if line.strip()
    ]
