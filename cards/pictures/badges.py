"""Finds where a card's "x4" or its name should be, for a second look. Busy art can hide either."""

import re
from collections.abc import Iterator
from statistics import median

from cards.pictures.anatomy import are_in_row, is_online_title, lies_below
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
        is_name = 0.7 < name.height / size < 1.4 and (name.odds > 0 or name.confidence > 0.9)
        if is_name and all(abs(b.y - y) > 0.6 * height for b in column):
            right = median(b.x + b.width for b in column) if column else x + width
            yield [Text("", right - wide, y, wide, height) for wide in (1.4 * width, width)]


def places_without_name(texts: list[Text]) -> Iterator[list[Text]]:
    """For each badge whose name is missing or blurred, yield places of long and short ones."""
    _, badges, pairs = _sorted(texts)
    pairs = [(name, badge) for name, badge in pairs if name.confidence > 0.9 or name.odds > 18]
    if len(pairs) < 3:
        return
    across = median(b.x + b.width - n.x for n, b in pairs)
    down, size = median(b.y - n.y for n, b in pairs), median(n.height for n, _ in pairs)
    for badge in badges:
        if all(badge is not paired for _, paired in pairs):
            x, y = badge.x + badge.width - across, badge.y - down
            yield [
                Text("", x, y + shift * size, share * across, size)
                for share in (0.8, 0.45)
                for shift in (-0.08, 0.08)
            ]


def feet_of_cards(texts: list[Text]) -> Iterator[tuple[Text, float]]:
    """Yield where Magic Online's card view has each card's count, and the height of a name."""
    rows = [text for text in texts if text.odds > 8]
    names = [t for t in texts if len(t.text) > 3 and any(t is o or are_in_row(o, t) for o in rows)]
    heads = [name for name in names if not any(lies_below(name, o, 0.8, 4) for o in texts)]
    if len(heads) >= 4 and any(is_online_title(text.text) for text in texts):
        size = median(name.height for name in heads)
        for name in heads:
            yield Text("", name.x, name.y + 12.5 * size, 5.5 * size, 7 * size), size


def _sorted(texts: list[Text]) -> tuple[list[Text], list[Text], list[tuple[Text, Text]]]:
    """Return the texts that may be names, the badges, and the pairs that belong together."""
    badges = [text for text in texts if BADGE.match(text.text)]
    names = [text for text in texts if len(text.text) >= 3 and text not in badges]
    return names, badges, [(n, b) for n in names for b in badges if is_in_place(n, b)]
