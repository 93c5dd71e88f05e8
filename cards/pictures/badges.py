"""Finds where a card's "x4" or its name should be, for a second look. Busy art can hide either."""

import re
from collections.abc import Iterator
from statistics import median

from cards.pictures.model import Text

BADGE = re.compile(r"^[x×X] ?([1-9]\d?)$")


def distance_under(name: Text, badge: Text) -> float | None:
    """Return how far a badge is from its place under a name's right end, or None if too far."""
    along, down = (offset / badge.height for offset in name.offset_of(badge))
    return abs(down - 1) if 1.5 < along < 7.5 and -0.3 < down < 1.7 else None


def is_in_place(name: Text, badge: Text) -> bool:
    return (distance := distance_under(name, badge)) is not None and distance < 0.4


def places_without_badge(texts: list[Text]) -> Iterator[list[Text]]:
    """For each name that lacks a badge, yield the places of one with two digits and with one."""
    names, badges, pairs = _sorted(texts)
    if len(pairs) < 3:
        return
    across, down = median(b.x - n.x for n, b in pairs), median(b.y - n.y for n, b in pairs)
    width, height = median(b.width for b in badges), median(b.height for b in badges)
    size = median(name.height for name, _ in pairs)
    for name in names:
        x, y = name.x + across, name.y + down
        column = [badge for badge in badges if abs(badge.x - x) < 1.2 * height]
        if 0.7 < name.height / size < 1.4 and all(abs(b.y - y) > 0.6 * height for b in column):
            right = median(b.x + b.width for b in column) if column else x + width
            yield [Text("", right - wide, y, wide, height) for wide in (1.4 * width, width)]


def places_without_name(texts: list[Text]) -> Iterator[Text]:
    """For each badge that lacks a name, yield the place of one."""
    _, badges, pairs = _sorted(texts)
    if len(pairs) < 3:
        return
    across = median(b.x + b.width - n.x for n, b in pairs)
    down, size = median(b.y - n.y for n, b in pairs), median(n.height for n, _ in pairs)
    for badge in badges:
        if all(badge is not paired for _, paired in pairs):
            yield Text("", badge.x + badge.width - across, badge.y - down, 0.8 * across, size)


def _sorted(texts: list[Text]) -> tuple[list[Text], list[Text], list[tuple[Text, Text]]]:
    """Return the texts that may be names, the badges, and the pairs that belong together."""
    badges = [text for text in texts if BADGE.match(text.text)]
    names = [text for text in texts if len(text.text) >= 3 and text not in badges]
    return names, badges, [(n, b) for n in names for b in badges if is_in_place(n, b)]
