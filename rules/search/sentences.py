"""Finds the sentence of a text that answers a question."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.search.terms import Terms, terms_of

_BREAK = re.compile(r"(?<=[.;?!]) |(?<=。)(?![」）]|$) ?")
# A later sentence must fit this much better than the first, which says what the text is about.
_MARGIN = 1.3


def sentences(text: str) -> list[str]:
    return _BREAK.split(text)


def answering(candidates: Sequence[str], language: str, telling: Terms) -> int:
    """Returns the position of the sentence that shares the most with the question."""
    fits = [sum(telling.get(term, 0) for term in _terms(each, language)) for each in candidates]
    best = max(range(len(fits)), key=fits.__getitem__)
    return best if fits[best] > fits[0] * _MARGIN else 0


@lru_cache(maxsize=1000)
def _terms(sentence: str, language: str) -> tuple[str, ...]:
    return tuple(terms_of(sentence, language, pairs=False))
