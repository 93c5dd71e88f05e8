"""Checks the Japanese Duel Masters game's Hall of Fame, which the site's operator enters."""

from collections.abc import Iterator

from cards.legality.checks.dates import check_bans_are_known
from cards.legality.deck import Deck
from cards.legality.problems import Kind, Problem


def check_hall_of_fame(deck: Deck) -> Iterator[Problem]:
    entries, rule = deck.rules.rulebook.hall_of_fame, deck.rules.format.rules.pool
    if not entries:
        yield Problem(Kind.BANS_NOT_CHECKED, rule)
    else:
        yield from check_bans_are_known(deck, Kind.HALL_OF_FAME_OLD)
    for entry in entries:
        key = deck.rules.pool.key(entry.card)
        places = deck.places(key)
        if not places:
            continue
        copies = sum(held.quantity for held in places)
        if entry.together_with:
            other = deck.rules.pool.key(entry.together_with)
            if partners := deck.places(other):
                names = (places[0].name, partners[0].name)
                yield Problem(Kind.BANNED_TOGETHER, rule, names, deck.lines_of(key, other))
        elif copies > entry.limit:
            kind = Kind.RESTRICTED if entry.limit else Kind.BANNED
            yield Problem(kind, rule, (places[0].name,), deck.lines_of(key), {"count": copies})
