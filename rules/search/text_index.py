"""Scores subjects for a query by their texts. Entries, rules and asks are all ranked with this."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.search.terms import Terms, is_pair

Scores = NDArray[np.float64]
# The tables have half a million cells, and a worker's memory peaks while they are built.
_Numbers = NDArray[np.int32]
_Values = NDArray[np.float32]

# These constants of BM25 say how soon repeats of a term stop counting, and how much length matters.
_SATURATION = 2.0
_LENGTH_EFFECT = 0.3
# This is added to a text's length, so that one shared word does not make a very short text a close
# match.
_PADDING = 4.0


class Text(NamedTuple):
    terms: Terms
    weight: float = 1.0
    # If this is set, it replaces the weight when all of a subject's texts are counted together.
    share: float | None = None


@dataclass(frozen=True, slots=True)
class Fit:
    """How well a query fits each subject."""

    # This is BM25 over all of a subject's texts, as a share of the most that the query could get.
    overall: Scores
    # This is the likeness of the subject's closest text.
    closest: Scores
    # This is the likeness of every text, in the order given: a cosine, times the text's weight.
    texts: Scores


class Postings:
    """A sparse table with a row for each term."""

    def __init__(
        self, terms: _Numbers, columns: _Numbers, values: _Values, height: int, width: int
    ) -> None:
        order = np.argsort(terms, kind="stable").astype(np.int32)
        self._columns = columns.astype(np.min_scalar_type(width))[order]
        self._values = values.astype(np.float16)[order]
        rows = np.arange(height + 1, dtype=terms.dtype)
        self._starts = np.searchsorted(terms[order], rows).astype(np.int32)
        self._width = width

    def total(self, terms: NDArray[np.int64], weights: Scores) -> Scores:
        """Returns the sum of these terms' rows, each times its weight."""
        starts = self._starts[terms]
        sizes = self._starts[terms + 1] - starts
        cells = np.arange(sizes.sum()) + np.repeat(starts - np.cumsum(sizes) + sizes, sizes)
        columns = self._columns.take(cells)
        values = self._values.take(cells) * np.repeat(weights, sizes)
        return np.bincount(columns, values, self._width).astype(np.float64, copy=False)


def _hash(term: str) -> int:
    """Unlike Python's own hash, this is the same in the process that built the index."""
    return int.from_bytes(
        blake2b(term.encode(errors="replace"), digest_size=8).digest(), signed=True
    )


class _Vocabulary:
    """Each term's number, found by its hash. A dictionary would take ten times the memory."""

    def __init__(self, terms: Iterable[str]) -> None:
        hashes = np.fromiter(map(_hash, terms), np.int64)
        order = np.argsort(hashes)
        self._hashes = array("q", hashes[order].tobytes())
        self._numbers = array("i", order.astype(np.intc).tobytes())

    def number(self, term: str) -> int | None:
        at = bisect_left(self._hashes, wanted := _hash(term))
        return self._numbers[at] if at < len(self._hashes) and self._hashes[at] == wanted else None


class _Rows:
    """Texts as they are read, each as its terms' numbers and counts."""

    def __init__(self) -> None:
        self.terms, self.counts, self.sizes = array("i"), array("f"), array("i")

    def add(self, counts: dict[int, float]) -> None:
        self.terms.extend(counts)
        self.counts.extend(counts.values())
        self.sizes.append(len(counts))

    def cells(self) -> tuple[_Numbers, _Numbers, _Values]:
        """Returns each cell's term, text and count."""
        texts = np.repeat(np.arange(len(self.sizes), dtype=np.int32), self.sizes)
        return np.asarray(self.terms), texts, np.asarray(self.counts)


def _strengths(subjects: _Rows, height: int) -> Postings:
    """Works out with BM25 how much each subject is about each term, between 0 and 1."""
    terms, owners, counts = subjects.cells()
    width = len(subjects.sizes)
    lengths = np.bincount(owners, counts, width)
    damping = _SATURATION * (1 + _LENGTH_EFFECT * (lengths * width / max(lengths.sum(), 1) - 1))
    values = counts / (counts + damping.astype(np.float32)[owners])
    return Postings(terms, owners, values, height, width)


def _unit_vectors(texts: _Rows, rarity: _Values, weights: _Values) -> Postings:
    terms, owners, counts = texts.cells()
    values = np.minimum(counts, np.sqrt(counts)) * rarity[terms]
    # Unlike `bincount`, this makes no 64-bit copies.
    squares = np.full(len(weights), _PADDING**2, np.float32)
    np.add.at(squares, owners, values**2)
    norms = np.sqrt(squares)
    values *= (weights / norms).astype(np.float32)[owners]
    return Postings(terms, owners, values, len(rarity), len(weights))


class TextIndex:
    def __init__(self, subjects: Iterable[Iterable[Text]]) -> None:
        ids: dict[str, int] = {}
        each_text, each_subject = _Rows(), _Rows()
        weights, firsts = array("f"), []
        for texts in subjects:
            firsts.append(len(weights))
            together: dict[int, float] = defaultdict(float)
            for terms, weight, share in list(texts) or [Text({})]:
                counts = {ids.setdefault(t, len(ids)): n for t, n in terms.items()}
                each_text.add(counts if weight else {})
                weights.append(weight)
                share = weight if share is None else share
                for term, count in counts.items():
                    together[term] += count * share
            each_subject.add(together)
        self._vocabulary = _Vocabulary(ids)
        del ids
        self._firsts = np.array(firsts, dtype=np.int64)
        self._ends = array("i", [*firsts[1:], len(weights)])
        self._rarest = float(np.log(1 + len(firsts)))
        self._rarity = np.log(1 + len(firsts) / np.bincount(each_subject.terms), dtype=np.float32)
        self._overall = _strengths(each_subject, len(self._rarity))
        del each_subject
        self._texts = _unit_vectors(each_text, self._rarity, np.asarray(weights))

    def __contains__(self, term: str) -> bool:
        return self._vocabulary.number(term) is not None

    def rarity(self, term: str) -> float:
        number = self._vocabulary.number(term)
        return self._rarest if number is None else float(self._rarity[number])

    def fit(self, query: Terms) -> Fit:
        known = {t: number for t in query if (number := self._vocabulary.number(t)) is not None}
        terms = np.array(list(known.values()), dtype=np.int64)
        weights = np.minimum([query[term] for term in known], 1.0) * self._rarity[terms]
        # A word that no text has still dilutes the others. An unseen pair does not.
        unknown = sum(term not in known and not is_pair(term) for term in query)
        length = np.sqrt(weights @ weights + unknown * self._rarest**2 + _PADDING**2)
        texts = self._texts.total(terms, weights / length)
        most = weights.sum() + unknown * self._rarest + _PADDING
        return Fit(
            overall=self._overall.total(terms, weights / most),
            closest=np.maximum.reduceat(texts, self._firsts),
            texts=texts,
        )

    def text_scores(self, fit: Fit, subject: int) -> Scores:
        """Returns the likeness of each of one subject's texts."""
        return fit.texts[self._firsts[subject] : self._ends[subject]]


def best(scores: Scores, count: int) -> list[int]:
    """Returns the positions of the highest scores above zero, best first; of equals, the
    earliest.
    """
    floor = np.partition(scores, -count)[-count] if len(scores) > count else 0
    found = np.flatnonzero((scores >= floor) & (scores > 0))
    return [int(position) for position in found[np.argsort(-scores[found], kind="stable")][:count]]
