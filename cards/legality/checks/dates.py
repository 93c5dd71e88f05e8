"""Whether the card data and the ban history can vouch for the day at all."""

from collections.abc import Iterator
from datetime import timedelta

from cards.legality.deck import Deck
from cards.legality.problems import Kind, Problem

# Card data is taken to describe the days this close to its own.
NEARBY = timedelta(days=21)


def check_dates(deck: Deck) -> Iterator[Problem]:
    rules = deck.rules
    deck_format, data, rule = rules.format, rules.pool.data, rules.format.rules.pool
    if deck_format.any_card:
        return
    if not rules.covered:
        yield Problem(Kind.FORMAT_NOT_COVERED, rule)
        return
    start = rules.rulebook.history.complete_from.get(deck_format.key)
    start = start and max(start, deck_format.pool_known_from)
    if start and rules.day < start:
        yield Problem(Kind.BEFORE_HISTORY, rule, facts={"since": start.isoformat()})
    elif min(data.as_of, rules.rulebook.observed.first_day) - rules.day > NEARBY:
        if not data.detailed:
            yield Problem(Kind.BEFORE_STARTER, rule)
        elif not start:
            yield Problem(Kind.NO_HISTORY, rule)
    elif rules.day - data.as_of > NEARBY:
        yield Problem(Kind.CARD_DATA_OLD, rule, facts={"until": rules.known_until.isoformat()})
