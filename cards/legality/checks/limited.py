"""Checks a Limited deck against the pool that its player opened."""

from collections import Counter
from collections.abc import Iterator

from cards.decklists.model import LineKind
from cards.legality.checks.reading import uncounted_by_reason
from cards.legality.deck import Deck, Key, opened_entries
from cards.legality.matching.suggestions import MOST_LOOKUPS, suggest
from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import LONGEST_NAME
from cards.legality.pool.exceptions import EXCEPTIONS
from cards.legality.pool.names import fold
from cards.legality.problems import Kind, Problem


def check_limited_pool(deck: Deck) -> Iterator[Problem]:
    if deck.limited_pool is None:
        yield Problem(Kind.NO_POOL, "MTR 7.2")
        return
    pool, rule = deck.rules.pool, "CR 100.2b"
    opened: Counter[Key] = Counter()
    unclear = [o.line for o in deck.limited_pool.other_lines if o.kind is LineKind.UNREADABLE]
    for entry in opened_entries(deck.limited_pool, pool):
        key = deck.names.cards[entry.name] or fold(entry.name[:LONGEST_NAME])
        opened[key] += entry.quantity
        if not isinstance(key, Card):
            unclear.append(entry.line)
            # The line leaves the deck unverified; the card that it may mean is not also missing.
            if len(unclear) <= MOST_LOOKUPS:
                for name in suggest(pool, entry.name, deck.rules.is_playable):
                    opened[pool.key(name)] += entry.quantity
    if unclear:
        facts: dict[str, int | str] = {"pool_lines": ", ".join(map(str, sorted(unclear)[:20]))}
        yield Problem(Kind.UNREADABLE_POOL, rule, facts=facts)
    for reason, (names, lines) in uncounted_by_reason(deck.limited_pool).items():
        facts = {"reason": reason.value, "pool_lines": ", ".join(map(str, lines[:20]))}
        yield Problem(Kind.NOT_COUNTED_IN_POOL, rule, names, facts=facts)
    for card, copies in deck.known().items():
        if copies > opened[card] and not _is_free(card):
            facts = {"count": copies, "limit": opened[card]}
            yield Problem(Kind.NOT_IN_POOL, rule, (card.name,), deck.lines_of(card), facts)


def _is_free(card: Card) -> bool:
    return card.name in EXCEPTIONS.free_in_limited
