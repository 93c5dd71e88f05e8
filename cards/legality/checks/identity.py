"""Checks colour identity (CR 903.4, 903.5c), allowing for commanders that change the rule."""

from collections.abc import Iterator
from itertools import combinations

from cards.decklists.model import Zone
from cards.legality.deck import Deck
from cards.legality.leaders import is_spell
from cards.legality.pool.card import Card
from cards.legality.pool.colours import COLOURS, in_colour_order
from cards.legality.pool.exceptions import EXCEPTIONS, Freed
from cards.legality.pool.traits import CARD_TYPES, traits
from cards.legality.problems import Kind, Problem

_NOT_CREATURE_TYPES = CARD_TYPES | {"Basic", "Aura", "Equipment"}


def check_identity(deck: Deck) -> Iterator[Problem]:
    leaders = list(deck.known(Zone.COMMANDER))
    if len(leaders) < len(deck.zones.get(Zone.COMMANDER, ())):
        return  # An unknown commander has been reported, and could have any colours.
    if deck.rules.format.leader == "oathbreaker":
        leaders = [card for card in leaders if not is_spell(card)]
    if not leaders:
        return
    own = {color for leader in leaders for color in leader.identity}
    breakers = [
        EXCEPTIONS.rulebreakers[c.name] for c in leaders if c.name in EXCEPTIONS.rulebreakers
    ]
    frees = [freed for breaker in breakers for freed in breaker.frees]
    cards = deck.known()
    outside = [
        card
        for card in cards
        if not own.issuperset(card.identity) and not any(_is_freed(card, f) for f in frees)
    ]

    picks = sum(leader.name in EXCEPTIONS.chooses_color for leader in leaders)
    allowed = _best_choice(own, picks, outside, cards)
    favoured = [c for c in outside if any(b.extra_color_for & traits(c).types for b in breakers)]
    if not allowed and deck.rules.format.colorless_basics:
        favoured = [card for card in outside if "Basic" in traits(card).types]
    widened = _best_choice(allowed, 1, favoured, cards)

    identity = "".join(in_colour_order(allowed))
    for card in outside:
        if extra := set(card.identity) - (widened if card in favoured else allowed):
            facts: dict[str, int | str] = {
                "colors": "".join(in_colour_order(extra)),
                "identity": identity,
            }
            yield Problem(
                Kind.COLOR_IDENTITY, "CR 903.5c", (card.name,), deck.lines_of(card), facts
            )
    if len(allowed) < 2:
        for card in cards:
            if card.name in EXCEPTIONS.two_circled_colors and not any(
                _is_freed(card, freed) for freed in frees
            ):
                yield Problem(Kind.NEEDS_TWO_COLORS, "CR 903.5c", (card.name,), deck.lines_of(card))


def _is_freed(card: Card, freed: Freed) -> bool:
    own = traits(card)
    return card.mana_value >= freed.mana_value and all(
        kind in own.types if kind in _NOT_CREATURE_TYPES else own.is_a(kind) for kind in freed.types
    )


def _best_choice(
    colors: set[str], picks: int, wanted: list[Card], copies: dict[Card, int]
) -> set[str]:
    """Return `colors` plus the chosen colours with which the most cards fit."""
    spare = [color for color in COLOURS if color not in colors]
    choices = (colors.union(more) for more in combinations(spare, min(picks, len(spare))))
    return max(choices, key=lambda c: sum(copies[w] for w in wanted if c.issuperset(w.identity)))
