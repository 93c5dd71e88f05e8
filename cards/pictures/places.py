"""Finds where a page has text, and cuts those places out. It runs in the child.

A place is a `Text` without letters, whose confidence says how clearly it stands out.
"""

import math
import statistics
from typing import NamedTuple

import cv2
import numpy as np
from msgspec.structs import replace

from cards.pictures.model import Box, Text
from cards.pictures.networks import Networks, Pixels

_SEARCHED_PIXELS = 3_400_000
_MOST_ENLARGEMENT = 3
_MOST_FAINT_LINES = 800
_LINE_HEIGHT = 48
# Lines that are lower than this many pixels are fine print.
FINE_PRINT = 17


class Places(NamedTuple):
    # Each of these has the clearest place first.
    clear: list[Text]
    faint: list[Text]


def find_places(networks: Networks, page: Pixels, pixels: int = _SEARCHED_PIXELS) -> Places:
    likely = networks.text_map(resized(page, pixels, _MOST_ENLARGEMENT))
    return Places(_outlined(likely > 0.25, likely, 0.45, page), _faint_lines(likely, page))


def fine_print_of(page: Pixels) -> float:
    """A large page is shrunk for the search, which makes fine print of higher lines."""
    return max(FINE_PRINT, 21 * math.sqrt(page[..., 0].size / _SEARCHED_PIXELS))


def _faint_lines(likely: Pixels, page: Pixels) -> list[Text]:
    """Return the level lines of fine print.

    The model was taught to pass over text that is hard to read, and may give a card's name one
    chance in a thousand. That is still far more than it gives the rows just above and below.
    """
    scale = max(1, likely.shape[1] / page.shape[1])
    along, down = round(5 * scale) | 1, round(8 * scale) | 1
    odds = cv2.blur(np.log(likely + 1e-7), (along, 1))
    ridge = cv2.morphologyEx(odds, cv2.MORPH_TOPHAT, np.ones((down, 1), np.uint8))
    crest = cv2.dilate(odds, np.ones((down // 2 | 1, 1), np.uint8))
    core = ((ridge > 1.3) & (odds > crest - 1.1)).astype(np.uint8)
    joined = cv2.morphologyEx(core, cv2.MORPH_CLOSE, np.ones((1, along), np.uint8))
    lines = [
        place
        for place in _outlined(joined, ridge, 1.7, page)
        if abs(place.angle) < 12 and place.width > 1.4 * place.height
    ][:_MOST_FAINT_LINES]
    # The outline of a faint line tells little of its height.
    height = 0.88 * statistics.median([line.height for line in lines[:40]] or [0])
    return [replace(line, height=height) for line in lines]


def resized(page: Pixels, pixels: int, most: float) -> Pixels:
    """The model that finds text needs sides that are multiples of 32."""
    height, width = page.shape[:2]
    scale = min(most, math.sqrt(pixels / (width * height)), 8000 / max(width, height))
    size = [max(1, round(side * scale / 32)) * 32 for side in (width, height)]
    return cv2.resize(page, size, interpolation=cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA)


def _outlined(mask: Pixels, clarities: Pixels, least: float, page: Pixels) -> list[Text]:
    scale = np.array(page.shape[1::-1], np.float32) / mask.shape[::-1]
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    places = []
    for outline in outlines:
        left, top, wide, high = cv2.boundingRect(outline)
        inside = np.zeros((high, wide), np.uint8)
        cv2.fillPoly(inside, [outline - (left, top)], (1,))
        clarity = cv2.mean(clarities[top : top + high, left : left + wide], inside)[0]
        if min(wide, high) >= 4 and clarity > least:
            places.append(_place(((outline + 0.5) * scale).astype(np.float32), clarity))
    return sorted(places, key=lambda place: -place.confidence)


def _place(outline: Pixels, clarity: float) -> Text:
    (x, y), (width, height), angle = cv2.minAreaRect(outline)
    if width < height:
        width, height, angle = height, width, angle + 90
    angle = (angle + 90) % 180 - 90
    # A number has no long side to tell its direction by, so it is taken to be upright.
    if width < (2.2 if abs(angle) > 45 else 1.8) * height:
        (width, height), angle = np.ptp(outline, axis=(0, 1)).tolist(), 0
    # The model marks only the core of the letters.
    margin = 3.2 * width * height / (2 * (width + height)) + 1
    width, height = width + margin, height + margin
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return Text("", x - cos * width / 2, y - sin * width / 2, width, height, angle, clarity)


def _corners(place: Text) -> Pixels:
    """Return the top left, top right, bottom left and bottom right corner."""
    cos, sin = math.cos(math.radians(place.angle)), math.sin(math.radians(place.angle))
    along, down = np.array([cos, sin]) * place.width, np.array([-sin, cos]) * place.height
    first = np.array([place.x, place.y]) - down / 2
    return np.array([first, first + along, first + down, first + along + down], np.float32)


def strip_of(page: Pixels, place: Text) -> Pixels:
    """Cut a place out of the page, level and at the height that the model reads.

    The model learnt from strips that were enlarged linearly, and misreads sharper ones.
    """
    height = max(_LINE_HEIGHT, round(place.height))
    shape = min(40, max(0.4, place.width / place.height))
    width = round(height * shape)
    target = np.array([[0, 0], [width, 0], [0, height]], np.float32)
    move = cv2.getAffineTransform(_corners(place)[:3] - 0.5, target - 0.5)
    cut = cv2.warpAffine(
        page, move, (width, height), flags=cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    size = round(_LINE_HEIGHT * shape), _LINE_HEIGHT
    return cv2.resize(cut, size, interpolation=cv2.INTER_AREA)


def upside_down(place: Text) -> Text:
    x, y = _corners(place)[[1, 3]].mean(axis=0).tolist()
    return replace(place, x=x, y=y, angle=(place.angle + 360) % 360 - 180)


def box_of(place: Text, page: Pixels, turns: int) -> Box:
    """Return where a place was before the page was turned anticlockwise `turns` times."""
    corners = np.clip(_corners(place) / page.shape[1::-1], 0, 1)
    for _ in range(turns):
        corners = np.column_stack([1 - corners[:, 1], corners[:, 0]])
    return Box(*(round(float(side), 4) for side in (*corners.min(axis=0), *corners.max(axis=0))))
