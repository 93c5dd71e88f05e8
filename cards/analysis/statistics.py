"""A deck's mana curve and its colours."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cards.analysis.grouping import Row, shown_colours
from cards.decklists.model import Zone
from cards.legality.pool.card import Card, Game
from cards.legality.pool.colours import CIVILIZATIONS, COLOURLESS, COLOURS
from cards.legality.pool.traits import traits

# The curve's last bar also counts all that cost more.
TOP_OF_CURVE = 7
_COLOURS = {Game.MAGIC: COLOURS, Game.DUEL_MASTERS: tuple(CIVILIZATIONS)}


def mana_curve(rows: Iterable[Row]) -> list[int]:
    """Return the number of spells at each mana value from 0 up."""
    curve = [0] * (TOP_OF_CURVE + 1)
    for card, quantity in _spells(rows):
        curve[min(int(card.mana_value), TOP_OF_CURVE)] += quantity
    return curve


def colour_counts(rows: Iterable[Row], game: Game) -> dict[str, int]:
    """Count the spells of each colour or civilization. A card counts for all of its colours."""
    counts: Counter[str] = Counter()
    for card, quantity in _spells(rows):
        for colour in shown_colours(card) or [COLOURLESS]:
            counts[colour] += quantity
    return {colour: counts[colour] for colour in (*_COLOURS[game], COLOURLESS) if counts[colour]}


def _spells(rows: Iterable[Row]) -> Iterator[tuple[Card, int]]:
    for row in rows:
        in_deck = row.held.zone in (Zone.MAIN, Zone.COMMANDER)
        if in_deck and row.card and "Land" not in traits(row.card).types:
            yield row.card, row.held.quantity
