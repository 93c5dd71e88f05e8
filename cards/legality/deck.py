"""Resolves a list's names and zones into the deck that the checks look at."""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from cards.decklists.model import Decklist, Entry, LineKind, Zone
from cards.legality.matching.shared_names import Names, read_names
from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import LONGEST_NAME, CardPool
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.names import fold
from cards.legality.pool.traits import traits
from cards.legality.problems import Problem
from cards.legality.report import DeckCard
from cards.legality.rulebook import FormatDay
from cards.legality.zones import assign_zones

# A key is a card, or the folded name of one that the pool does not know.
Key = Card | str

_ZONE_ORDER = (
    Zone.COMMANDER,
    Zone.COMPANION,
    Zone.MAIN,
    Zone.SIDEBOARD,
    Zone.HYPERSPATIAL,
    Zone.GR,
)


class Deck(Struct):
    rules: FormatDay
    source: Decklist
    zones: dict[Zone, dict[Key, DeckCard]]
    sizes: dict[Zone, int]
    # These cards may be unknown, barred or over their limit. They keep the order of the list.
    to_check: list[Key]
    # Tokens, planes and the like are in no zone and no count.
    extras: dict[Card, DeckCard]
    notes: list[Problem]
    house_bans: Collection[str] = ()
    limited_pool: Decklist | None = None
    names: Names = Names({})

    def size(self, *zones: Zone) -> int:
        size = 0
        for zone in zones:
            size += self.sizes.get(zone, 0)
        return size

    def known(self, *zones: Zone) -> dict[Card, int]:
        """Return the copies of each known card in these zones, or by default in all."""
        copies: dict[Card, int] = {}
        for zone in zones or self.zones:
            for key, held in self.zones.get(zone, {}).items():
                if isinstance(key, Card):
                    copies[key] = copies.get(key, 0) + held.quantity
        return copies

    def places(self, key: Key) -> list[DeckCard]:
        return [cards[key] for cards in self.zones.values() if key in cards]

    def lines_of(self, *keys: Key) -> tuple[int, ...]:
        return tuple(sorted({n for key in keys for held in self.places(key) for n in held.lines}))

    def lines_in(self, *zones: Zone) -> tuple[int, ...]:
        held = (card for zone in zones for card in self.zones.get(zone, {}).values())
        return tuple(sorted({line for card in held for line in card.lines}))

    @property
    def has_unreadable_lines(self) -> bool:
        return any(line.kind is LineKind.UNREADABLE for line in self.source.other_lines)

    @property
    def max_size(self) -> int | None:
        if Zone.COMMANDER in self.zones:
            for leader in self.known(Zone.COMMANDER):
                breaker = EXCEPTIONS.rulebreakers.get(leader.name)
                if breaker and breaker.no_maximum:
                    return None
        return self.rules.format.max_size


def build_deck(source: Decklist, rules: FormatDay, limited_pool: Decklist | None = None) -> Deck:
    # A pool's lines are not the list's, so no problem points at them.
    listed = opened_entries(limited_pool, rules.pool) if limited_pool else []
    opened = [replace(entry, line=0) for entry in listed]
    names = read_names(source.entries + opened if opened else source.entries, rules)
    entries, notes = assign_zones(source.entries, rules, names, source.banner)
    deck = Deck(rules, source, {}, {}, [], {}, notes + names.notes, names=names)
    copies: dict[Key, int] = {}
    to_check: dict[Key, None] = {}
    for zone in _ZONE_ORDER:
        if entries.get(zone):
            _fill(deck, zone, entries[zone], copies, to_check)
    deck.to_check = list(to_check)
    if Zone.COMPANION in deck.zones:
        _count_companion_once(deck)
    if opened and "limited_pool" in rules.format.checks:
        _add_the_rest(deck, opened)
    deck.limited_pool = limited_pool
    return deck


