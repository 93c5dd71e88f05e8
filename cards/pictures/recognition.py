"""Finds and reads the text of a picture. It runs in the child."""

from typing import Any

import cv2
import msgspec
import numpy as np
import onnxruntime
from msgspec.structs import replace

from cards.pictures.decoding import pages_of
from cards.pictures.lexicon import Lexicon
from cards.pictures.model import Page, RefusedPictureError, Text
from cards.pictures.networks import Networks, Pixels
from cards.pictures.places import box_of, find_places, resized, strip_of, upside_down
from cards.pictures.reader import Reader
from cards.pictures.second_look import completed

_MOST_TEXTS = 700
# A line that is lower than this many pixels cannot be read.
_LOWEST_LINE = 5.5
# This much of a strip holds the ten letters that count when it votes for a direction.
_VOTING_WIDTH = 240


def see(data: bytes, keys: str) -> Any:
    """Return the file's pages as JSON values, or the `Refusal` for which it cannot be read.

    `keys` has the folded English names of all cards, with spaces between them.
    """
    cv2.setNumThreads(0)
    onnxruntime.disable_telemetry_events()
    try:
        pages = [np.asarray(page) for page in pages_of(data)]
    except RefusedPictureError as error:
        return error.refusal
    networks = Networks()
    lexicon = Lexicon(keys.split(), networks.alphabet)
    return msgspec.to_builtins([_see_page(networks, lexicon, page) for page in pages])


def _see_page(networks: Networks, lexicon: Lexicon, page: Pixels) -> Page:
    grey = cv2.cvtColor(resized(page, 1_000_000, 1), cv2.COLOR_RGB2GRAY)
    brightest = float(np.percentile(grey, 99.9))
    is_dim = brightest < 90
    is_blurred = bool(np.percentile(np.abs(cv2.Laplacian(grey, cv2.CV_32F)), 99.9) < brightest / 12)
    if brightest < 160:
        page = cv2.convertScaleAbs(page, alpha=min(5, 220 / max(brightest, 1)))
    places = find_places(networks, page)
    if turns := _quarter_turns(networks, page, places.clear):
        page = np.ascontiguousarray(np.rot90(page, turns))
        places = find_places(networks, page)
    reader = Reader(networks, lexicon, page, places)
    legible = [place for place in places.clear if place.height >= _LOWEST_LINE]
    texts = [reader.read(place) for place in legible[:_MOST_TEXTS]]
    texts = [text for text in completed(reader, texts, places.faint) if text.text]
    placed = [replace(text, box=box_of(text, page, turns)) for text in reader.compared(texts)]
    return Page(placed, is_dim, is_blurred, len(legible) > _MOST_TEXTS)


def _quarter_turns(networks: Networks, page: Pixels, places: list[Text]) -> int:
    """Return how often the page must be turned anticlockwise for most of its text to be upright."""
    votes = [0.01, 0.0, 0.0, 0.0]
    lines = [place for place in places if 3 < place.width / place.height < 12]
    for place in lines[: len(lines) // 2 + 4][:: len(lines) // 20 + 1]:
        for way in (place, upside_down(place)):
            text, confidence, _ = networks.read(strip_of(page, way)[:, :_VOTING_WIDTH])
            votes[round(way.angle / 90) % 4] += min(len(text), 10) * confidence**4
        if max(votes) > sorted(votes)[-2] + 25:
            break
    return votes.index(max(votes))
