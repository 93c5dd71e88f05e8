"""A list in the order in which the judge has sorted the physical cards."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cards.analysis.grouping import GROUP_ORDER, main_type, shown_colours
from cards.decklists.model import Zone
from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.colours import ALL_COLOURS
from cards.legality.pool.names import fold
from tournaments.judging.tally import Copies

COLOUR_PILES = (*ALL_COLOURS, "multicoloured", "colourless", "land", "unknown")
ZONES = (Zone.COMMANDER, Zone.MAIN, Zone.COMPANION, Zone.SIDEBOARD, Zone.HYPERSPATIAL, Zone.GR)
# Past every real mana value, for the piles that have none.
_LAST = 10**9


class Order(StrEnum):
    TYPE = "type"
    COLOUR = "colour"
    MANA_VALUE = "mana_value"
    NAME = "name"
    SUBMITTED = "submitted"


@dataclass(frozen=True)
class Row:
    # The place in the list as submitted, by which the tally knows the row in any order.
    position: int
    copies: Copies
    card: Card | None


@dataclass(frozen=True)
class Pile:
    """`key` is a card type, a colour or a mana value, and empty if the zone is one pile."""

    key: str
    rows: list[Row]


def sort_into_piles(
    listed: Sequence[Copies], pool: CardPool, order: Order
) -> dict[Zone, list[Pile]]:
    rows = [Row(position, copies, pool.get(copies.name)) for position, copies in enumerate(listed)]
    if order is not Order.SUBMITTED:
        rows.sort(key=lambda row: fold(row.copies.name))
    zones = {zone: [row for row in rows if row.copies.zone == zone] for zone in ZONES}
    return {zone: _piles(held, order) for zone, held in zones.items() if held}


def _piles(rows: list[Row], order: Order) -> list[Pile]:
    piles = defaultdict(list)
    for row in rows:
        piles[pile_of(row.card, order)].append(row)
    return [Pile(key, piles[rank, key]) for rank, key in sorted(piles)]


def pile_of(card: Card | None, order: Order) -> tuple[float, str]:
    kind = main_type(card)
    match order:
        case Order.TYPE:
            return GROUP_ORDER.index(kind), kind
        case Order.COLOUR:
            key = _colour(card) if card and kind != "land" else kind
            return COLOUR_PILES.index(key), key
        case Order.MANA_VALUE if card and kind != "land":
            return card.mana_value, f"{card.mana_value:g}"
        case Order.MANA_VALUE:
            return _LAST, kind
    return 0, ""


def _colour(card: Card) -> str:
    colours = shown_colours(card)
    if len(colours) == 1:
        return colours[0]
    return "multicoloured" if colours else "colourless"
