"""Computes the bars of a deck's charts, in the units of their SVG."""

from dataclasses import dataclass
from math import ceil

from cards.analysis.statistics import TOP_OF_CURVE
from cards.legality.pool.colours import tint
from cards.wording.cards import colour_name

_WIDTH = 320
_BASELINE = 110
_TALLEST = 90
_WIDEST = 40


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    tint: str
    centre: int
    width: int
    height: int

    @property
    def left(self) -> int:
        return self.centre - self.width // 2

    @property
    def top(self) -> int:
        return _BASELINE - self.height


def curve_bars(curve: list[int]) -> list[Bar]:
    labels = [*map(str, range(TOP_OF_CURVE)), f"{TOP_OF_CURVE}+"]
    return _bars([(label, count, "plain") for label, count in zip(labels, curve, strict=True)])


def colour_bars(counts: dict[str, int]) -> list[Bar]:
    return _bars([(colour_name(colour), count, tint(colour)) for colour, count in counts.items()])


def _bars(values: list[tuple[str, int, str]]) -> list[Bar]:
    """Return no bars where there is nothing to count."""
    most = max((count for _, count, _ in values), default=0)
    if not most:
        return []
    slot = _WIDTH // len(values)
    width = min(slot - 10, _WIDEST)
    return [
        Bar(label, count, shade, place * slot + slot // 2, width, ceil(count * _TALLEST / most))
        for place, (label, count, shade) in enumerate(values)
    ]
