"""What to offer when a search finds nothing."""

from cards import catalogue
from cards.legality.matching.suggestions import suggest
from cards.legality.pool.card import Card


def similar_cards(name: str) -> list[Card]:
    """Cards of either game whose names are near this one."""
    return [
        card
        for pool in catalogue.current().pools.values()
        for near in suggest(pool, name, lambda card: bool(card.legalities))
        if (card := pool.get(near))
    ]
