"""Changes the cards of a list by editing only their own lines of its text.

There is no second grammar here. Each way of making the edit is read back by the real reader, and
the first that gives exactly the cards intended is taken. Every other line stays as it was, apart
from the totals that count those cards. Where the edit would change a guess at the zones, headings
are added that say what was guessed.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from cards.decklists.lines.headings import heads_a_count
from cards.decklists.model import Cause, Decklist, Entry, LineKind, UnreadableListError, Zone
from cards.decklists.typography import words_of
from cards.decklists.writers import HEADINGS
from cards.editing.plain_text import LINE_END, as_plain_text
from cards.editing.totals import Layout, Row, restated
from cards.legality.deck import Key
from cards.legality.matching.shared_names import read_names
from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import LONGEST_NAME
from cards.legality.pool.names import fold
from cards.legality.rulebook import FormatDay
from cards.legality.validation import read
from cards.legality.zones import Zones, assign_zones

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_ZONE_MARK = re.compile(r"^\s*\w+:\s*(?=\d)")
_MOST_NUMBERS_TRIED = 4
_MOST_EDITS_TRIED = 40

# The text's lines with their endings. An edit keeps each in its place, so line numbers hold.
Lines = list[str]
Copies = Counter[tuple[Zone, Key]]


class NotEditableError(ValueError):
    """No edit of the card's own lines has the wanted effect, as in a file that is one line."""


@dataclass(frozen=True)
class Placed:
    entry: Entry
    zone: Zone
    card: Key


