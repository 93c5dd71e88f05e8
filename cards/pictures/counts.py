"""Gives each name the count that stands before it, behind it, or somewhere on its card."""

import re
import statistics
from collections.abc import Callable
from typing import NamedTuple

from cards.legality.pool.names import BASIC_LANDS
from cards.pictures.anatomy import NUMBER, gap_before
from cards.pictures.badges import BADGE, distance_under
from cards.pictures.model import Text
from cards.pictures.title import Title

_TIMES = re.compile(r"^([1-9]\d?|[lI|]) ?[x×X]$")
_MARKED = re.compile(r"^(?=.*[x×X])[x×X]? ?([1-9]\d?) ?[x×X]?$")
_BARE = re.compile(r"^([1-9]\d?)$")
# Magic Online's badge has an icon, and lies over rules text. Both come out as stray letters.
_FOOT_BADGE = re.compile(r"^(?:\D*|\d\D+|[3-9]\d)([1-9]|[12]\d)\D*$")
_MOST_PLACES = 600

# A placing returns how far a number is from where it belongs beside a name, or None if too far.
_Placing = Callable[[Text, Text], float | None]
_Pairs = dict[Title, tuple[int, Text]]


class Counting(NamedTuple):
    is_list: bool
    # This many counts such as "x4" belong to no name that was read.
    spare: int


def count_titles(titles: list[Title], texts: list[Text], *, has_cards: bool) -> Counting:
    """Fill in the counts.

    `has_cards` says that cards are in view, so that a bare number may well be a mana cost.
    """
    before = _pair(titles, texts, NUMBER, gap_before)
    numbers = [title.count or before.get(title, (0,))[0] for title in titles]
    usual = sum(1 <= number <= 4 for number in numbers)
    is_list = usual >= max(1, (0.6 if has_cards else 0.3) * len(titles))
    behind = {} if has_cards else _pair(titles, texts, _BARE, _behind)
    if sum(count <= 4 for count, _ in behind.values()) > max(usual, 3, 0.5 * len(titles)):
        is_list, before = True, behind
    if is_list:
        _apply(before)
    else:
        for title in titles:
            if not re.search(r"^\d+ ?[x×X] | [x×X] ?\d+$", title.text.text):
                title.count = None
        _apply(_unless_costs(_pair(titles, texts, _TIMES, gap_before)))
    ways = (distance_under, _behind) if has_cards else (_behind, distance_under)
    badges = max((_unless_costs(_pair(titles, texts, BADGE, way)) for way in ways), key=len)
    unused = [text for text in texts if text.box not in {title.count_box for title in titles}]
    alike = {} if is_list else _in_like_places(titles, unused, _MARKED)
    _apply(alike if len(alike) > len(badges) + 1 else badges)
    if is_list:
        for title in titles:
            title.in_doubt |= title.count is None
    elif not (badges or alike or _count_at_feet(titles, texts)):
        _count_by_bare_numbers(titles, texts)
    used = {title.count_box for title in titles}
    return Counting(is_list, sum(bool(_MARKED.match(t.text)) and t.box not in used for t in texts))


def _unless_costs(pairs: _Pairs) -> _Pairs:
    """A blurred mana cost may come out as "2X" or "X5". Counts are many, or else they are clear."""
    clear = {title: number for title, number in pairs.items() if number[1].confidence > 0.9}
    return pairs if len(clear) >= 3 else clear


def _count_at_feet(titles: list[Title], texts: list[Text]) -> bool:
    """Magic Online's card view has a badge at the lower left of every card."""
    pairs = _pair(titles, texts, _FOOT_BADGE, _at_foot)
    if len(pairs) < max(4, 0.5 * len(titles)):
        return False
    _apply(pairs)
    for title in titles:
        title.in_doubt |= title not in pairs or len(pairs[title][1].text) > 2
        if title.count and title.count > 10 and title.card and title.card.name not in BASIC_LANDS:
            # The icon was read as a digit.
            title.count, title.in_doubt = title.count % 10 or 1, True
    return True


def _count_by_bare_numbers(titles: list[Title], texts: list[Text]) -> None:
    """Where each card is shown once, a number in one place on all of them is a count."""
    if len({title.card or title.words for title in titles}) < 0.8 * len(titles):
        return
    pairs = _in_like_places(titles, texts, _BARE)
    usual = sum(count <= 4 for count, _ in pairs.values())
    if usual >= max(5, 0.3 * len(titles), 0.8 * len(pairs)):
        _apply(pairs)
        for title in titles:
            # The models often overlook a lone digit, above all a 1.
            title.line_in_doubt |= title not in pairs


def _in_like_places(titles: list[Title], texts: list[Text], form: re.Pattern[str]) -> _Pairs:
    """Find the place on a card at which most cards have a number, wherever a site puts it."""
    names = [title for title in titles if title.count is None]
    if len(names) < 3:
        return {}
    size = statistics.median(title.text.height for title in names)
    options = [
        (along, down, title, (_value(found), text))
        for text in texts
        if (found := form.match(text.text))
        for title in names
        for along, down in [[offset / size for offset in title.text.offset_of(text)]]
        if -3 < along < 16
        and -3 < down < 23
        # A bare number at the end of a name's own row is its mana cost.
        and not (form is _BARE and along > 3 and abs(down) < 0.9)
    ]
    best: _Pairs = {}
    # Of two places that fit equally well, the nearer one wins.
    for x, y, *_ in sorted(options, key=lambda each: abs(each[0]) + abs(each[1]))[:_MOST_PLACES]:
        pairs = {
            t: n for along, down, t, n in options if abs(along - x) < 1.2 and abs(down - y) < 0.6
        }
        if len(pairs) > len(best):
            best = pairs
    return best if len(best) >= 3 else {}


def _value(found: re.Match[str]) -> int:
    return int(found[1]) if found[1].isdigit() else 1


def _pair(titles: list[Title], texts: list[Text], form: re.Pattern[str], way: _Placing) -> _Pairs:
    """Pair numbers and names, the nearest first, so that each is used once."""
    numbers = [(_value(found), text) for text in texts if (found := form.match(text.text))]
    options = [
        (distance, title, number)
        for title in titles
        for number in numbers
        if title.count is None and (distance := way(title.text, number[1])) is not None
    ]
    pairs: _Pairs = {}
    for _, title, number in sorted(options, key=lambda option: (not option[1].match, option[0])):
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
    if not (is_large and -1.5 < along < 4.5 and 9 < down < 17):
        return None
    # Digits that stand alone are surer than those that were read with an icon or the card's text.
    is_alone = badge.text.isdecimal() and badge.width < 1.4 * badge.height
    return -badge.height * (3 if is_alone else 1) if is_alone or along < 2.5 else None
