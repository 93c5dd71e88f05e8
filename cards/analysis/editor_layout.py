"""Lays a list out as the editor's rows, and says where its cards may go."""

from collections import Counter, defaultdict

from msgspec import Struct

from cards.analysis.grouping import GROUP_ORDER, Row, main_type, shown_colours
from cards.analysis.statistics import mana_curve
from cards.decklists.model import Zone
from cards.editing.line_edits import EditableList
from cards.legality.companions import is_companion
from cards.legality.deck import Key
from cards.legality.formats import Format
from cards.legality.leaders import belongs_in_command_zone
from cards.legality.pool.card import Card
from cards.legality.pool.colours import ALL_COLOURS
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.traits import traits
from cards.legality.report import DeckCard


class Slot(Struct, frozen=True):
    """A card in a zone, which may hold no copy of it yet. An unknown card has only its name."""

    name: str
    card: Card | None
    zone: Zone
    copies: int = 0
    # This is the number of copies in the Limited pool, for a row of that pool.
    opened: int = 0


def zones_of(deck_format: Format) -> list[Zone]:
    """Return the zones that the search adds to."""
    return [
        Zone.MAIN,
        *([Zone.SIDEBOARD] if deck_format.max_sideboard != 0 else []),
        *([Zone.COMMANDER] if deck_format.leader else []),
        *(extra.zone for extra in deck_format.extra_zones),
    ]


def destinations(slot: Slot, deck_format: Format) -> list[Zone]:
    zones, card = zones_of(deck_format), slot.card
    if deck_format.leader and card and not belongs_in_command_zone(card, deck_format):
        zones.remove(Zone.COMMANDER)
    if deck_format.companions and card and is_companion(card):
        zones.append(Zone.COMPANION)
    return [zone for zone in zones if zone is not slot.zone]


def slots_of(deck: EditableList) -> list[Slot]:
    """Tokens and the like are in no zone, so they are left out."""
    typed = {each.card: each.entry.name for each in reversed(deck.placed)}
    return [
        Slot(deck.rules.pool.sure_name(card), card, zone, copies)
        if isinstance(card, Card)
        else Slot(typed[card], None, zone, copies)
        for (zone, card), copies in deck.copies.items()
        if not (isinstance(card, Card) and traits(card).extra)
    ]


def grouped(slots: list[Slot]) -> dict[str, list[Slot]]:
    """Group the slots as a report does: the deck by card type, and the rest by zone."""
    groups = defaultdict(list)
    for slot in sorted(slots, key=_by_cost):
        groups[main_type(slot.card) if slot.zone is Zone.MAIN else slot.zone.value].append(slot)
    return {key: groups[key] for key in GROUP_ORDER if key in groups}


def curve_of(slots: list[Slot]) -> list[int]:
    return mana_curve(Row(DeckCard(each.zone, each.name, each.copies), each.card) for each in slots)


def pool_slots(deck: EditableList, pool: EditableList) -> list[Slot]:
    """Return the cards opened, by colour, each with its copies in the deck."""
    opened: Counter[Key] = Counter()
    for (_zone, key), copies in pool.copies.items():
        opened[key] += copies
    slots = [
        Slot(deck.rules.pool.sure_name(card), card, Zone.MAIN, deck.copies[Zone.MAIN, card], copies)
        for card, copies in opened.items()
        if isinstance(card, Card) and not traits(card).extra
    ]
    return sorted(slots, key=_by_colour)


def free_lands(deck: EditableList) -> list[Slot]:
    """Return the basic lands that a Limited deck may add to its pool."""
    cards = filter(None, map(deck.rules.pool.get, EXCEPTIONS.free_in_limited))
    slots = [Slot(card.name, card, Zone.MAIN, deck.copies[Zone.MAIN, card]) for card in cards]
    return sorted(slots, key=_by_colour)


def commanders_colours(deck: EditableList) -> set[str] | None:
    """Return None where no commander settles the colours, or one changes the rule."""
    colours: set[str] = set()
    leaders = [card for zone, card in deck.copies if zone is Zone.COMMANDER]
    for card in leaders:
        if not isinstance(card, Card) or card.name in EXCEPTIONS.rulebreakers:
            return None
        if card.name in EXCEPTIONS.chooses_color:
            return None
        colours.update(card.identity)
    return colours if leaders else None


def _by_cost(slot: Slot) -> tuple[float, str]:
    return slot.card.mana_value if slot.card else 0, slot.name


def _by_colour(slot: Slot) -> tuple[bool, int, list[int], tuple[float, str]]:
    colours = [ALL_COLOURS.index(each) for each in shown_colours(slot.card)] if slot.card else []
    return not colours, len(colours), colours, _by_cost(slot)
