"""Finds the copies of a card that lie together in a pile, although their names are blurred."""

import statistics

from msgspec.structs import replace

from cards.pictures.anatomy import lies_below
from cards.pictures.model import Text
from cards.pictures.names import Fit, Match
from cards.pictures.title import Title


def are_stacked(one: Text, other: Text) -> bool:
    """Whether the card of one name lies directly on that of the other."""
    return lies_below(one, other, 0.8, 3.2) or lies_below(other, one, 0.8, 3.2)


def fill_gaps(titles: list[Title], unread: list[Title]) -> list[Title]:
    """Return a doubtful copy for each place in an even pile that lies between two of one card.

    A place between two different cards may hold either, so both their lines are doubtful.
    """
    pairs = []
    for upper in titles + unread:
        below = [each for each in titles + unread if lies_below(upper.text, each.text, 0.8, 6.4)]
        if below:
            lower = min(below, key=lambda each: each.text.y)
            pairs.append((upper, lower, upper.text.offset_of(lower.text)[1]))
    if len(pairs) < 10:
        return []
    step = statistics.median(distance for *_, distance in pairs)
    if sum(abs(distance / step - 1) < 0.12 for *_, distance in pairs) < 0.7 * len(pairs):
        return []
    copies = []
    for upper, lower, distance in pairs:
        if abs(distance / step - 2) < 0.2:
            upper.line_in_doubt = lower.line_in_doubt = True
            if upper.match and upper.card is lower.card and upper not in unread:
                box = upper.text.box
                down = (lower.text.box.top - box.top) / 2
                box = box._replace(top=box.top + down, bottom=box.bottom + down)
                text = replace(upper.text, y=(upper.text.y + lower.text.y) / 2, box=box)
                match = Match(upper.match.card, Fit.WEAK, upper.match.key)
                copies.append(Title(text, upper.words, match, in_doubt=True))
    return copies
