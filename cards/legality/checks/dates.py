"""Checks whether the card data and the ban history can vouch for the day."""

from collections.abc import Iterator
from datetime import timedelta

from cards.legality.deck import Deck
from cards.legality.problems import Kind, Problem

# Card data is taken to describe the days this close to its own.
NEARBY = timedelta(days=21)
_CONFIRMED = {"operator": Kind.CONFIRMED_BY_OPERATOR, "organiser": Kind.CONFIRMED_BY_ORGANISER}


def check_dates(deck: Deck) -> Iterator[Problem]:
    rules = deck.rules
    deck_format, data, rule = rules.format, rules.pool.data, rules.format.rules.pool
    if deck_format.any_card:
        return
    if not rules.covered:
        yield Problem(Kind.FORMAT_NOT_COVERED, rule)
        return
    yield from check_bans_are_known(deck, Kind.BANS_NOT_KNOWN)
    start = rules.rulebook.history.complete_from.get(deck_format.key)
    start = start and max(start, deck_format.pool_known_from)
    if rules.day < deck_format.began:
        yield Problem(Kind.BEFORE_FORMAT, rule, facts={"since": deck_format.began.isoformat()})
    elif start and rules.day < start:
        yield Problem(Kind.BEFORE_HISTORY, rule, facts={"since": start.isoformat()})
    elif min(data.as_of, rules.rulebook.observed.first_day) - rules.day > NEARBY:
        if not data.detailed:
            yield Problem(Kind.BEFORE_STARTER, rule)
        elif not start:
            yield Problem(Kind.HISTORY_MISSING, rule)
    elif rules.day - data.as_of > NEARBY:
        yield Problem(Kind.CARD_DATA_OLD, rule, facts={"until": rules.known_until.isoformat()})


def check_bans_are_known(deck: Deck, if_not: Kind) -> Iterator[Problem]:
    """Yield a problem if a ban may have been missed, or a note of who vouched that none was."""
    rules, rule = deck.rules, deck.rules.format.rules.pool
    if not rules.bans_are_known:
        yield Problem(if_not, rule, facts={"until": rules.known_until.isoformat()})
    elif given := rules.confirmation:
        facts: dict[str, int | str] = {"until": given.until.isoformat(), "name": given.name}
        yield Problem(_CONFIRMED[given.by], rule, facts=facts)
