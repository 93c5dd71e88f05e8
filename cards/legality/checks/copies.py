"""Checks whether each card may be played at all, and how many times."""

from collections.abc import Iterable, Iterator

from cards.decklists.model import Zone
from cards.legality.card_limits import (
    COUNTED_ZONES,
    Limit,
    limit_of_copies,
    limit_of_legality,
    limits_on,
)
from cards.legality.deck import Deck, Key
from cards.legality.history.statuses import Legality
from cards.legality.pool.card import Card
from cards.legality.pool.costs import mana_value
from cards.legality.problems import Kind, Problem


def check_cards(deck: Deck) -> Iterator[Problem]:
    for key in deck.to_check:
        if isinstance(key, Card):
            yield from _broken(deck, key, limits_on(deck.rules, key, deck.rules.legality(key)))
    for name in deck.house_bans:
        key = deck.rules.pool.key(name)
        if places := deck.places(key):
            rule = deck.rules.format.rules.pool
            yield Problem(Kind.BANNED_BY_EVENT, rule, (places[0].name,), deck.lines_of(key))
    if deck.rules.announced:
        yield from _note_announced(deck)


def _note_announced(deck: Deck) -> Iterator[Problem]:
    rules = deck.rules
    for change in rules.announced:
        card = rules.pool.get(change.card)
        if (
            card
            and _applies(Legality(change.status), deck, card)
            and not _applies(rules.legality(card), deck, card)
        ):
            facts: dict[str, int | str] = {"since": change.effective.isoformat()}
            rule = rules.format.rules.pool
            yield Problem(Kind.BAN_ANNOUNCED, rule, (card.name,), deck.lines_of(card), facts)


def _applies(legality: Legality, deck: Deck, card: Card) -> bool:
    """Whether the legality is a problem for the way in which this deck uses the card."""
    limit = limit_of_legality(deck.rules, card, legality)
    return limit is not None and limit.is_broken_by(deck.places(card))


def check_mana_values(deck: Deck) -> Iterator[Problem]:
    deck_format = deck.rules.format
    limit = deck_format.max_mana_value or 0
    for card in deck.known():
        highest = max(mana_value(face.mana_cost) for face in card.faces)
        # A card that is outside the format anyway has been reported.
        if highest > limit and deck.rules.is_playable(card):
            facts: dict[str, int | str] = {"count": highest, "limit": limit}
            rule = deck_format.rules.pool
            yield Problem(Kind.MANA_VALUE, rule, (card.name,), deck.lines_of(card), facts)


def copy_problems(deck: Deck, key: Key, limit: int, own_limit: bool) -> Iterator[Problem]:
    return _broken(deck, key, [limit_of_copies(deck.rules, limit, own_limit)])


def _broken(deck: Deck, key: Key, limits: Iterable[Limit]) -> Iterator[Problem]:
    places = deck.places(key)
    replaced: set[Kind] = set()
    for limit in limits:
        if limit.kind in replaced or not limit.is_broken_by(places):
            continue
        replaced.update(limit.replaces)
        facts: dict[str, int | str] = {}
        if limit.counts:
            beside = (Zone.SIDEBOARD, Zone.COMPANION)
            facts["count"] = sum(held.quantity for held in places if held.zone in COUNTED_ZONES)
            facts["sideboard"] = sum(held.quantity for held in places if held.zone in beside)
        if limit.kind is Kind.TOO_MANY_COPIES:
            facts["limit"] = limit.most
        if limit.since:
            facts["since"] = limit.since.isoformat()
        if limit.until:
            facts["until"] = limit.until.isoformat()
        names = (places[0].name,)
        yield Problem(limit.kind, limit.rule, names, deck.lines_of(key), facts, limit.suggestions)
