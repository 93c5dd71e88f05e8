"""Columns that answer a question about every card at once, as an array of booleans."""

import operator
from array import array
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from cards.decklists.typography import without_accents

Mask = NDArray[np.bool_]
Numbers = NDArray[np.float64]
Positions = NDArray[np.intp]
Key = TypeVar("Key", bound=Hashable)

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
# Reading this many texts takes as long as going through the words.
_FEW_TEXTS = 3_000
_SIGNS = {"’": "'", "“": '"', "”": '"', "—": "-", "–": "-", "−": "-"}


def mask_of(positions: Any, size: int) -> Mask:
    mask = np.zeros(size, bool)
    mask[positions] = True
    return mask


def compare(left: Numbers, comparison: str, right: Numbers | float) -> Mask:
    """NaN stands for a number that a card does not have, and passes no comparison."""
    passed: Mask = COMPARISONS[comparison](left, right)
    return passed & ~(np.isnan(left) | np.isnan(right)) if comparison == "!=" else passed


def plain(text: str) -> str:
    """The text in small letters, without accents, and with the signs that a keyboard has."""
    if not text.isascii():
        for sign, typed in _SIGNS.items():
            text = text.replace(sign, typed)
        text = text if text.isascii() else without_accents(text)
    return text.lower()


class Column(Generic[Key]):
    """Each distinct value with the rows that have it, so that a value is tested only once."""

    def __init__(self) -> None:
        self.size = 0
        self.rows: dict[Key, array[int]] = defaultdict(lambda: array("I"))

    def append(self, values: Iterable[Key]) -> None:
        """Adds one row, which has all these values."""
        rows, position = self.rows, self.size
        for value in values:
            rows[value].append(position)
        self.size += 1

    def having(self, values: Iterable[Key]) -> Mask:
        found = b"".join([self.rows.get(value, b"") for value in values])
        return mask_of(np.frombuffer(found, np.uintc), self.size)

    def where(self, test: Callable[[Key], bool]) -> Mask:
        return self.having(filter(test, self.rows))


class TextColumn:
    """Texts, searched for any part. An index of their words rules most of them out."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._words = Column[str]()

    def append(self, text: str) -> None:
        self._texts.append(text)
        self._words.append(set(text.split()))

    def containing(self, part: str, among: Mask) -> Mask:
        found = among.copy()
        # The two longest words rule out nearly as many texts as all of them would.
        for piece in sorted(part.split(), key=len)[-2:]:
            if np.count_nonzero(found) < _FEW_TEXTS:
                break
            found &= self._words.having([word for word in self._words.rows if piece in word])
            if piece == part:
                return found
        texts = self._texts
        return mask_of([at for at in found.nonzero()[0].tolist() if part in texts[at]], len(texts))
