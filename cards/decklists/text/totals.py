"""Matches the totals that a text list states to its cards, and finds miscounts."""

from collections.abc import Iterable
from itertools import accumulate, dropwhile, takewhile

from msgspec.structs import replace

from cards.decklists.lines.card_lines import CardLine
from cards.decklists.lines.headings import Heading
from cards.decklists.lines.text_lines import Cards, Comment, Reading
from cards.decklists.model import OUTSIDE, Miscount, Section, Zone

_MOST_MISCOUNTS = 20
_USUAL_DECK = 60
# A deck's total may count its commanders or its companion, which stand under their own headings.
_LEADERS = (Zone.COMMANDER, Zone.COMPANION)


def lower_labels(readings: list[Reading]) -> bool:
    """If each heading stands under its cards, give them its zone, and return True."""
    at = [index for index, reading in enumerate(readings) if isinstance(reading, Heading)]
    headings = [reading for reading in readings if isinstance(reading, Heading)]
    sums = _running(readings)
    if not at or not sums[at[0]]:
        return False
    edges = [0, *(sums[index] for index in at), sums[-1]]
    above = sum(h.total == edges[n + 1] - edges[n] > 0 for n, h in enumerate(headings))
    below = sum(h.total == edges[n + 2] - edges[n + 1] > 0 for n, h in enumerate(headings))
    ends_in_label = edges[-1] == edges[-2] and headings[-1].total != 0
    # With no totals to go by, nothing but a deck's own label would stand under the first cards.
    is_plain = len(at) > 1 and headings[0].section in (Zone.MAIN, None) and edges[1] > 2
    if is_plain and headings[0].section is None and headings[-1].section not in (Zone.MAIN, None):
        # An empty "Sideboard" at the end must not take the cards that the deck needs.
        is_plain = headings[-1].section is Zone.SIDEBOARD and edges[-3] >= _USUAL_DECK
    if not (above > below or (ends_in_label and is_plain and not below)):
        return False
    for start, end, heading in zip([0, *at], at, headings, strict=False):
        _put_in(readings, range(start, end), heading.section or Zone.MAIN)
        readings[end] = Comment(total=heading.total)
    return True


def mark_totalled_sideboard(readings: list[Reading]) -> None:
    """Put the cards that a sideboard's total counts, below or above it, in the sideboard."""
    if any(isinstance(each, Heading) and each.section is Zone.SIDEBOARD for each in readings):
        return
    for index, reading in enumerate(readings):
        if isinstance(reading, Comment) and reading.is_sideboard_total and reading.total:
            for side in (range(index - 1, -1, -1), range(index + 1, len(readings))):
                past_blanks = dropwhile(lambda at: readings[at] is None, side)
                run = list(takewhile(lambda at: _cards(readings[at]), past_blanks))
                if _running([readings[at] for at in run])[-1] == reading.total:
                    _put_in(readings, run, Zone.SIDEBOARD)
                    break
            return


def _put_in(readings: list[Reading], indexes: Iterable[int], section: Section) -> None:
    for index in indexes:
        if cards := _cards(readings[index]):
            readings[index] = Cards(tuple(replace(c, section=c.section or section) for c in cards))


def miscounts(readings: list[Reading]) -> tuple[Miscount, ...]:
    """Return the stated totals that no run of the groups beside them adds up to."""
    sums = _running(readings)
    breaks = [index for index, reading in enumerate(readings) if not _cards(reading)]
    edges = {0, sums[-1], *(sums[index] for index in breaks)}
    leaders = _under(readings, _LEADERS)
    found = []
    for index in breaks:
        reading, here = readings[index], sums[index]
        if not isinstance(reading, Heading | Comment) or (stated := reading.total) is None:
            continue
        if isinstance(reading, Heading):
            group = _group_below(readings, index)
            read = _running(group)[-1]
            lines = sum(bool(_cards(each)) for each in group)
            ends = {here + stated - extra for extra in {0, leaders if reading.section else 0}}
            agrees = reading.section is OUTSIDE or stated == lines or not edges.isdisjoint(ends)
        else:
            read = here - max((edge for edge in edges if edge < here), default=0) or sums[-1]
            agrees = not edges.isdisjoint({here + stated, here - stated})
        if not agrees and stated != sums[-1]:
            found.append(Miscount(index + 1, stated, read))
            if len(found) == _MOST_MISCOUNTS:
                break
    return tuple(found)


def _cards(reading: Reading) -> tuple[CardLine, ...]:
    if isinstance(reading, tuple):
        return (CardLine(*reading),)
    return reading.cards if isinstance(reading, Cards) else ()


def _running(readings: list[Reading]) -> list[int]:
    """Return how many cards stand above each line, followed by the number of all cards."""
    counts = (
        sum(c.count for c in _cards(each) if isinstance(c.count, int) and c.section is not OUTSIDE)
        for each in readings
    )
    return [0, *accumulate(counts)]


def _group_below(readings: list[Reading], index: int) -> list[Reading]:
    """Return the lines up to the next heading, or for a zone up to the next zone."""
    heading = readings[index]
    is_zone = isinstance(heading, Heading) and heading.section
    for end in range(index + 1, len(readings)):
        if isinstance(other := readings[end], Heading) and (other.section or not is_zone):
            return readings[index + 1 : end]
    return readings[index + 1 :]


def _under(readings: list[Reading], zones: tuple[Zone, ...]) -> int:
    return sum(
        _running(_group_below(readings, index))[-1]
        for index, reading in enumerate(readings)
        if isinstance(reading, Heading) and reading.section in zones
    )
