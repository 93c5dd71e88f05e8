"""Lays a deck out in piles: the main deck by type, cost or colour, and every other zone apart."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from cards.analysis.grouping import Group, Row
from cards.decklists.model import Zone
from cards.legality.pool.colours import ALL_COLOURS, COLOURLESS

# Cards of this mana value and more share a pile.
TOP_COST = 7
MULTICOLOURED = "multicoloured"
# These keep their own pile in every layout, since neither a cost nor a colour describes them.
_KEPT = ("land", "unknown")
_ORDER = (*map(str, range(TOP_COST + 1)), *ALL_COLOURS, MULTICOLOURED, COLOURLESS, *_KEPT)


class PileBy(StrEnum):
    TYPE = "type"
    COST = "cost"
    COLOUR = "colour"


def main_piles(by_type: Iterable[Group], by: PileBy) -> list[Group]:
    """A pile's key is a type, a mana value, a colour or a civilization."""
    groups = [group for group in by_type if group.rows[0].held.zone is Zone.MAIN]
    if by is PileBy.TYPE:
        return groups
    rows = defaultdict(list)
    for group in groups:
        for row in group.rows:
            rows[group.key if group.key in _KEPT else _key(row, by)].append(row)
    return [Group(key, rows[key]) for key in sorted(rows, key=_position)]


def _key(row: Row, by: PileBy) -> str:
    if row.card is None:
        return "unknown"
    if by is PileBy.COST:
        return str(min(int(row.card.mana_value), TOP_COST))
    # A card with two sides has the colours of its front (CR 712.8a), and a split card has both.
    is_split = row.card.layout == "split"
    colours = row.card.colours if is_split else row.card.colours_of(row.card.faces[0])
    return MULTICOLOURED if len(colours) > 1 else "".join(colours) or COLOURLESS


def _position(key: str) -> int:
    """A civilization that the site does not know comes last."""
    return _ORDER.index(key) if key in _ORDER else len(_ORDER)
