"""Gives each name the count that stands before it, behind it, or as a badge on its card."""

import re
from collections.abc import Callable

from cards.pictures.anatomy import NUMBER, gap_before
from cards.pictures.badges import BADGE, distance_under
from cards.pictures.model import Text
from cards.pictures.titles import Title

_TIMES = re.compile(r"^([1-9]\d?) ?[x×X]$")
# Magic Online's badge has an icon, and lies over rules text. Both come out as stray letters.
_FOOT_BADGE = re.compile(r"^(?:\D*|\d\D+|[3-9]\d)([1-9]|[12]\d)\D*$")

# A placing returns how far a number is from where it belongs beside a name, or None if too far.
_Placing = Callable[[Text, Text], float | None]
_Pairs = dict[Title, tuple[int, Text]]


def count_titles(titles: list[Title], texts: list[Text], *, has_cards: bool) -> tuple[bool, int]:
    """Fill in the counts. Return whether this is a written list, and how many badges are left over.

    `has_cards` says that cards are in view, so that a bare number may well be a mana cost.
    """
    before = _pair(titles, texts, NUMBER, gap_before)
    numbers = [title.count or before.get(title, (0,))[0] for title in titles]
    usual = sum(1 <= number <= 4 for number in numbers)
    is_list = usual >= max(1, (0.6 if has_cards else 0.3) * len(titles))
    if is_list:
        _apply(before)
    else:
        for title in titles:
            if not re.search(r"^\d+ ?[x×X] | [x×X] ?\d+$", title.text.text):
                title.count = None
        _apply(_pair(titles, texts, _TIMES, gap_before))
    ways = (distance_under, _behind) if has_cards else (_behind, distance_under)
    badges = max((_pair(titles, texts, BADGE, way) for way in ways), key=len)
    _apply(badges)
    if is_list:
        for title in titles:
            title.in_doubt |= title.count is None
    elif not badges:
        _count_at_feet(titles, texts)
    return is_list, sum(bool(BADGE.match(text.text)) for text in texts) - len(badges)


def _count_at_feet(titles: list[Title], texts: list[Text]) -> None:
    """Magic Online's card view has a badge at the lower left of every card."""
    pairs = _pair(titles, texts, _FOOT_BADGE, _at_foot)
    if len(pairs) >= max(4, 0.5 * len(titles)):
        _apply(pairs)
        for title in titles:
            title.in_doubt |= title not in pairs or len(pairs[title][1].text) > 2


def _pair(titles: list[Title], texts: list[Text], form: re.Pattern[str], way: _Placing) -> _Pairs:
    """Pair numbers and names, the nearest first, so that each is used once."""
    numbers = [(int(found[1]), text) for text in texts if (found := form.match(text.text))]
    options = [
        (distance, title, number)
        for title in titles
        for number in numbers
        if title.count is None and (distance := way(title.text, number[1])) is not None
    ]
    pairs: _Pairs = {}
    for _, title, number in sorted(options, key=lambda option: option[0]):
        if title not in pairs and number not in pairs.values():
            pairs[title] = number
    return pairs


def _apply(pairs: _Pairs) -> None:
    for title, (count, text) in pairs.items():
        title.count, title.count_box = count, text.box
        title.in_doubt |= len(text.text) == 1 and text.confidence < 0.8


def _behind(name: Text, badge: Text) -> float | None:
    along, down = name.offset_of(badge)
    is_near = name.width * 0.8 < along < 25 * name.height and abs(down) < 0.5 * badge.height
    return along if is_near else None


def _at_foot(name: Text, badge: Text) -> float | None:
    along, down = (offset / name.height for offset in name.offset_of(badge))
    is_large = badge.height > 1.2 * name.height
    return -badge.height if is_large and -1.5 < along < 2.5 and 9.5 < down < 16.5 else None
