"""Finds the cards that the editor offers for a deck."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from cards.analysis.editor_layout import commanders_colours, free_lands, pool_slots
from cards.decklists.model import Zone
from cards.editing.line_edits import EditableList
from cards.legality.leaders import belongs_in_command_zone
from cards.legality.matching.suggestions import complete
from cards.legality.pool.card import Card
from cards.legality.pool.names import fold
from cards.legality.pool.traits import traits
from cards.search.query import find_cards

MOST_OFFERS = 20
_MOST_LOOKED_AT = 200


@dataclass(frozen=True)
class Offers:
    cards: list[Card]
    has_more: bool
    # This says whether cards that the deck may not play were left out.
    is_narrowed: bool


def any_cards(text: str, deck: EditableList, language: str) -> Offers:
    """Raises `QueryError`."""
    found = find_cards(text, game=deck.rules.format.game)
    return _offers(_best_first(text, found, deck, language), len(found), is_narrowed=False)


def playable_cards(
    text: str,
    deck: EditableList,
    pool: EditableList,
    zone: Zone | None,
    language: str,
    banned: Collection[str] = (),
) -> Offers:
    """Find cards for a zone, or without one for a Limited pool. Raises `QueryError`."""
    rules = deck.rules
    if zone and pool.placed:
        own = {each.card: None for each in pool_slots(deck, pool) + free_lands(deck)}
        return _offers([card for card in own if card and _is_called(card, text, language)])
    if not rules.covered:
        return any_cards(text, deck, language)
    colours = None if zone is Zone.COMMANDER else commanders_colours(deck)
    found = find_cards(text, game=rules.format.game, rules=rules, identity=colours)
    barred = set(map(rules.pool.key, banned))
    return _offers(
        [
            card
            for card in _best_first(text, found, deck, language)
            if card not in barred
            and rules.is_playable(card)
            and (colours is None or colours.issuperset(card.identity))
            and (zone is not Zone.COMMANDER or belongs_in_command_zone(card, rules.format))
        ],
        len(found),
    )


def _best_first(text: str, found: Sequence[Card], deck: EditableList, language: str) -> list[Card]:
    """Put the card of that very name first, then the most printed with a word that begins so."""
    pool = deck.rules.pool
    named, start = pool.get(text), f" {text.casefold()}"

    def rank(card: Card) -> tuple[bool, int]:
        names = f" {card.name} {card.name_in(language)}".casefold()
        return card is not named, -1 - len(card.printings) if start in names else 0

    matches = [pool.get(pool.sure_name(card)) for card in found[:_MOST_LOOKED_AT]]
    cards = dict.fromkeys([named, *complete(pool, text, language), *matches])
    return sorted([card for card in cards if card and not traits(card).extra], key=rank)


def _is_called(card: Card, text: str, language: str) -> bool:
    return any(fold(text) in fold(name) for name in (card.name, card.name_in(language)))


def _offers(cards: list[Card], matches: int = 0, is_narrowed: bool = True) -> Offers:
    has_more = len(cards) > MOST_OFFERS or matches > _MOST_LOOKED_AT
    return Offers(cards[:MOST_OFFERS], has_more, is_narrowed)
