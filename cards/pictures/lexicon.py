"""Weighs cards' names against all that the model saw in a strip. It runs in the child.

The likeliest letter at each step spells a blurred name wrongly, but the right letter is mostly the
second or third. So a name is weighed by the chance of all the ways to spell it along the steps.
"""

import string
from collections.abc import Collection, Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from cards.legality.pool.names import fold
from cards.pictures.model import Guesses
from cards.pictures.names import shape_of
from cards.pictures.networks import Pixels

# A step shows a letter, or nothing that a folded name keeps, or some other sign.
_NOTHING, _OTHER = 26, 27
_SILENT = " ,.'’-"
# In any run of letters, each one has a chance of about e ** -2.4.
_CHANCE_LETTER = 2.4
# The model is surer of itself than it should be.
_LEAST_CHANCE = 3e-4
# Before a name stands an icon, and behind it a cost. Either may be read as letters.
_STRAY_BEFORE, _STRAY_BEHIND = 0.02, 0.06
_MOST_GUESSES = 24
# These are always weighed. A blurred type line would else be taken for the name most like it.
_ALWAYS = (
    *("plains", "island", "swamp", "mountain", "forest"),
    *("artifact", "creature", "enchantment", "instant", "land", "sorcery"),
)


class Lexicon:
    def __init__(self, keys: Sequence[str], alphabet: list[str]) -> None:
        """`keys` are the folded names, and `alphabet` has the signs that the model knows."""
        self._keys = [key for key in keys if key.isascii() and key.isalpha() and len(key) >= 3]
        self._shapes = [shape_of(key) for key in self._keys]
        self._kinds = np.zeros((len(alphabet), _OTHER + 1), np.float32)
        self._kinds[range(len(alphabet)), [*map(_kind_of, alphabet)]] = 1

    def chances(self, steps: Pixels) -> Pixels:
        """Return the steps with capitals and accents folded, as the names are."""
        return np.asarray(steps @ self._kinds, np.float64)

    def near(self, chances: Pixels) -> list[str]:
        """Return the names that are worth weighing."""
        read, scorer = _spelt(chances), Indel.normalized_similarity
        found = process.extract(read, self._keys, scorer=scorer, limit=60, score_cutoff=0.4)
        if not found or found[0][1] < 0.9:
            shape = shape_of(_spelt(chances * np.r_[[1] * _NOTHING, 0.2, 0.5]))
            found += process.extract(shape, self._shapes, scorer=scorer, limit=90, score_cutoff=0.5)
        return [*(self._keys[at] for *_, at in found), *_ALWAYS]

    def guesses(self, chances: Pixels, keys: Collection[str]) -> Guesses:
        """Return the best of the names, each with the log of its odds against chance letters."""
        names = sorted(set(keys))
        if not names:
            return ()
        odds = np.log(_spelling_chances(chances, names) + 1e-300)
        odds += [_CHANCE_LETTER * len(name) for name in names]
        best = np.argsort(-odds)[:_MOST_GUESSES]
        return tuple((names[at], round(float(odds[at]), 1)) for at in best if odds[at] > -3)


def _kind_of(sign: str) -> int:
    if sign in _SILENT:
        return _NOTHING
    letter = fold(sign)
    return ord(letter) - ord("a") if letter in [*string.ascii_lowercase] else _OTHER


def _spelt(chances: Pixels) -> str:
    best = chances.argmax(axis=1)
    kept = best[(best < _NOTHING) & (best != np.r_[_NOTHING, best[:-1]])]
    return "".join(string.ascii_lowercase[letter] for letter in kept)


def _spelling_chances(chances: Pixels, names: list[str]) -> Pixels:
    """This is the forward pass of connectionist temporal classification, for all names at once."""
    longest = max(map(len, names))
    padded = "".join(name.ljust(longest, "a") for name in names).encode()
    letters = np.frombuffer(padded, np.uint8).reshape(len(names), longest) - ord("a")
    last = np.arange(len(names)), np.array([len(name) - 1 for name in names])
    # A double letter needs a gap between its halves, which fine print often lacks.
    follows = np.where(letters[:, 1:] == letters[:, :-1], 0.02, 1)
    on, after = np.zeros(letters.shape), np.zeros(letters.shape)
    before, behind = 1.0, np.zeros(len(names))
    for step in chances:
        nothing, other, letter = step[_NOTHING], step[_OTHER], step[:_NOTHING].sum()
        behind = (behind + on[last]) * (nothing + 0.5 * other + _STRAY_BEHIND * letter)
        arriving = on.copy()
        arriving[:, 0] += before
        arriving[:, 1:] += after[:, :-1] + on[:, :-1] * follows
        after = (after + on) * (nothing + 0.1 * other + _LEAST_CHANCE)
        on = arriving * (step[letters] + _LEAST_CHANCE)
        before *= nothing + 0.2 * other + _STRAY_BEFORE * letter
    return np.asarray(behind + on[last])
