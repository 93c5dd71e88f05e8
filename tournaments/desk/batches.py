"""Many rows, a few at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

# Each may have a megabyte.
LISTS_IN_MEMORY = 50

_Row = TypeVar("_Row")


def batches(rows: Iterable[_Row], size: int) -> Iterator[list[_Row]]:
    """`itertools.batched` needs Python 3.12."""
    remaining = iter(rows)
    while batch := list(islice(remaining, size)):
        yield batch
