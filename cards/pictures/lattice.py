"""Finds where names should be, since cards lie in even rows and piles. It is for a second look."""

from collections.abc import Iterator
from statistics import median

from cards.pictures.model import Text


def places_beside(names: list[Text]) -> Iterator[Text]:
    """Yield the places next to the names, in their rows and piles, that no name has taken."""
    if len(names) < 6:
        return
    size = median(name.height for name in names)
    offsets = [[(other.x - name.x, other.y - name.y) for other in names] for name in names]
    pitch = _usual([[x for x, y in each if abs(y) < 0.5 * size] for each in offsets], 6, 18, size)
    step = _usual([[y for x, y in each if abs(x) < 1.5 * size] for each in offsets], 1, 5, size)
    moves = [(pitch, 0.0), (-pitch, 0.0), (0.0, step), (0.0, -step)]
    width = 0.72 * (pitch or 11 * size)
    taken = [*names]
    for name in names:
        for x, y in ((name.x + across, name.y + down) for across, down in moves):
            if all(abs(o.x - x) > 0.5 * width or abs(o.y - y) > 0.7 * size for o in taken):
                taken.append(Text("", x, y, width, size))
                yield taken[-1]


def _usual(distances: list[list[float]], least: float, most: float, size: float) -> float:
    """Return how far a name's next neighbour mostly is, or 0 if few names have one."""
    near = [[far for far in each if least < far / size < most] for each in distances]
    nearest = [min(each) for each in near if each]
    return median(nearest) if len(nearest) >= 4 else 0
