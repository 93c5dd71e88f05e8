"""Puts each entry in a zone, guessing where the list does not say, and noting each guess."""

from collections.abc import Iterable
from itertools import accumulate, groupby
from operator import attrgetter

from msgspec.structs import replace

from cards.decklists.model import Entry, Zone
from cards.legality.companions import is_companion
from cards.legality.leaders import belongs_in_command_zone, may_lead, may_pair
from cards.legality.matching.shared_names import Names, read_names
from cards.legality.pool.card import Card
from cards.legality.pool.traits import copy_limit_by_name
from cards.legality.problems import Kind, Problem
from cards.legality.rulebook import FormatDay

Zones = dict[Zone, list[Entry]]


# If more cards than this lie outside its colours, a first line is not taken for the commander.
_MOST_OFF_COLOUR = 5


def assign_zones(
    entries: list[Entry], rules: FormatDay, names: Names | None = None, banner: str = ""
) -> tuple[Zones, list[Problem]]:
    """`banner` is the card that the file shows on the deck's cover."""
    reading = _ZoneGuesser(entries, rules, names or read_names(entries, rules))
    if rules.format.leader:
        reading.find_command_zone()
        if Zone.COMMANDER not in reading.zones:
            reading.find_unmarked_leader(banner)
        reading.count_leaders_once()
    elif Zone.COMMANDER in reading.zones:
        reading.move(reading.zones[Zone.COMMANDER], Zone.MAIN, Kind.NO_COMMAND_ZONE)
    if not reading.zones.get(Zone.SIDEBOARD):
        reading.find_sideboard()
    if rules.format.leader and rules.format.max_sideboard == 0:
        reading.find_companion()
    return reading.zones, reading.notes


def _total(entries: Iterable[Entry]) -> int:
    return sum([entry.quantity for entry in entries])


def _lines(entries: Iterable[Entry]) -> tuple[int, ...]:
    return tuple([entry.line for entry in entries])


def _blocks(entries: list[Entry]) -> list[list[Entry]]:
    return [[*block] for _, block in groupby(entries, attrgetter("block"))]


def _are_basic_lands(block: list[Entry]) -> bool:
    """Say whether a block is all basic lands, which a hand-typed list often sets apart."""
    return all(copy_limit_by_name(entry.name) for entry in block)


