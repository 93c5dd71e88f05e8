"""The changes that a player can ask for in the editor or from a report, as values.

A change names cards, not places in the text, so it still means the same after more typing.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Struct, json

from cards.decklists.model import MAX_LINE_LENGTH, MAX_QUANTITY, Zone
from cards.editing.line_edits import Copies, EditableList, NotEditableError
from cards.legality.pool.card import Card
from cards.legality.validation import validate

MOST_CHANGES = 10
LONGEST_TEXT = 50_000

Name = Annotated[str, Meta(max_length=MAX_LINE_LENGTH)]
Amount = Annotated[int, Meta(ge=0, le=MAX_QUANTITY)]
Step = Annotated[int, Meta(ge=-MAX_QUANTITY, le=MAX_QUANTITY)]
# Copies leave the zones in this order.
_LEAST_NEEDED_FIRST = sorted(Zone, key=lambda z: (z is not Zone.SIDEBOARD, z is not Zone.MAIN))


class _Change(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Count(_Change, frozen=True):
    """Adds copies to a zone, or takes them away."""

    name: Name
    zone: Zone
    step: Step

    def apply(self, deck: EditableList) -> EditableList:
        place = self.zone, deck.find(self.name)
        if self.step > 0 and not deck.copies[place]:
            _known(deck, self.name)
        return deck.with_steps(Copies({place: max(self.step, -deck.copies[place])}))


class Open(_Change, frozen=True):
    """Counts a card of a Limited pool, whatever heading it stands under."""

    name: Name
    step: Step

    def apply(self, pool: EditableList) -> EditableList:
        card = pool.find(self.name)
        zone = next((zone for zone in _LEAST_NEEDED_FIRST if pool.copies[zone, card]), Zone.MAIN)
        return Count(self.name, zone, self.step).apply(pool)


class Play(_Change, frozen=True):
    """Puts a card of a Limited pool in the deck, out of the sideboard if it is listed there."""

    name: Name

    def apply(self, deck: EditableList) -> EditableList:
        if deck.copies[Zone.SIDEBOARD, deck.find(self.name)]:
            return Move(self.name, Zone.SIDEBOARD, Zone.MAIN, 1).apply(deck)
        return Count(self.name, Zone.MAIN, 1).apply(deck)


class Move(_Change, frozen=True):
    name: Name
    zone: Zone
    to: Zone
    copies: Amount = MAX_QUANTITY

    def apply(self, deck: EditableList) -> EditableList:
        card = deck.find(self.name)
        count = min(self.copies, deck.copies[self.zone, card])
        steps = Copies({(self.zone, card): -count})
        steps[self.to, card] += count
        return deck.with_steps(steps)


class Swap(_Change, frozen=True):
    """Puts as many copies of the card `new` in the place of a zone's copies of another."""

    name: Name
    zone: Zone
    new: Name

    def apply(self, deck: EditableList) -> EditableList:
        old = self.zone, deck.find(self.name)
        steps = Copies({old: -deck.copies[old]})
        steps[self.zone, _known(deck, self.new)] += deck.copies[old]
        return deck.with_steps(steps)


class Trim(_Change, frozen=True):
    """Leaves at most so many copies in the whole list, so asking twice removes no more."""

    name: Name
    most: Amount

    def apply(self, deck: EditableList) -> EditableList:
        card, steps = deck.find(self.name), Copies()
        surplus = sum(deck.copies[zone, card] for zone in Zone) - self.most
        for zone in _LEAST_NEEDED_FIRST:
            count = max(0, min(surplus, deck.copies[zone, card]))
            steps[zone, card], surplus = -count, surplus - count
        return deck.with_steps(steps)


class Rename(_Change, frozen=True):
    """Corrects a name as it was typed."""

    name: Name
    new: Name

    def apply(self, deck: EditableList) -> EditableList:
        return deck.with_name(self.name, _known(deck, self.new))


class Reread(_Change, frozen=True):
    """Takes the other reading of some lines, if the list's report still offers it."""

    lines: tuple[int, ...]
    zone: Zone

    def apply(self, deck: EditableList) -> EditableList:
        problems = validate(deck.source, deck.rules).problems
        if all(problem.other_reading != (self.lines, self.zone) for problem in problems):
            raise NotEditableError
        return deck.with_lines_moved(self.lines, self.zone)


class Convert(_Change, frozen=True):
    """Writes the list anew as plain text. Only the player's consent leads to this change."""

    in_pool: bool = False

    def apply(self, deck: EditableList) -> EditableList:
        return deck.as_plain_text()


Change = Count | Open | Play | Move | Swap | Trim | Rename | Reread | Convert
_decoder = json.Decoder(Annotated[list[Change], Meta(max_length=MOST_CHANGES)])


def encode(*changes: Change) -> str:
    return json.encode(changes).decode()


def decode(encoded: str) -> list[Change]:
    """Raises `ValueError`."""
    changes: list[Change] = _decoder.decode(encoded)
    return changes


@dataclass
class Edited:
    """A list and its Limited pool after some changes."""

    deck: EditableList
    pool: EditableList
    # These are the texts of the list and the pool after each change that was made, for undoing.
    steps: list[tuple[str, str]] = field(default_factory=list)
    refused: list[Change] = field(default_factory=list)
    # This conversion would let a refused change be made.
    conversion: Convert | None = None


def apply_changes(deck: EditableList, pool: EditableList, changes: Sequence[Change]) -> Edited:
    edited = Edited(deck, pool)
    for change in changes:
        in_pool = isinstance(change, Open) or change == Convert(in_pool=True)
        before = edited.pool if in_pool else edited.deck
        try:
            after = _applied(change, before)
        except NotEditableError:
            edited.refused.append(change)
            with suppress(NotEditableError):
                _applied(change, before.as_plain_text())
                edited.conversion = Convert(in_pool)
        else:
            edited.deck, edited.pool = (edited.deck, after) if in_pool else (after, edited.pool)
            edited.steps.append((edited.deck.text, edited.pool.text))
    return edited


def _applied(change: Change, deck: EditableList) -> EditableList:
    # These two read the text back only once, and the others may do so many times.
    if len(deck.text) > LONGEST_TEXT and not isinstance(change, Convert | Rename):
        raise NotEditableError
    return change.apply(deck)


def _known(deck: EditableList, name: str) -> Card:
    """Only a real card is ever written in."""
    if not isinstance(card := deck.find(name), Card):
        raise NotEditableError
    return card
