"""Checks the house rules that concern a deck as a whole: its points and its Game Changers."""

from collections.abc import Iterator

from cards.legality.deck import Deck
from cards.legality.house_rules import HOUSE
from cards.legality.pool.card import Card
from cards.legality.problems import Kind, Problem


def check_house_totals(deck: Deck) -> Iterator[Problem]:
    if (house := deck.rules.format.house) is None:
        return
    if house.max_points is not None:
        points = points_by_card(deck)
        if (total := sum(points.values())) > house.max_points:
            parts = ", ".join(f"{card.name} {count}" for card, count in points.items())
            facts: dict[str, int | str] = {
                "count": total,
                "limit": house.max_points,
                "parts": parts,
            }
            names = tuple(card.name for card in points)
            yield Problem(Kind.TOO_MANY_POINTS, HOUSE, names, deck.lines_of(*points), facts)
    if (limit := house.max_game_changers) is not None:
        changers = game_changers(deck)
        if not deck.rules.pool.marks_game_changers:
            yield Problem(Kind.GAME_CHANGERS_UNKNOWN, HOUSE)
        elif len(changers) > limit:
            names, facts = tuple(c.name for c in changers), {"count": len(changers), "limit": limit}
            yield Problem(
                Kind.TOO_MANY_GAME_CHANGERS, HOUSE, names, deck.lines_of(*changers), facts
            )


def points_by_card(deck: Deck) -> dict[Card, int]:
    """Return each card's points over all its copies and zones, the highest first."""
    listed = dict(deck.rules.format.house.points) if deck.rules.format.house else {}
    points = {
        card: n * listed[card.name] for card, n in deck.known().items() if listed.get(card.name)
    }
    return dict(sorted(points.items(), key=lambda item: (-item[1], item[0].name)))


def game_changers(deck: Deck) -> list[Card]:
    return [card for card in deck.known() if card.game_changer]
