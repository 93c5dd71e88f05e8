"""Checks a declared companion and its condition (CR 702.139)."""

from collections.abc import Iterator

from cards.decklists.model import Zone
from cards.legality.companions import (
    CONDITIONS,
    KAHEERA,
    YORION,
    YORION_EXTRA_CARDS,
    ZIRDA,
    is_companion,
)
from cards.legality.deck import Deck
from cards.legality.pool.card import Card
from cards.legality.pool.traits import traits
from cards.legality.problems import Kind, Problem

_RULE = "CR 702.139a"


def check_companion(deck: Deck) -> Iterator[Problem]:
    if not deck.sizes.get(Zone.COMPANION):
        return
    lines = deck.lines_in(Zone.COMPANION)
    names = tuple(held.name for held in deck.zones[Zone.COMPANION].values())
    deck_format = deck.rules.format
    # A companion starts in the sideboard. Only formats with a commander allow one without it.
    if not deck_format.companions or (deck_format.max_sideboard == 0 and not deck_format.leader):
        yield Problem(Kind.NO_COMPANIONS, deck_format.rules.sideboard, names, lines)
        return
    if deck.size(Zone.COMPANION) > 1:
        yield Problem(Kind.TOO_MANY_COMPANIONS, "CR 103.2b", names, lines)
    for companion in deck.known(Zone.COMPANION):
        if companion.name == YORION:
            yield from _check_yorion(deck, lines)
        elif companion.name in CONDITIONS:
            yield from _check_condition(deck, companion)
        else:
            kind = Kind.COMPANION_NOT_KNOWN if is_companion(companion) else Kind.NOT_A_COMPANION
            yield Problem(kind, _RULE, (companion.name,), deck.lines_of(companion))


def _check_yorion(deck: Deck, lines: tuple[int, ...]) -> Iterator[Problem]:
    found = deck.size(Zone.MAIN, Zone.COMMANDER)
    needed = deck.rules.format.min_size + YORION_EXTRA_CARDS
    facts: dict[str, int | str] = {"count": found, "limit": needed}
    if deck.max_size is not None and deck.max_size < needed:
        yield Problem(Kind.COMPANION_IMPOSSIBLE, _RULE, (YORION,), lines, facts)
    elif found < needed and not deck.has_unreadable_lines:
        yield Problem(Kind.COMPANION_DECK_SIZE, _RULE, (YORION,), lines, facts)


def _check_condition(deck: Deck, companion: Card) -> Iterator[Problem]:
    # The starting deck includes the commanders, and not the sideboard (CR 702.139b).
    zones = (Zone.COMMANDER, Zone.MAIN)
    failing = CONDITIONS[companion.name](deck.known(*zones))
    doubtful = [card for card in failing if _in_doubt(companion, card)]
    certain = [card for card in failing if card not in doubtful]
    for kind, cards in ((Kind.COMPANION_CONDITION, certain), (Kind.COMPANION_IN_DOUBT, doubtful)):
        if cards:
            places = (held for card in cards for held in deck.places(card) if held.zone in zones)
            lines = tuple(sorted({line for held in places for line in held.lines}))
            names = tuple(card.name for card in cards)
            yield Problem(kind, _RULE, names, lines, {"companion": companion.name})


def _in_doubt(companion: Card, card: Card) -> bool:
    """Zirda's test is approximate, and a Shapeshifter whose text is missing may be a changeling."""
    may_change = "Shapeshifter" in traits(card).types and traits(card).text_missing
    return companion.name == ZIRDA or (companion.name == KAHEERA and may_change)