def opened_entries(limited_pool: Decklist, pool: CardPool) -> list[Entry]:
    """Return a pool's entries, less a companion that Arena lists again in the sideboard."""
    rest = [entry for entry in limited_pool.entries if entry.zone is not Zone.COMPANION]
    # Older exports set the sideboard apart with a blank line alone.
    side = {pool.key(e.name) for e in rest if e.zone is Zone.SIDEBOARD or e.block > rest[0].block}
    return [
        entry
        for entry in limited_pool.entries
        if entry.zone is not Zone.COMPANION or pool.key(entry.name) not in side
    ]


def _add_the_rest(deck: Deck, opened: list[Entry]) -> None:
    """What was opened and is not in the deck is the sideboard (CR 100.4b)."""
    rest: Counter[Card] = Counter()
    for entry in opened:
        if (card := deck.names.cards[entry.name]) and not traits(card).extra:
            rest[card] += entry.quantity
    for card, copies in (rest - Counter(deck.known())).items():
        side = deck.zones.setdefault(Zone.SIDEBOARD, {})
        held = side.get(card, DeckCard(Zone.SIDEBOARD, card.name, 0))
        side[card] = replace(held, quantity=held.quantity + copies)
        deck.sizes[Zone.SIDEBOARD] = deck.sizes.get(Zone.SIDEBOARD, 0) + copies
    deck.to_check = list(dict.fromkeys([*deck.to_check, *rest]))


def _fill(
    deck: Deck,
    zone: Zone,
    entries: list[Entry],
    copies: dict[Key, int],
    to_check: dict[Key, None],
) -> None:
    """This loop runs once a line and sets the validator's speed."""
    by_name, day, allowances = deck.names.cards, deck.rules.day, deck.rules.copies_allowed_between
    held: dict[Key, DeckCard] = {}
    repeats: dict[Key, list[Entry]] = {}
    size = 0
    for entry in entries:
        quantity = entry.quantity
        key: Key | None = by_name[entry.name]
        if isinstance(key, Card):
            name, (after, before, allowed) = key.name, allowances[key]
            if not after < day < before:
                allowed = deck.rules.copies_allowed[key]
            if not allowed and traits(key).extra:
                deck.extras.setdefault(key, DeckCard(zone, name, 0))
                repeats.setdefault(key, []).append(entry)
                continue
        else:
            name = entry.name[:LONGEST_NAME]
            key, allowed = fold(name), 0
        size += quantity
        if key not in copies:
            copies[key] = quantity
            held[key] = DeckCard(zone, name, quantity, (entry.line,))
        else:
            if key in held:
                repeats.setdefault(key, []).append(entry)
            else:
                held[key] = DeckCard(zone, name, quantity, (entry.line,))
            copies[key] = quantity = copies[key] + quantity
        if quantity > allowed:
            to_check[key] = None
    for key, further in repeats.items():
        if key in held:
            held[key] = _added(held[key], further)
        elif isinstance(key, Card):
            deck.extras[key] = _added(deck.extras[key], further)
    deck.zones[zone], deck.sizes[zone] = held, size


def _added(card: DeckCard, entries: list[Entry]) -> DeckCard:
    quantity = card.quantity + sum([entry.quantity for entry in entries])
    lines = dict.fromkeys([*card.lines, *[entry.line for entry in entries]])
    return DeckCard(card.zone, card.name, quantity, tuple(lines))


def _count_companion_once(deck: Deck) -> None:
    """Arena lists the companion again in the sideboard."""
    companions, side = deck.zones[Zone.COMPANION], deck.zones.get(Zone.SIDEBOARD, {})
    for key in companions.keys() & side.keys():
        deck.sizes[Zone.SIDEBOARD] -= 1
        if side[key].quantity > 1:
            side[key] = replace(side[key], quantity=side[key].quantity - 1)
        else:
            lines = tuple(sorted({*companions[key].lines, *side.pop(key).lines}))
            companions[key] = replace(companions[key], lines=lines)
