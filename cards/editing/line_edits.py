"""Changing how many copies of a card a list holds, by editing one line of its text.

There is no second grammar here. Each way of making the edit is read back by the real reader, and
the first that gives exactly the cards intended is taken. Every other line stays as it was. Where
the edit would change a guess at the zones, headings are added that say what was guessed.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from cards.decklists.model import Decklist, Entry, LineKind, UnreadableListError, Zone
from cards.decklists.writers import HEADINGS
from cards.legality.matching.shared_names import read_names
from cards.legality.pool.card import Card
from cards.legality.rulebook import FormatDay
from cards.legality.validation import read
from cards.legality.zones import assign_zones

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")
_MOST_NUMBERS_TRIED = 4

# The text's lines with their endings. An edit keeps each in its place, so line numbers hold.
Lines = list[str]


class NotEditableError(ValueError):
    """No edit of one line has the wanted effect, as in a file that is all on one line."""


@dataclass(frozen=True)
class Placed:
    entry: Entry
    zone: Zone
    # The name as typed stands for a card that is not known.
    card: Card | str


@dataclass(frozen=True)
class EditableList:
    """A list's text with what the reader makes of it."""

    text: str
    rules: FormatDay
    source: Decklist
    placed: list[Placed]

    @classmethod
    def of(cls, text: str, rules: FormatDay) -> "EditableList":
        """Raises `UnreadableListError` for text that is no list. A blank text is an empty list."""
        source = read(text, rules) if text.strip() else Decklist([], [])
        names = read_names(source.entries, rules)
        zones, _notes = assign_zones(source.entries, rules, names, source.banner)
        placed = [
            Placed(entry, zone, names.cards[entry.name] or entry.name)
            for zone, entries in zones.items()
            for entry in entries
            if entry.quantity
        ]
        return cls(text, rules, source, sorted(placed, key=lambda each: each.entry.line))

    def copies(self, zone: Zone | None = None) -> Counter[Card | str]:
        """Count the cards in one zone, or in all."""
        found = Counter[Card | str]()
        for each in self.placed:
            if zone in (None, each.zone):
                found[each.card] += each.entry.quantity
        return found

    def with_one_more(self, card: Card, zone: Zone | None = None) -> "EditableList":
        """Without a zone, any zone will do. Raises `NotEditableError`."""
        own = self._last(card, zone)
        zone = own.zone if own else zone or Zone.MAIN
        recounted = self._recounted(own.entry, own.entry.quantity + 1) if own else ()
        return self._first_right(chain(recounted, self._added(card, zone)), card, zone, 1)

    def with_one_fewer(self, card: Card, zone: Zone | None = None) -> "EditableList":
        """A list that has no such card stays as it is. Raises `NotEditableError`."""
        if not (own := self._last(card, zone)):
            return self
        edits = self._recounted(own.entry, own.entry.quantity - 1)
        return self._first_right(edits, card, own.zone, -1)

    def _last(self, card: Card, zone: Zone | None) -> Placed | None:
        own = (each for each in reversed(self.placed) if each.card == card)
        return next((each for each in own if zone in (None, each.zone)), None)

    @property
    def _lines(self) -> Lines:
        return _LINE.findall(self.text)

    @property
    def _end(self) -> str:
        return found[0] if (found := _LINE_END.search(self.text)) else "\n"

    def _recounted(self, entry: Entry, quantity: int) -> Iterator[Lines]:
        lines, at = self._lines, entry.line - 1
        line = lines[at]
        numbers = islice(
            re.finditer(rf"(?<!\d)0*{entry.quantity}(?!\d)", line), _MOST_NUMBERS_TRIED
        )
        spans = [found.span() for found in numbers]
        edits = [f"{line[:start]}{quantity}{line[end:]}" for start, end in spans]
        if entry.quantity == 1 and entry.name in line:
            # The line may have no count, and a 1 in it may be a collector number.
            counted = line.replace(entry.name, f"{quantity} {entry.name}", 1)
            edits.append(counted)
        for edited in edits if quantity else [""]:
            yield [*lines[:at], edited, *lines[at + 1 :]]

    def _added(self, card: Card, zone: Zone) -> Iterator[Lines]:
        """Try the end of the card's zone first, and then a section of its own."""
        lines, end = self._lines or [""], self._end
        new = f"1 {self.rules.pool.sure_name(card)}"
        section = f"{HEADINGS[zone]}{end}{new}"
        last = len(lines) - 1
        places = [(each.entry.line - 1, new) for each in self.placed if each.zone is zone][-1:]
        for at, added in [*places, (last, new), (last, end + section)]:
            line = lines[at]
            is_ended = not line or line.endswith(("\r", "\n"))
            edited = f"{line}{added}{end}" if is_ended else f"{line}{end}{added}"
            yield [*lines[:at], edited, *lines[at + 1 :]]

    def _with_headings(self, lines: Lines) -> Lines:
        headed, above = list(lines), None
        for each in self.placed:
            if each.zone is not above and each.entry.zone is not each.zone:
                at = each.entry.line - 1
                headed[at] = f"{HEADINGS[each.zone]}{self._end}{headed[at]}"
            above = each.zone
        return headed

    def _first_right(
        self, edits: Iterator[Lines], card: Card, zone: Zone, step: int
    ) -> "EditableList":
        wanted = {each: self.copies(each) for each in Zone}
        wanted[zone][card] += step
        for edit in edits:
            for lines in (edit, self._with_headings(edit)):
                try:
                    result = self.of("".join(lines), self.rules)
                except UnreadableListError:
                    continue
                is_right = all(result.copies(each) == wanted[each] for each in Zone)
                if is_right and result._left_out() == self._left_out():
                    return result
        raise NotEditableError

    def _left_out(self) -> list[str]:
        kinds = (LineKind.UNREADABLE, LineKind.OUTSIDE)
        return [other.text for other in self.source.other_lines if other.kind in kinds]