class _ZoneGuesser:
    def __init__(self, entries: list[Entry], rules: FormatDay, names: Names) -> None:
        self.format = rules.format
        self.cards = names.cards
        self.notes: list[Problem] = []
        self.zones: Zones = {Zone.MAIN: entries}
        if marked := [e for e in entries if e.zone is not None and e.zone is not Zone.MAIN]:
            self.zones[Zone.MAIN] = [e for e in entries if e.zone is None or e.zone is Zone.MAIN]
            for entry in marked:
                self.zones.setdefault(entry.zone or Zone.MAIN, []).append(entry)

    def move(self, entries: list[Entry], zone: Zone, kind: Kind) -> None:
        moving = set(map(id, entries))
        for key, held in self.zones.items():
            self.zones[key] = [entry for entry in held if id(entry) not in moving]
        self.zones.setdefault(zone, []).extend(entries)
        names = tuple(card.name if (card := self.cards[e.name]) else e.name for e in entries)
        rule = self.format.rules.leader or self.format.rules.size
        other = None if zone is Zone.MAIN else (_lines(entries), Zone.MAIN)
        self.notes.append(Problem(kind, rule, names, _lines(entries), other_reading=other))

    def find_command_zone(self) -> None:
        """Take a small first or last block, or a small sideboard, of cards that can lead."""
        if Zone.COMMANDER in self.zones:
            return
        main, side = self.zones[Zone.MAIN], self.zones.get(Zone.SIDEBOARD, [])
        blocks = _blocks(main)
        ends = [blocks[-1], blocks[0]] if len(blocks) > 1 else []
        most = 4 if self.format.leader == "oathbreaker" else 2
        small = [
            block
            for block in (*_blocks(side)[-1:], side, *ends)
            if block and _total(block) == len(block) <= most + 1
        ]
        found = next((block for block in small if all(map(self._may_command, block))), None)
        if found is None and _total(main + side) == self.format.min_size:
            # The count adds up, so the player meant these cards; the checks say why they cannot.
            found = next((block for block in small if len(block) <= most), None)
        if found:
            leaders, companion = self._without_companion(found)
            self.move(leaders, Zone.COMMANDER, Kind.GUESSED_COMMANDER)
            if companion:
                self.move(companion, Zone.COMPANION, Kind.GUESSED_COMPANION)

    def find_unmarked_leader(self, banner: str) -> None:
        """In a list of exactly the right size, take the banner card or else the first line."""
        main, side = self.zones[Zone.MAIN], self.zones.get(Zone.SIDEBOARD, [])
        shown = self.cards[banner] if banner else None
        for run in (main, side):
            at = next((n for n, e in enumerate(run) if shown and self.cards[e.name] is shown), -1)
            leaders = self._leaders_at(run, at)
            size = _total(main) + (len(leaders) if run is side else 0)
            if leaders and size == self.format.min_size:
                break
        else:
            leaders = self._leaders_at(main, 0)
            if _total(main) != self.format.min_size or self._off_colour(leaders) > _MOST_OFF_COLOUR:
                return
        if leaders:
            self.move(leaders, Zone.COMMANDER, Kind.GUESSED_COMMANDER)
            # Back in the deck, it would only be guessed again.
            self.notes[-1] = replace(self.notes[-1], other_reading=None)

    def count_leaders_once(self) -> None:
        """A list may name its commander, and list it again among a whole deck's cards."""
        leaders, main = self.zones.get(Zone.COMMANDER, []), self.zones[Zone.MAIN]
        firsts = {self.cards[entry.name] or entry.name: entry for entry in reversed(leaders)}

        def repeats(entries: list[Entry]) -> list[Entry]:
            singles = (entry for entry in entries if entry.quantity == 1)
            return [e for e in singles if firsts.get(self.cards[e.name] or e.name, e) is not e]

        again, in_deck = repeats(leaders), repeats(main)
        if (
            len(in_deck)
            == _total(leaders + main) - len(again) - self.format.min_size
            <= len(firsts)
        ):
            again += in_deck
        if again:
            self.move(again, Zone.COMMANDER, Kind.COMMANDER_LISTED_TWICE)
            self.notes[-1] = replace(self.notes[-1], other_reading=None)
            self.zones[Zone.COMMANDER][-len(again) :] = [replace(e, quantity=0) for e in again]

    def _leaders_at(self, run: list[Entry], at: int) -> list[Entry]:
        """Return the card at a position if it can lead, with the next one if they can pair."""
        entries = [entry for entry in run[at : at + 2] if at >= 0]
        cards = [self.cards[entry.name] if entry.quantity == 1 else None for entry in entries]
        if not (cards and cards[0] and may_lead(cards[0], self.format)):
            return []
        if not (second := cards[-1] if len(cards) == 2 else None):
            return entries[:1]
        is_signature = self.format.leader == "oathbreaker" and not may_lead(second, self.format)
        together = is_signature or may_pair(cards[0], second)
        return entries if together and belongs_in_command_zone(second, self.format) else entries[:1]

    def _off_colour(self, leaders: list[Entry]) -> int:
        own = {c for entry in leaders if (card := self.cards[entry.name]) for c in card.identity}
        cards = [(self.cards[entry.name], entry.quantity) for entry in self.zones[Zone.MAIN]]
        return sum(copies for card, copies in cards if card and not own.issuperset(card.identity))

    def find_sideboard(self) -> None:
        main = self.zones[Zone.MAIN]
        blocks = _blocks(main)
        if len(blocks) == 2 and self._is_sideboard(*blocks):
            self.zones[Zone.MAIN], self.zones[Zone.SIDEBOARD] = blocks
            self._note_split(Kind.GUESSED_SIDEBOARD, blocks[1], Zone.MAIN)
        elif self.format.max_sideboard != 0 and (tail := self._possible_sideboard(blocks)):
            self._note_split(Kind.GUESSED_ALL_MAIN, tail, Zone.SIDEBOARD)

    def find_companion(self) -> None:
        """Find a companion that an app exported as the sideboard of a format that has none."""
        side = self.zones.get(Zone.SIDEBOARD, [])
        if _total(side) == 1 and Zone.COMPANION not in self.zones and self._is_companion(side[0]):
            self.notes = [note for note in self.notes if note.kind is not Kind.GUESSED_SIDEBOARD]
            self.move(side, Zone.COMPANION, Kind.GUESSED_COMPANION)

    def _note_split(self, kind: Kind, tail: list[Entry], other: Zone) -> None:
        lines = _lines(tail)
        facts: dict[str, int | str] = {"count": _total(tail), "line": lines[0]}
        rule = self.format.rules.sideboard
        self.notes.append(Problem(kind, rule, (), lines, facts, other_reading=(lines, other)))

    def _is_sideboard(self, first: list[Entry], second: list[Entry]) -> bool:
        """Take the second block as the sideboard, unless the deck needs it and it is too large."""
        limit = self.format.max_sideboard
        if second[0].zone is not None:
            # Under a "Deck" heading, only what follows a whole deck, or one a card or two short.
            least = self.format.min_size
            return bool(limit) and _total(first) >= least - 2 and _total(first + second) > least
        if limit is None:
            return _total(first) >= self.format.min_size - 2 or not _are_basic_lands(second)
        if _total(second) <= limit:
            return True
        if limit == 0 and _are_basic_lands(second):
            return False
        deck = _total(first) + _total(self.zones.get(Zone.COMMANDER, ()))
        return deck >= self.format.min_size - (1 if limit else 0)

    def _possible_sideboard(self, blocks: list[list[Entry]]) -> list[Entry]:
        """Return the end of a list read as all main deck, if it may be a sideboard."""
        if len(blocks) > 1:
            return blocks[-1]
        if not blocks or blocks[0][0].zone is not None:
            return []
        (entries,) = blocks
        deck = self.format.min_size - _total(self.zones.get(Zone.COMMANDER, ()))
        running = list(accumulate(entry.quantity for entry in entries))
        if not deck < running[-1] <= deck + (self.format.max_sideboard or 0):
            return []
        return entries[running.index(deck) + 1 :] if deck in running else []

    def _may_command(self, entry: Entry) -> bool:
        card = self.cards[entry.name]
        return card is None or belongs_in_command_zone(card, self.format) or is_companion(card)

    def _is_companion(self, entry: Entry) -> bool:
        card = self.cards[entry.name]
        return card is not None and is_companion(card)

    def _without_companion(self, block: list[Entry]) -> tuple[list[Entry], list[Entry]]:
        """Split off a companion. It is a legend too, so it must stand beside a card that leads."""
        cards: list[Card] = [card for entry in block if (card := self.cards[entry.name])]
        declared = {entry.name for entry in self.zones.get(Zone.COMPANION, ())}
        companions = [entry for entry in block if self._is_companion(entry)]
        if len(block) == 1 or not companions or (len(cards) == 2 and may_pair(*cards)):
            return block, []
        companion = next((e for e in companions if e.name in declared), companions[-1])
        return [e for e in block if e is not companion], [] if declared else [companion]
