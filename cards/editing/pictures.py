"""Adds the lines that were read from a picture to a list that already has text."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from cards.decklists.model import MAX_QUANTITY, UnreadableListError, Zone
from cards.decklists.writers import HEADINGS
from cards.editing.changes import LONGEST_TEXT, Name
from cards.editing.line_edits import Copies, EditableList, NotEditableError
from cards.editing.plain_text import LINE_END
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay

MOST_LINES = 300


class ReadLine(Struct, frozen=True):
    zone: Zone
    name: Name
    quantity: Annotated[int, Meta(ge=1, le=MAX_QUANTITY)]
    sure: bool


def with_lines(text: str, lines: Sequence[ReadLine], rules: FormatDay) -> tuple[str, list[int]]:
    """Return the longer list and the numbers of its doubtful lines, or raise `NotEditableError`."""
    if len(text) > LONGEST_TEXT or len(lines) > MOST_LINES:
        raise NotEditableError
    try:
        deck = EditableList.of(text, rules)
        known, unknown = Copies(), []
        for line in lines:
            if isinstance(card := deck.find(line.name), Card):
                known[line.zone, card] += line.quantity
            else:
                unknown.append(line)
        deck = _with_unknown(deck.with_steps(known), unknown)
    except UnreadableListError as error:
        raise NotEditableError from error
    doubtful = {(line.zone, deck.find(line.name)) for line in lines if not line.sure}
    return deck.text, [
        each.entry.line for each in deck.placed if (each.zone, each.card) in doubtful
    ]


def _with_unknown(deck: EditableList, lines: list[ReadLine]) -> EditableList:
    """Write in the lines that name no card as they were read, so that none is dropped."""
    for zone in dict.fromkeys(line.zone for line in lines):
        own = [line for line in lines if line.zone is zone]
        added = [f"{line.quantity} {line.name}" for line in own]
        rows = LINE_END.split(deck.text)
        if last := max((each.entry.line for each in deck.placed if each.zone is zone), default=0):
            rows[last:last] = added
        else:
            rows += ["", HEADINGS[zone], *added]
        longer = EditableList.of("\n".join(rows), deck.rules)
        gained = (longer.copies - deck.copies).total()
        if deck.copies - longer.copies or gained != sum(line.quantity for line in own):
            raise NotEditableError
        deck = longer
    return deck
