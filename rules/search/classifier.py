"""Learns from labelled examples which class a set of features belongs to, by softmax regression."""

from collections.abc import Iterable
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from rules.search.text_index import Postings, Scores

_PASSES = 6
_STEP = 3.0
# Each step sees only this share of an example's features, so that no single word decides.
_SEEN = 0.7
# Learning stops strengthening a telling word once its examples are right anyway. So a feature also
# gives a class this much, times its share in that class.
_OWN_FEATURE = 4.0
# These keep the shares of a small class and of a rare feature modest.
_MORE_EXAMPLES, _RARE = 20, 0.01
# Weights below this are dropped, which saves most of the memory.
_FAINT = 0.1


class Classifier:
    def __init__(self, examples: Iterable[tuple[Iterable[str], int]], classes: int) -> None:
        """Each example is its features and the number of its class. Learning is repeatable."""
        hashed = [(_hashes(features), label) for features, label in examples]
        self._known = np.unique(np.concatenate([hashes for hashes, _ in hashed]))
        numbered = [(np.searchsorted(self._known, hashes), label) for hashes, label in hashed]
        weights = _learn(numbered, len(self._known), classes)
        weights += _OWN_FEATURE * _shares(numbered, len(self._known), classes)
        features, labels = np.nonzero(np.abs(weights) >= _FAINT)
        self._weights = Postings(
            features.astype(np.int32),
            labels.astype(np.int32),
            weights[features, labels],
            len(self._known),
            classes,
        )

    def scores(self, features: Iterable[str]) -> Scores:
        """Returns a score for each class, which `chances` turns into probabilities."""
        hashes = _hashes(features)
        places = np.searchsorted(self._known, hashes).clip(max=len(self._known) - 1)
        found = places[self._known[places] == hashes]
        return self._weights.total(found, np.full(len(found), max(len(hashes), 1) ** -0.5))


def chances(scores: Scores) -> Scores:
    odds: Scores = np.exp(scores - scores.max())
    odds /= odds.sum()
    return odds


def _hashes(features: Iterable[str]) -> NDArray[np.uint32]:
    return np.array(list({crc32(each.encode(errors="replace")) for each in features}), np.uint32)


def _shares(
    examples: list[tuple[NDArray[np.intp], int]], features: int, classes: int
) -> NDArray[np.float32]:
    """Divides each feature among the classes, by how common it is in each."""
    shares = np.zeros((features, classes), np.float32)
    for own, label in examples:
        shares[own, label] += 1
    shares /= np.bincount([label for _, label in examples], minlength=classes) + _MORE_EXAMPLES
    shares /= shares.sum(axis=1, keepdims=True) + _RARE
    return shares


def _learn(
    examples: list[tuple[NDArray[np.intp], int]], features: int, classes: int
) -> NDArray[np.float32]:
    """Runs stochastic gradient descent, with steps that shrink from pass to pass."""
    weights = np.zeros((features, classes), np.float32)
    random = np.random.default_rng(0)
    for done in range(_PASSES):
        step = _STEP * (1 - done / _PASSES)
        for position in random.permutation(len(examples)):
            own, label = examples[position]
            seen = own[random.random(len(own)) < _SEEN]
            scale = max(len(own), 1) ** -0.5 / _SEEN
            rows = weights[seen]
            error = chances(rows.sum(axis=0) * scale)
            error[label] -= 1
            weights[seen] = rows - step * scale * error
    return weights
