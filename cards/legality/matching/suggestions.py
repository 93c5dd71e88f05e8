"""Finds the cards that a misspelt, shortened or half-typed name may mean."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, takewhile
from weakref import ref

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.legality.memo import forgettable
from cards.legality.pool.card import Card
from cards.legality.pool.card_pool import LONGEST_NAME, CardPool
from cards.legality.pool.names import fold
from cards.legality.pool.rebalanced import original_of
from cards.legality.pool.traits import traits

MOST_SUGGESTIONS = 3
# How many unknown names of one list get suggestions.
MOST_LOOKUPS = 30

# Candidates are ranked by a cost, in which one wrong letter counts 1.
_LEGENDS_SHORT_NAME = 0.5
_WHOLE_WORD = 1.02
_CUT_OFF = 2.2
_PART = 2.6
_TRANSLATED = 0.05
_NOT_LEGAL = 0.9
_CANDIDATES = 60
# Below this length, a name is often one letter away from names in several languages.
_SHORT = 8


def suggest(pool: CardPool, name: str, is_legal: Callable[[Card], bool]) -> tuple[str, ...]:
    """Return up to three full English names, the best first."""
    if original := original_of(name, pool):
        return (original.name,)
    key = fold(name[:LONGEST_NAME])
    costs: dict[Card, float] = {}
    for card, cost in _near(ref(pool), key):
        if traits(card).extra is None:
            cost += 0 if is_legal(card) else _NOT_LEGAL
            costs[card] = min(cost, costs.get(card, cost))
    ranked = sorted(costs, key=lambda card: (costs[card], -len(card.printings), card.name))
    close = (card.name for card in ranked if costs[card] <= costs[ranked[0]] + 2)
    return tuple(dict.fromkeys(close))[:MOST_SUGGESTIONS]


def is_misspelt(pool: CardPool, name: str) -> bool:
    """Whether a text is a letter or two from a card's name. Short words always are, by chance."""
    key = fold(name[:LONGEST_NAME])
    if len(key) < 5:
        return False
    reach = 1 if len(key) < 9 else 2
    indexes = (pool.english_keys_of_length, pool.translated_keys_of_length)
    return any(any(_within(keys, key, reach)) for keys in indexes)


def complete(pool: CardPool, start: str, language: str, limit: int = 8) -> list[Card]:
    """Return cards with a name that begins with `start`: in English, `language`, then any other."""
    key = fold(start[:LONGEST_NAME])
    if len(key) < 2:
        return []
    cards = _deck_cards(pool, _starting(pool.english_keys, key))
    cards.sort(key=lambda card: (not card.legalities, -len(card.printings)))
    if len(cards) < limit:
        translated = _deck_cards(pool, islice(pool.translated_keys_starting(key), _CANDIDATES))
        cards += sorted(translated, key=lambda c: not fold(c.name_in(language)).startswith(key))
    return list(dict.fromkeys(cards))[:limit]


def _deck_cards(pool: CardPool, keys: Iterable[str]) -> list[Card]:
    return [card for key in keys for card in pool.under(key) if traits(card).extra is None]


@forgettable
@lru_cache(maxsize=512)
def _near(pool: "ref[CardPool]", key: str) -> tuple[tuple[Card, float], ...]:
    """Cache the candidates, since an editor asks again at every keystroke.

    The reference is weak so that the cache does not keep a replaced pool in memory.
    """
    alive = pool()
    return tuple(_candidates(alive, key)) if alive else ()


def _candidates(pool: CardPool, key: str) -> Iterator[tuple[Card, float]]:
    reach = min(3, (len(key) + 2) // 3)
    english = pool.english_keys_of_length
    typos = list(_within(english, key, min(reach, 2))) or list(_within(english, key, reach))
    # Translations are most of the index: search them only as far as they could still win.
    nearest = min((distance for _, distance in typos), default=reach + 1)
    translated_reach = max(min(int(nearest) - 1, 2), len(key) < _SHORT)
    typos += [
        (other, distance + _TRANSLATED)
        for other, distance in _within(pool.translated_keys_of_length, key, translated_reach)
    ]
    for other, distance in typos:
        yield from ((card, distance) for card in pool.under(other))
    if len(key) < 3:
        return
    for card in _deck_cards(pool, _starting(pool.english_keys, key)):
        yield card, _LEGENDS_SHORT_NAME if _is_short_name(card, key) else _CUT_OFF
    for card in _deck_cards(pool, islice(pool.translated_keys_starting(key), _CANDIDATES)):
        yield card, _CUT_OFF + _TRANSLATED
    if nearest > 2 or len(key) < _SHORT:
        parts = [other for other in pool.english_keys if key in other][:_CANDIDATES]
        # A whole name with something unexpected after it.
        parts += [key[:length] for length in range(6, len(key))]
        for card in _deck_cards(pool, parts):
            yield card, _WHOLE_WORD if key in map(fold, card.name.split()) else _PART


def _within(
    of_length: Callable[[int], Sequence[str]], key: str, reach: int
) -> Iterator[tuple[str, float]]:
    for length in range(len(key) - reach, len(key) + reach + 1):
        keys = of_length(length)
        for other, distance, _ in process.extract(
            key, keys, scorer=OSA.distance, score_cutoff=reach, limit=10
        ):
            yield other, distance


def _starting(sorted_keys: list[str], start: str) -> Iterator[str]:
    first = bisect_left(sorted_keys, start)
    return takewhile(lambda key: key.startswith(start), sorted_keys[first : first + _CANDIDATES])


def _is_short_name(card: Card, key: str) -> bool:
    short = card.name.replace(" the ", ",").replace(" of ", ",").partition(",")[0]
    return "Legendary" in traits(card).types and key in (fold(short), fold(short.split(" ")[0]))
