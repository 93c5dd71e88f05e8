"""Columns that answer a question about every card at once, as an array of booleans."""

import operator
from array import array
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from cards.decklists.typography import without_accents

Mask = NDArray[np.bool_]
Numbers = NDArray[np.float32]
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
        self.rows: dict[Key, array[int]] = defaultdict(partial(array, "I"))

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
    """Texts that lie end to end in one buffer, which takes half the memory that strings would."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._starts = array("I", [0])

    def append(self, text: str) -> None:
        self._buffer += _encoded(text)
        self._starts.append(len(self._buffer))

    def __getitem__(self, position: int) -> str:
        start, end = self._starts[position : position + 2]
        return self._buffer[start:end].decode()

    def containing(self, part: str, among: Mask) -> Mask:
        find, starts, wanted = self._buffer.find, self._starts, _encoded(part)
        positions = among.nonzero()[0].tolist()
        found = [at for at in positions if find(wanted, starts[at], starts[at + 1]) >= 0]
        return mask_of(found, len(among))


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")
