"""Finds the lowest Commander bracket that a deck's cards allow."""

from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum

from msgspec import Struct

from cards.decklists.model import Zone
from cards.legality.brackets.combos import Combo
from cards.legality.brackets.effects import effects
from cards.legality.deck import Deck
from cards.legality.pool.card import Card

LOWEST_BRACKET = 1
# This bracket and the one above it allow every legal card.
OPEN_BRACKET = 4
HIGHEST_BRACKET = 5
_GAME_CHANGERS_IN_BRACKET_3 = 3
_IN_THE_GAME = (Zone.COMMANDER, Zone.COMPANION, Zone.MAIN)


class ReasonKind(StrEnum):
    GAME_CHANGERS = "game_changers"
    MASS_LAND_DENIAL = "mass_land_denial"
    EXTRA_TURNS = "extra_turns"
    COMBO = "combo"


class Gap(StrEnum):
    """Something that the site does not know, and that could raise the bracket."""

    GAME_CHANGERS = "game_changers"
    COMBOS = "combos"
    CARD_TEXT = "card_text"
    UNKNOWN_CARDS = "unknown_cards"


class Reason(Struct, frozen=True):
    kind: ReasonKind
    cards: tuple[Card, ...]
    lowest: int
    combo: Combo | None = None


class Bracket(Struct, frozen=True):
    # The reasons that rule out the most come first.
    reasons: list[Reason]
    # Each gap comes with the cards that it concerns, if it concerns only some.
    gaps: dict[Gap, tuple[Card, ...]]
    combos_as_of: date | None

    @property
    def lowest(self) -> int:
        return self.reasons[0].lowest if self.reasons else LOWEST_BRACKET


def bracket_of(deck: Deck) -> Bracket:
    cards, combos = deck.known(*_IN_THE_GAME), deck.rules.rulebook.combos
    reasons = list(_reasons_of_single_cards(cards))
    gaps: dict[Gap, tuple[Card, ...]] = {}
    if not deck.rules.pool.marks_game_changers:
        gaps[Gap.GAME_CHANGERS] = ()
    if combos is None:
        gaps[Gap.COMBOS] = ()
    else:
        reasons += [
            Reason(ReasonKind.COMBO, (first, second), combo.lowest_bracket, combo)
            for combo, first, second in combos.among(cards, deck.known(Zone.COMMANDER))
        ]
    if without_text := tuple(card for card in cards if not effects(card).are_known):
        gaps[Gap.CARD_TEXT] = without_text
    if deck.has_unreadable_lines or sum(cards.values()) < deck.size(*_IN_THE_GAME):
        gaps[Gap.UNKNOWN_CARDS] = ()
    reasons.sort(key=lambda reason: -reason.lowest)
    return Bracket(reasons, gaps, combos.as_of if combos else None)


def lowest_with_game_changers(count: int) -> int:
    return 3 if count <= _GAME_CHANGERS_IN_BRACKET_3 else OPEN_BRACKET


def _reasons_of_single_cards(cards: Iterable[Card]) -> Iterator[Reason]:
    if found := tuple(card for card in cards if card.game_changer):
        yield Reason(ReasonKind.GAME_CHANGERS, found, lowest_with_game_changers(len(found)))
    if found := tuple(card for card in cards if effects(card).denies_lands):
        yield Reason(ReasonKind.MASS_LAND_DENIAL, found, OPEN_BRACKET)
    # Brackets 2 and 3 allow a few that are never chained, which a list cannot show.
    if found := tuple(card for card in cards if effects(card).gives_extra_turn):
        yield Reason(ReasonKind.EXTRA_TURNS, found, 2)
