"""Arena's rebalanced cards, whose names are their originals' with "A-" before each face."""

import re
from datetime import date

from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import CardPool

# On this day Arena withdrew them all, and their originals took their places.
REVERTED_ON = date(2026, 9, 22)

_PREFIX = re.compile(r"(?:^|(?<=/)|(?<=/ ))A[-‐‑–]", re.IGNORECASE)


def is_rebalanced(card: Card) -> bool:
    return card.name.startswith("A-")


def original_of(name: str, pool: CardPool) -> Card | None:
    """The original of a rebalanced card's name, whether or not the pool has that card."""
    return pool.get(_PREFIX.sub("", name)) if _PREFIX.match(name) else None


def rebalanced_version(card: Card, pool: CardPool) -> Card | None:
    found = pool.get(f"A-{card.faces[0].name}")
    return found if found and is_rebalanced(found) else None
