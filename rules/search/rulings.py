"""Which of a card's rulings bear on a question."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from sys import intern

from rules.search.terms import Terms, is_pair, terms_of

MOST_RELEVANT = 3

# The words that a ruling shares with the question must be this rare together.
_FLOOR = 2.0
_SHARE_OF_BEST = 0.5
_USUAL_LENGTH = 40


def by_relevance(
    comments: Sequence[str], question: Terms, rarity: Callable[[str], float]
) -> tuple[list[int], list[int], float]:
    """Returns the positions of the rulings that bear on the question, best first, those of the
    others, and the share of the question that the best one holds.
    """
    weights = {term: min(count, 1) * rarity(term) for term, count in question.items()}
    scores = [
        sum(weights.get(term, 0) for term in terms) * 2 / (1 + (len(terms) / _USUAL_LENGTH) ** 0.5)
        for terms in map(ruling_terms, comments)
    ]
    floor = max(_FLOOR, _SHARE_OF_BEST * max(scores, default=0))
    ranked = sorted(range(len(scores)), key=lambda position: -scores[position])
    relevant = [position for position in ranked[:MOST_RELEVANT] if scores[position] >= floor]
    others = [position for position in range(len(scores)) if position not in relevant]
    if not relevant:
        return relevant, others, 0
    held = sum(weights.get(term, 0) for term in ruling_terms(comments[relevant[0]]))
    return relevant, others, held / sum(w for term, w in weights.items() if not is_pair(term))


@lru_cache(maxsize=2000)
def ruling_terms(comment: str) -> tuple[str, ...]:
    return tuple(map(intern, terms_of(comment, pairs=False)))
