"""Looks again where a first reading of a page left a name or a count out. It runs in the child."""

import statistics
from itertools import islice, starmap
from time import process_time

from msgspec.structs import replace

from cards.pictures.anatomy import NUMBER, is_prose
from cards.pictures.badges import (
    BADGE,
    feet_of_cards,
    places_without_badge,
    places_without_name,
    places_without_number,
)
from cards.pictures.lattice import places_beside
from cards.pictures.model import CHANCE_ODDS, Text
from cards.pictures.places import fine_print_of
from cards.pictures.reader import Reader

_MOST_FAINT_LINES, _MOST_NEIGHBOURS, _MOST_BADGES = 150, 60, 60
# A smaller page has been searched at a large enough scale already.
_LARGE_PAGE = 1_200_000
# After this many seconds of CPU, a search for fine print might take the child past its limit.
_LATEST_START = 15


def completed(reader: Reader, texts: list[Text], faint: list[Text]) -> list[Text]:
    """Return the texts with those that a second look adds or reads better."""
    if _has_fine_print(texts, fine_print_of(reader.page)) and process_time() < _LATEST_START:
        before = len(_names(texts))
        texts = _with_faint_names(reader, texts, faint)
        hides_more = before < 3 or len(_names(texts)) >= 1.1 * before + 2
        if hides_more and reader.page[..., 0].size > _LARGE_PAGE:
            texts = _with_faint_names(reader, texts, reader.look_closer())
        texts = _with_neighbours(reader, texts)
    texts = [_widened(reader, text) if text.text == "x1" else text for text in texts]
    for places in [*islice(places_without_badge(texts), _MOST_BADGES)]:
        texts += islice(filter(_is_badge, map(reader.read, places)), 1)
    numbers = [*map(reader.read, islice(places_without_number(texts), _MOST_BADGES))]
    texts += [text for text in numbers if NUMBER.match(text.text) and text.confidence > 0.8]
    feet = [*islice(feet_of_cards(texts), 2 * _MOST_BADGES)]
    texts += filter(None, starmap(reader.read_digits, feet))
    for places in [*islice(places_without_name(texts), _MOST_BADGES // 4)]:
        name = max(map(reader.read, places), key=lambda text: text.odds)
        if name.confidence > 0.7 or name.odds > 3:
            texts = _with_better_reading(texts, name)
    return texts


def _names(texts: list[Text]) -> list[Text]:
    return [text for text in texts if text.odds > 7.5]


def _has_fine_print(texts: list[Text], height: float) -> bool:
    """Whether a quarter of the names are small, or half of all texts where none is a name."""
    heights = sorted(
        text.height for text in texts if text.odds > CHANCE_ODDS and not is_prose(text.text)
    )
    if heights:
        return heights[len(heights) // 4] < height
    return bool(texts) and statistics.median(text.height for text in texts) < height


def _with_faint_names(reader: Reader, texts: list[Text], faint: list[Text]) -> list[Text]:
    settled = [text for text in texts if _is_settled(text)]
    due = (
        place
        for place in reader.outside_faint_paragraphs(faint)
        if not any(_overlap(place, text) for text in settled) and reader.may_show_name(place)
    )
    for text in map(reader.read, islice(due, _MOST_FAINT_LINES)):
        if text.odds > 1:
            texts = _with_better_reading(texts, text)
    return texts


def _is_settled(text: Text) -> bool:
    """A few clear letters may be a part of a name, and a clear number is a cost or a count."""
    is_clear = text.confidence > 0.93 and (text.odds > 6 or not text.text.isalpha())
    return text.odds > 14 or is_clear


def _with_neighbours(reader: Reader, texts: list[Text]) -> list[Text]:
    """Look next to each name for another, and again next to those that are found so."""
    done = [text for text in texts if _is_settled(text)]
    left = _MOST_NEIGHBOURS
    for _ in range(4):
        before = texts
        for place in places_beside(_names(texts)):
            if left and not any(_overlap(place, other) for other in done):
                done.append(place)
                if reader.may_show_name(place):
                    left -= 1
                    text = reader.read(place)
                    texts = _with_better_reading(texts, text) if text.odds > 3 else texts
        if texts is before:
            break
    return texts


def _widened(reader: Reader, badge: Text) -> Text:
    """A single copy mostly has no badge, so an "x1" may have lost its second digit."""
    wider = reader.read(replace(badge, width=badge.width + 0.5 * badge.height))
    return wider if _is_badge(wider) else badge


def _is_badge(text: Text) -> bool:
    return bool(BADGE.match(text.text)) and text.confidence > 0.7


def _with_better_reading(texts: list[Text], new: Text) -> list[Text]:
    """Put a text in the place of those that it overlaps, if it is more like a name than they."""
    same = [text for text in texts if _overlap(new, text, 1)]
    is_large = any(text.confidence > 0.93 and text.height > 1.4 * new.height for text in same)
    if is_large or any(text.odds >= new.odds or BADGE.match(text.text) for text in same):
        return texts
    return [*(text for text in texts if text not in same), new]


def _overlap(place: Text, other: Text, reach: float = 0) -> bool:
    """Whether half of the shorter text lies in the other, which starts within `reach` of the place.

    `reach` is a share of the place's length. Without it, a cost at the end of a name is no overlap.
    """
    along, down = place.offset_of(other)
    shared = min(place.width, along + other.width) - max(0, along)
    return (
        abs(down) < 0.5 * max(place.height, other.height)
        and shared > 0.5 * min(place.width, other.width)
        and along < max(0.4, reach) * place.width
    )
