"""Finds where a card's count or its name should be, for a second look. Busy art can hide either."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import ceil, floor
from statistics import median

from cards.pictures.anatomy import NUMBER, are_in_row, is_in_paragraph, is_online_title, lies_below
from cards.pictures.model import Text

BADGE = re.compile(r"^[x×X] ?([1-9]\d?)$")
_MOST_NAMES = 200


def distance_under(name: Text, badge: Text) -> float | None:
    """Return how far a badge is from its place under a name's right end, or None if too far."""
    # On busy art, a badge's box may hug its letters.
    size = min(max(badge.height, 1.6 * name.height), 1.3 * badge.height)
    along, down = (offset / size for offset in name.offset_of(badge))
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
        is_clear = name.confidence > 0.9 and not is_in_paragraph(name, names)
        is_name = 0.7 < name.height / size < 1.4 and (name.odds > 4 or is_clear)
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


def places_without_number(texts: list[Text]) -> Iterator[Text]:
    """Where most names have a number in one place, yield that place for each of the others.

    The model that finds text often overlooks a lone digit.
    """
    names = [text for text in texts if text.odds > 8][:_MOST_NAMES]
    numbers = [text for text in texts if NUMBER.match(text.text)][:_MOST_NAMES]
    if len(names) < 6:
        return
    size = median(name.height for name in names)
    pairs: defaultdict[tuple[int, int], dict[Text, Text]] = defaultdict(dict)
    for name, number in product(names, numbers):
        across, down = (number.x - name.x) / size, (number.y - name.y) / size
        # Under a name in a list stands the next one's number, and behind it a mana cost.
        if (-5 < across < 0 and abs(down) < 0.5) or (-3 < across < 14 and 4 < down < 23):
            for cell in product((floor(across), ceil(across)), (floor(2 * down), ceil(2 * down))):
                pairs[cell][name] = number
    usual = max(pairs.values(), key=len, default={})
    if len(usual) < max(4, 0.25 * len(names)):
        return
    across = median(number.x - name.x for name, number in usual.items())
    down = median(number.y - name.y for name, number in usual.items())
    width = median(number.width for number in usual.values())
    height = median(number.height for number in usual.values())
    for name in names:
        x, y = name.x + across, name.y + down
        if all(abs(other.x - x) > size or abs(other.y - y) > 0.5 * size for other in numbers):
            yield Text("", x - 0.3 * height, y, width + 0.6 * height, 1.15 * height)


def feet_of_cards(texts: list[Text]) -> Iterator[tuple[Text, float]]:
    """Yield where Magic Online's card view has each card's count, and the height of a name."""
    if not any(is_online_title(text.text) for text in texts):
        return
    rows = [text for text in texts if text.odds > 8]
    names = [t for t in texts if len(t.text) > 3 and any(t is o or are_in_row(o, t) for o in rows)]
    heads = [name for name in names if not any(lies_below(name, o, 0.8, 4) for o in texts)]
    if len(heads) >= 4:
        size = median(name.height for name in heads)
        for name in heads:
            yield Text("", name.x, name.y + 12.5 * size, 5.5 * size, 7 * size), size


def _sorted(texts: list[Text]) -> tuple[list[Text], list[Text], list[tuple[Text, Text]]]:
    """Return the texts that may be names, the badges, and the pairs that belong together."""
    badges = [text for text in texts if BADGE.match(text.text)]
    names = [text for text in texts if len(text.text) >= 3 and text not in badges]
    return names, badges, [(n, b) for n in names for b in badges if is_in_place(n, b)]