@dataclass(frozen=True)
class EditableList:
    """A list's text with what the reader makes of it. Its edits raise `NotEditableError`."""

    text: str
    rules: FormatDay
    source: Decklist
    placed: list[Placed]

    @classmethod
    def of(cls, text: str, rules: FormatDay) -> "EditableList":
        """Raises `UnreadableListError` for text that is no list. A list may have no cards."""
        try:
            source = read(text, rules)
        except UnreadableListError as error:
            if error.cause is not Cause.EMPTY:
                raise
            source = Decklist([], [])
        names = read_names(source.entries, rules)
        zones, _notes = assign_zones(source.entries, rules, names, source.banner)
        placed = [
            Placed(entry, zone, names.cards[entry.name] or fold(entry.name[:LONGEST_NAME]))
            for zone, entries in zones.items()
            for entry in entries
            if entry.quantity
        ]
        return cls(text, rules, source, sorted(placed, key=lambda each: each.entry.line))

    @cached_property
    def copies(self) -> Copies:
        """The cards as a report counts them. Arena lists a companion again in the sideboard."""
        again = [(Zone.SIDEBOARD, card) for zone, card in self._written if zone is Zone.COMPANION]
        return self._written - Counter(again)

    def find(self, name: str) -> Key:
        """Return the card that a name means in this list, or else in the pool."""
        own = (each.card for each in self.placed if getattr(each.card, "name", "") == name)
        return next(own, None) or self.rules.pool.key(name)

    def with_steps(self, steps: Copies) -> "EditableList":
        """Add copies, and take away others, of which the list must hold enough."""
        wanted = self.copies.copy()
        wanted.update(steps)
        for card in [card for zone, card in +wanted if zone is Zone.COMPANION]:
            side = Zone.SIDEBOARD, card
            if wanted[side] or self._written[side] > self.copies[side]:
                wanted[side] += 1
        taken: list[tuple[Placed, int]] = []
        surplus = self._written - wanted
        for each in reversed(self.placed):
            if count := min(surplus[each.zone, each.card], each.entry.quantity):
                surplus[each.zone, each.card] -= count
                taken.append((each, count))
        return self._exchanged(taken, wanted - self._written)

    def with_lines_moved(self, lines: Collection[int], zone: Zone) -> "EditableList":
        moving = [each for each in self.placed if each.entry.line in lines]
        given = Copies()
        for each in moving:
            given[zone, each.card] += each.entry.quantity
        return self._exchanged([(each, each.entry.quantity) for each in moving], given)

    def with_name(self, old: str, card: Card) -> "EditableList":
        """Write a card's name wherever the list has the name `old`, and keep all beside it."""
        pool, lines = self.rules.pool, self._lines.copy()
        key, new = fold if pool.sharing[old] else pool.key, pool.sure_name(card)
        wanted = []
        for entry in self.source.entries:
            if is_meant := key(entry.name) == key(old):
                lines[entry.line - 1] = lines[entry.line - 1].replace(entry.name, new, 1)
            wanted.append(replace(entry, name=new) if is_meant else entry)
        result = self._read_back("".join(lines))
        if not result or result.source.entries != wanted:
            raise NotEditableError
        return result

    def as_plain_text(self) -> "EditableList":
        """Write the whole list anew. Its cards stay, and so do its unread lines."""
        zones: Zones = {}
        for each in self.placed:
            zones.setdefault(each.zone, []).append(each.entry)
        result = self._read_back(as_plain_text(self.text, self.source, zones))
        if not result or result._written != self._written:
            raise NotEditableError
        if len(result._others(LineKind.UNREADABLE)) != len(self._others(LineKind.UNREADABLE)):
            raise NotEditableError
        return result

    @cached_property
    def _written(self) -> Copies:
        found = Copies()
        for each in self.placed:
            found[each.zone, each.card] += each.entry.quantity
        return found

    @cached_property
    def _lines(self) -> Lines:
        return _LINE.findall(self.text) or [""]

    @cached_property
    def _layout(self) -> Layout:
        rows = [Row(each.entry.line, each.zone, each.entry.quantity) for each in self.placed]
        return Layout.of(self.source, rows)

    @cached_property
    def _end(self) -> str:
        return found[0] if (found := LINE_END.search(self.text)) else "\n"

    def _exchanged(self, taken: Sequence[tuple[Placed, int]], given: Copies) -> "EditableList":
        if not taken and not given:
            return self
        wanted = self._written + given
        for each, count in taken:
            wanted[each.zone, each.card] -= count
        left_out = self._others(LineKind.UNREADABLE, LineKind.OUTSIDE)
        for edit in islice(self._edits(taken, given), _MOST_EDITS_TRIED):
            for text in dict.fromkeys(map("".join, (edit, self._with_headings(edit)))):
                result = self._read_back(text)
                if (
                    result
                    and result._written == wanted
                    and result._others(LineKind.UNREADABLE, LineKind.OUTSIDE) == left_out
                ):
                    return self._with_totals(result)
        raise NotEditableError

    def _with_totals(self, edited: "EditableList") -> "EditableList":
        if not self._layout.totals:
            return edited
        text = "".join(restated(edited._lines, self._layout, edited._layout))
        result = self._read_back(text) if text != edited.text else None
        return result if result and result._written == edited._written else edited

    def _edits(self, taken: Sequence[tuple[Placed, int]], given: Copies) -> Iterator[Lines]:
        """Yield the ways to make an edit, those that keep the most of what was typed first."""
        ways = [self._recounted(each.entry, each.entry.quantity - count) for each, count in taken]
        for way in range(max(map(len, ways), default=1)):
            lines = self._lines.copy()
            for (each, _count), own in zip(taken, ways, strict=True):
                lines[each.entry.line - 1] = own[min(way, len(own) - 1)]
            yield from self._given(lines, given, taken)

    def _given(
        self, lines: Lines, given: Copies, taken: Sequence[tuple[Placed, int]]
    ) -> Iterator[Lines]:
        if not given:
            yield lines
            return
        zone = next(iter(given))[0]
        cards = {card: count for (to, card), count in given.items() if to is zone}
        rest = Copies({key: count for key, count in given.items() if key[0] is not zone})
        for edit in self._added(lines, zone, cards, taken):
            yield from self._given(edit, rest, taken)

    def _added(
        self, lines: Lines, zone: Zone, cards: dict[Key, int], taken: Sequence[tuple[Placed, int]]
    ) -> Iterator[Lines]:
        moved = sorted((t for t in taken if t[0].card in cards), key=lambda t: t[0].entry.line)
        own = [each for each in self.placed if each.zone is zone and each.card in cards]
        # A line with a printing or a comment moves whole, since adding up the counts would lose it.
        says_more = any(
            count == each.entry.quantity
            and self._lines[each.entry.line - 1].strip() != f"{count} {each.entry.name}"
            for each, count in moved
        )
        if own and len(cards) == 1 and not says_more:
            entry = own[-1].entry
            for line in self._recounted(entry, entry.quantity + sum(cards.values())):
                yield [*lines[: entry.line - 1], line, *lines[entry.line :]]
        if self.source.file_format != "text":
            return
        swapped = [each.entry.line - 1 for each, _count in taken if each.zone is zone]
        first = ([] if moved else swapped[-1:]) + self._place_by_type(zone, next(iter(cards)))
        for block in dict.fromkeys(map(self._end.join, self._wordings(cards, moved))):
            yield from self._inserted(lines, zone, block, first)

    def _place_by_type(self, zone: Zone, card: Key) -> list[int]:
        """In a zone that is grouped by type, return the last line that has the card's type."""
        own = [each for each in self.placed if each.zone is zone]
        is_grouped = own and any(
            own[0].entry.line < other.line < own[-1].entry.line
            and heads_a_count([word for word in words_of(other.text) if not word.isdigit()])
            for other in self.source.other_lines
            if other.kind is LineKind.HEADING
        )
        if not is_grouped:
            return []
        kin = [each for each in own if _type_of(each.card) == _type_of(card)]
        spells = [each for each in own if _type_of(each.card) != "Land"]
        return [each.entry.line - 1 for each in (kin or spells)[-1:]]

    def _wordings(
        self, cards: dict[Key, int], moved: Sequence[tuple[Placed, int]]
    ) -> Iterator[Iterable[str]]:
        """Yield the lines that may stand for some cards: as they were typed, and then plainer."""
        if sum(count for _each, count in moved) == sum(cards.values()):
            typed = [self._recounted(each.entry, count)[0].rstrip() for each, count in moved]
            yield [_ZONE_MARK.sub("", line) for line in typed]
            yield [f"{count} {each.entry.name}" for each, count in moved]
        names = {each.card: each.entry.name for each in self.placed}
        yield [
            f"{count} {self.rules.pool.sure_name(card) if isinstance(card, Card) else names[card]}"
            for card, count in cards.items()
        ]

    def _inserted(self, lines: Lines, zone: Zone, block: str, first: list[int]) -> Iterator[Lines]:
        """Try the end of the zone, then its empty heading, and then a section of its own."""
        end, last = self._end, len(lines) - 1
        own = [each.entry.line - 1 for each in self.placed if each.zone is zone]
        headings = [
            at
            for at, line in enumerate(self._lines)
            if line.strip(" \r\n/:").casefold() == HEADINGS[zone].casefold()
        ]
        places = [(at, block) for at in [*first, *own[-1:], *headings[-1:]]]
        if zone is Zone.MAIN:
            places.append((last, block))
        gap = end if "".join(lines).strip() else ""
        places.append((last, f"{gap}{HEADINGS[zone]}{end}{block}"))
        for at, added in dict.fromkeys(places):
            line = lines[at]
            is_ended = not line or line.endswith(("\r", "\n"))
            edited = f"{line}{added}{end}" if is_ended else f"{line}{end}{added}"
            yield [*lines[:at], edited, *lines[at + 1 :]]
        # A legend in the first line of a full deck would be taken for its commander.
        for at in own[:1]:
            yield [*lines[:at], f"{block}{end}{lines[at]}", *lines[at + 1 :]]

    def _recounted(self, entry: Entry, quantity: int) -> list[str]:
        """Return the ways in which an entry's line may be written with another count."""
        line = self._lines[entry.line - 1]
        if quantity in (0, entry.quantity):
            return [line if quantity else ""]
        numbers = re.finditer(rf"(?<!\d)0*{entry.quantity}(?!\d)", line)
        spans = [found.span() for found in islice(numbers, _MOST_NUMBERS_TRIED)]
        edits = [f"{line[:start]}{quantity}{line[end:]}" for start, end in spans]
        if entry.quantity == 1 and entry.name in line:
            # The line may have no count, and a 1 in it may be a collector number.
            edits.append(line.replace(entry.name, f"{quantity} {entry.name}", 1))
        return edits or [f"{quantity} {entry.name}{self._end}"]

    def _with_headings(self, lines: Lines) -> Lines:
        if self.source.file_format != "text":
            return lines
        headed, above = list(lines), None
        for each in self.placed:
            if each.zone is not above and each.entry.zone is not each.zone:
                at = each.entry.line - 1
                headed[at] = f"{HEADINGS[each.zone]}{self._end}{headed[at]}"
            above = each.zone
        return headed

    def _read_back(self, text: str) -> "EditableList | None":
        try:
            return self.of(text, self.rules)
        except UnreadableListError:
            return None

    def _others(self, *kinds: LineKind) -> list[str]:
        return [other.text for other in self.source.other_lines if other.kind in kinds]


def _type_of(card: Key) -> str:
    """Return the type under which lists file a card. An artifact creature is a creature."""
    types = card.faces[0].type_line.partition("—")[0].split() if isinstance(card, Card) else []
    return types[-1] if types else ""
