"""Checks the tokens, planes and the like that a list names, which are never in the deck."""

from collections.abc import Iterator

from cards.legality.deck import Deck
from cards.legality.history.bans import Status
from cards.legality.pool.card import Card
from cards.legality.pool.traits import Extra, traits
from cards.legality.problems import Kind, Problem

_RULES = {
    Extra.TOKEN: "CR 108.2b",
    Extra.SUBSTITUTE: "CR 713.4",
    Extra.MELD_RESULT: "CR 712.4",
    Extra.ATTRACTION: "CR 717.2",
    Extra.STICKERS: "CR 123.2",
    Extra.DUNGEON: "CR 309.2",
    Extra.CONSPIRACY: "CR 315.1",
    Extra.VARIANT: "CR 108.2a",
}


def check_extras(deck: Deck) -> Iterator[Problem]:
    limited = "limited_pool" in deck.rules.format.checks
    for extra, rule in _RULES.items():
        cards = [card for card in deck.extras if traits(card).extra is extra]
        if extra in (Extra.ATTRACTION, Extra.STICKERS, Extra.CONSPIRACY):
            # These come into the game, so the format must allow them.
            barred = [card for card in cards if not deck.rules.is_playable(card)]
            yield from (_barred(deck, card) for card in barred)
            cards = [card for card in cards if card not in barred]
        if not cards:
            continue
        names = tuple(card.name for card in cards)
        lines = tuple(sorted(line for card in cards for line in deck.extras[card].lines))
        if extra in (Extra.SUBSTITUTE, Extra.MELD_RESULT):
            yield Problem(Kind.STANDS_FOR_A_CARD, rule, names, lines)
        elif extra is Extra.CONSPIRACY and not limited:
            yield Problem(Kind.CONSPIRACY, rule, names, lines)
        else:
            yield Problem(Kind.NOT_A_DECK_CARD, rule, names, lines)
        if least := _side_deck_shortfall(deck, extra, cards, limited):
            yield Problem(Kind.SIDE_DECK_SHORT, rule, names, lines, {"limit": least})


def _barred(deck: Deck, card: Card) -> Problem:
    legality = deck.rules.legality(card)
    kind = Kind.BANNED if legality.status is Status.BANNED else Kind.NOT_IN_FORMAT
    since = legality.since
    facts: dict[str, int | str] = {"since": since.isoformat()} if since else {}
    rule = deck.rules.format.rules.pool
    return Problem(kind, rule, (card.name,), deck.extras[card].lines, facts)


def _side_deck_shortfall(deck: Deck, extra: Extra, cards: list[Card], limited: bool) -> int:
    """The size that an Attraction deck or a set of sticker sheets needs, if it is not met."""
    copies = sum(deck.extras[card].quantity for card in cards)
    if limited:
        return 3 if extra is Extra.ATTRACTION and copies < 3 else 0
    unmet = len(cards) < 10 or copies > len(cards)
    return 10 if extra in (Extra.ATTRACTION, Extra.STICKERS) and unmet else 0
