"""Sorts a deck's cards into the groups in which players lay them out."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from msgspec import Struct

from cards.decklists.model import Zone
from cards.legality.pool.card import Card, Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.colours import ALL_COLOURS
from cards.legality.pool.traits import traits
from cards.legality.report import DeckCard

# A card with several types goes under the first of them here.
_TYPES = (
    "Creature",
    "Land",
    "Planeswalker",
    "Battle",
    "Instant",
    "Sorcery",
    "Spell",
    "Artifact",
    "Enchantment",
)
GROUP_ORDER = (
    Zone.COMMANDER.value,
    Zone.COMPANION.value,
    *(kind.lower() for kind in _TYPES if kind != "Land"),
    "land",
    "other",
    "unknown",
    Zone.SIDEBOARD.value,
    Zone.HYPERSPATIAL.value,
    Zone.GR.value,
)


class Row(Struct, frozen=True):
    held: DeckCard
    card: Card | None


class Group(Struct, frozen=True):
    """`key` is a card type for the main deck, and the zone for the rest."""

    key: str
    rows: list[Row]

    @property
    def count(self) -> int:
        return sum(row.held.quantity for row in self.rows)


def main_type(card: Card | None) -> str:
    if card is None:
        return "unknown"
    # Grist is a creature to the rules and a planeswalker to anyone sorting cards.
    printed = [kind for kind in _TYPES if kind in card.faces[0].type_line.partition("—")[0]]
    kinds = printed or [kind for kind in _TYPES if kind in traits(card).types]
    return kinds[0].lower() if kinds else "other"


def shown_colours(card: Card) -> list[str]:
    """Return the colours of the front face's cost, or the colour identity if it shows none."""
    cost = "".join(traits(card).symbols)
    shown = cost if cost and card.game is Game.MAGIC else card.identity
    return [colour for colour in ALL_COLOURS if colour in shown]


def group_by_type(
    cards: Iterable[DeckCard], pool: CardPool, unknown: Collection[str] = ()
) -> list[Group]:
    """Group the cards, the cheapest first in each. `unknown` names are not looked up."""
    rows = defaultdict(list)
    for held in cards:
        card = None if held.name in unknown else pool.get(held.name)
        rows[main_type(card) if held.zone is Zone.MAIN else held.zone.value].append(Row(held, card))
    return [Group(key, sorted(rows[key], key=_by_cost)) for key in GROUP_ORDER if key in rows]


def _by_cost(row: Row) -> tuple[float, str]:
    return row.card.mana_value if row.card else 0, row.held.name
