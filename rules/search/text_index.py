"""Scores subjects for a query by their texts. Entries, rules and asks are all ranked with this."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.search.terms import Terms, is_pair

Scores = NDArray[np.float64]

# BM25's constants: how soon repeats of a term stop counting, and how much length matters.
_SATURATION = 2.0
_LENGTH_EFFECT = 0.3
# Added to a text's length, so that one shared word does not make a very short text a close match.
_PADDING = 4.0


class Text(NamedTuple):
    terms: Terms
    weight: float = 1.0


@dataclass(frozen=True, slots=True)
class Fit:
    """How well a query fits each subject."""

    # BM25 over all of a subject's texts together, as a share of the most that the query could get.
    overall: Scores
    # The likeness of the subject's closest text.
    closest: Scores
    # The likeness of every text, in the order given: a cosine, times the text's weight.
    texts: Scores


class _Postings:
    """A sparse table with a row for each term."""

    def __init__(
        self, terms: NDArray[np.int64], columns: NDArray[np.int64], values: Scores, width: int
    ) -> None:
        order = np.argsort(terms, kind="stable")
        self._columns = columns[order].astype(np.int32)
        self._values = values[order].astype(np.float32)
        self._starts = np.concatenate(([0], np.cumsum(np.bincount(terms)))).astype(np.int64)
        self._width = width

    def total(self, terms: NDArray[np.int64], weights: Scores) -> Scores:
        """The sum of these terms' rows, each times its weight."""
        starts = self._starts[terms]
        sizes = self._starts[terms + 1] - starts
        cells = np.arange(sizes.sum()) + np.repeat(starts - np.cumsum(sizes) + sizes, sizes)
        values = self._values[cells] * np.repeat(weights, sizes)
        return np.bincount(self._columns[cells], values, self._width).astype(np.float64, copy=False)


class TextIndex:
    def __init__(self, subjects: Iterable[Iterable[Text]]) -> None:
        self._ids: dict[str, int] = {}
        ids, counts = array("q"), array("d")
        sizes: list[int] = []
        weights, firsts = [], []
        for texts in subjects:
            firsts.append(len(sizes))
            for text in list(texts) or [Text({})]:
                ids.extend([self._ids.setdefault(term, len(self._ids)) for term in text.terms])
                counts.extend(text.terms.values())
                sizes.append(len(text.terms))
                weights.append(text.weight)
        self._firsts = np.array(firsts, dtype=np.int64)
        self._ends = [*firsts[1:], len(sizes)]
        terms, count = np.array(ids, dtype=np.int64), np.array(counts)
        text_of = np.repeat(np.arange(len(sizes)), sizes)
        weight = np.array(weights)[text_of]
        width = len(firsts)

        subject_of = np.searchsorted(self._firsts, text_of, side="right") - 1
        cells, cell_of = np.unique(terms * width + subject_of, return_inverse=True)
        cell_terms, cell_subjects = np.divmod(cells, width)
        held = np.bincount(cell_of, count * weight)
        self._rarity = np.log(1 + width / np.bincount(cell_terms))
        self._rarest = float(np.log(1 + width))
        lengths = np.bincount(cell_subjects, held, width)
        relative = lengths[cell_subjects] * width / max(lengths.sum(), 1)
        strength = held / (held + _SATURATION * (1 + _LENGTH_EFFECT * (relative - 1)))
        self._overall = _Postings(cell_terms, cell_subjects, strength, width)

        values = np.minimum(count, np.sqrt(count)) * self._rarity[terms]
        norms = np.sqrt(np.bincount(text_of, values**2, len(sizes)) + _PADDING**2)
        self._texts = _Postings(terms, text_of, values * weight / norms[text_of], len(sizes))

    def __contains__(self, term: str) -> bool:
        return term in self._ids

    def rarity(self, term: str) -> float:
        return float(self._rarity[self._ids[term]]) if term in self._ids else self._rarest

    def fit(self, query: Terms) -> Fit:
        known = [term for term in query if term in self._ids]
        terms = np.array([self._ids[term] for term in known], dtype=np.int64)
        weights = np.minimum([query[term] for term in known], 1.0) * self._rarity[terms]
        # A word that no text has still dilutes the others. An unseen pair does not.
        unknown = sum(term not in self._ids and not is_pair(term) for term in query)
        length = np.sqrt(weights @ weights + unknown * self._rarest**2 + _PADDING**2)
        texts = self._texts.total(terms, weights / length)
        most = weights.sum() + unknown * self._rarest + _PADDING
        return Fit(
            overall=self._overall.total(terms, weights / most),
            closest=np.maximum.reduceat(texts, self._firsts),
            texts=texts,
        )

    def text_scores(self, fit: Fit, subject: int) -> Scores:
        """The likeness of each of one subject's texts."""
        return fit.texts[self._firsts[subject] : self._ends[subject]]


def best(scores: Scores, count: int) -> list[int]:
    """The positions of the highest scores above zero, best first; of equals, the earliest."""
    floor = np.partition(scores, -count)[-count] if len(scores) > count else 0
    found = np.flatnonzero((scores >= floor) & (scores > 0))
    return [int(position) for position in found[np.argsort(-scores[found], kind="stable")][:count]]
