"""Checks the house rules that concern a deck as a whole: its points, Game Changers and bracket."""

from collections.abc import Iterator

from cards.legality.brackets.rating import OPEN_BRACKET, Gap, bracket_of
from cards.legality.deck import Deck
from cards.legality.house_rules import HOUSE
from cards.legality.pool.card import Card
from cards.legality.problems import Kind, Problem

# An unknown card or an unreadable line has a problem of its own already.
_GAPS = {
    Gap.GAME_CHANGERS: Kind.BRACKET_CHANGERS_UNKNOWN,
    Gap.COMBOS: Kind.COMBOS_UNKNOWN,
    Gap.CARD_TEXT: Kind.BRACKET_TEXT_MISSING,
}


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
    if house.max_bracket is not None and house.max_bracket < OPEN_BRACKET:
        yield from _check_bracket(deck, house.max_bracket)


def _check_bracket(deck: Deck, limit: int) -> Iterator[Problem]:
    bracket = bracket_of(deck)
    for reason in bracket.reasons:
        if reason.lowest > limit:
            names, lines = tuple(card.name for card in reason.cards), deck.lines_of(*reason.cards)
            facts: dict[str, int | str] = {
                "effect": reason.kind.value,
                "bracket": reason.lowest,
                "limit": limit,
            }
            yield Problem(Kind.BRACKET_TOO_HIGH, HOUSE, names, lines, facts)
    for gap, cards in bracket.gaps.items():
        if gap in _GAPS:
            names = tuple(card.name for card in cards)
            yield Problem(_GAPS[gap], HOUSE, names, deck.lines_of(*cards))


def points_by_card(deck: Deck) -> dict[Card, int]:
    """Return each card's points over all its copies and zones, the highest first."""
    listed = dict(deck.rules.format.house.points) if deck.rules.format.house else {}
    points = {
        card: n * listed[card.name] for card, n in deck.known().items() if listed.get(card.name)
    }
    return dict(sorted(points.items(), key=lambda item: (-item[1], item[0].name)))


def game_changers(deck: Deck) -> list[Card]:
    return [card for card in deck.known() if card.game_changer]
