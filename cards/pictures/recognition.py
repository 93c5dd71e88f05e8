"""Finds and reads the text of a picture with the PP-OCR models. It runs in the child.

The models are the files in RapidOCR's wheel. RapidOCR's own pipeline is not used, because it looks
at a whole page at once, which takes more memory than the child has, and it may download models.
"""

import math
from importlib.metadata import distribution
from typing import Any

import cv2
import msgspec
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from cards.pictures.badges import BADGE, places_without_badge, places_without_name
from cards.pictures.decoding import pages_of
from cards.pictures.model import Box, Page, RefusedPictureError, Text

Pixels = NDArray[Any]

_SEARCHED_PIXELS = 3_200_000
_MOST_ENLARGEMENT = 2.2
_TILE, _TILE_OVERLAP = 1280, 64
_LINE_HEIGHT = 48
_MOST_TEXTS = 700


class _Models:
    def __init__(self) -> None:
        self._finder = self._load("PP-OCRv6_det_small")
        self._reader = self._load("PP-OCRv6_rec_small")
        self._turner = self._load("ch_ppocr_mobile_v2.0_cls_mobile")
        letters = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._letters = ["", *letters, " "]

    @staticmethod
    def _load(name: str) -> Any:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        path = distribution("rapidocr").locate_file(f"rapidocr/models/{name}.onnx")
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])

    @staticmethod
    def _run(model: Any, pixels: Pixels) -> Pixels:
        given = pixels[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
        return np.asarray(model.run(None, {"x": given})[0][0])

    def text_map(self, page: Pixels) -> Pixels:
        """Return how likely each pixel is to be text. Tiles keep the memory low."""
        found = np.zeros(page.shape[:2], np.float32)
        for rows, kept_rows in _tiles(page.shape[0]):
            for columns, kept_columns in _tiles(page.shape[1]):
                tile = self._run(self._finder, page[rows, columns])[0]
                found[rows, columns][kept_rows, kept_columns] = tile[kept_rows, kept_columns]
        return found

    def read(self, strip: Pixels) -> tuple[str, float]:
        """Return the text of a strip, and the mean confidence of its letters."""
        padded = cv2.copyMakeBorder(strip, 0, 0, 0, 16, cv2.BORDER_CONSTANT, value=(127,) * 3)
        steps = self._run(self._reader, padded)
        best = steps.argmax(axis=1)
        kept = (best != 0) & (best != np.r_[0, best[:-1]])
        text = "".join(self._letters[letter] for letter in best[kept]).strip()
        return text, float(steps[kept, best[kept]].mean()) if text else 0.0

    def looks_upside_down(self, strip: Pixels) -> bool:
        return bool(self._run(self._turner, cv2.resize(strip[:, :288], (192, 48)))[1] > 0.6)


def see(data: bytes) -> Any:
    """Return the file's pages as JSON values, or the `Refusal` for which it cannot be read."""
    cv2.setNumThreads(0)
    onnxruntime.disable_telemetry_events()
    try:
        pages = [np.asarray(page) for page in pages_of(data)]
    except RefusedPictureError as error:
        return error.refusal
    models = _Models()
    return msgspec.to_builtins([_see_page(models, page) for page in pages])


def _see_page(models: _Models, page: Pixels) -> Page:
    grey = cv2.cvtColor(_resized(page, 1_000_000, 1), cv2.COLOR_RGB2GRAY)
    brightest = float(np.percentile(grey, 99.9))
    is_dim = brightest < 90
    is_blurred = bool(np.percentile(np.abs(cv2.Laplacian(grey, cv2.CV_32F)), 99.9) < brightest / 12)
    if brightest < 160:
        page = cv2.convertScaleAbs(page, alpha=min(5, 220 / max(brightest, 1)))
    places = _find(models, page)
    if turns := _quarter_turns(models, page, places):
        page = np.ascontiguousarray(np.rot90(page, turns))
        places = _find(models, page)
    texts = [_read(models, page, place) for place in places[:_MOST_TEXTS]]
    texts += _hidden_badges(models, page, texts)
    names = [_read(models, page, place) for place in places_without_name(texts)]
    texts += [name for name in names if name.confidence > 0.7]
    placed = [
        msgspec.structs.replace(text, box=_box(text, page, turns)) for text in texts if text.text
    ]
    return Page(placed, is_dim, is_blurred, len(places) > _MOST_TEXTS)


def _hidden_badges(models: _Models, page: Pixels, texts: list[Text]) -> list[Text]:
    found = []
    for places in places_without_badge(texts):
        tries = [_read(models, page, place) for place in places]
        found += [text for text in tries if BADGE.match(text.text) and text.confidence > 0.7][:1]
    return found


def _tiles(length: int) -> list[tuple[slice, slice]]:
    """Return each tile's span, and the part of the tile that is far enough from a cut."""
    step = math.ceil(length / math.ceil(length / _TILE) / 32) * 32
    return [
        (
            slice(max(0, start - _TILE_OVERLAP), start + step + _TILE_OVERLAP),
            slice(_TILE_OVERLAP if start else 0, None),
        )
        for start in range(0, length, step)
    ]


def _resized(page: Pixels, pixels: int, most: float) -> Pixels:
    """The model that finds text needs sides that are multiples of 32."""
    height, width = page.shape[:2]
    scale = min(most, math.sqrt(pixels / (width * height)), 8000 / max(width, height))
    size = [max(1, round(side * scale / 32)) * 32 for side in (width, height)]
    return cv2.resize(page, size, interpolation=cv2.INTER_CUBIC if scale > 1 else cv2.INTER_AREA)


def _find(models: _Models, page: Pixels) -> list[Text]:
    """Return the places of text, the clearest first. They have no letters yet."""
    likely = models.text_map(_resized(page, _SEARCHED_PIXELS, _MOST_ENLARGEMENT))
    scale = np.array(page.shape[1::-1], np.float32) / likely.shape[::-1]
    outlines, _ = cv2.findContours(
        (likely > 0.25).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE
    )
    places = []
    for outline in outlines:
        left, top, wide, high = cv2.boundingRect(outline)
        inside = np.zeros((high, wide), np.uint8)
        cv2.fillPoly(inside, [outline - (left, top)], (1,))
        clarity = cv2.mean(likely[top : top + high, left : left + wide], inside)[0]
        if min(wide, high) >= 4 and clarity > 0.45:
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


def _strip(page: Pixels, place: Text) -> Pixels:
    """Cut a place out of the page, level and at the height that the model reads."""
    height = max(_LINE_HEIGHT, round(place.height))
    shape = min(40, max(0.4, place.width / place.height))
    width = round(height * shape)
    target = np.array([[0, 0], [width, 0], [0, height]], np.float32)
    move = cv2.getAffineTransform(_corners(place)[:3] - 0.5, target - 0.5)
    cut = cv2.warpAffine(
        page, move, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    size = round(_LINE_HEIGHT * shape), _LINE_HEIGHT
    return cv2.resize(cut, size, interpolation=cv2.INTER_AREA)


def _reversed(place: Text) -> Text:
    x, y = _corners(place)[[1, 3]].mean(axis=0).tolist()
    return msgspec.structs.replace(place, x=x, y=y, angle=(place.angle + 360) % 360 - 180)


def _quarter_turns(models: _Models, page: Pixels, places: list[Text]) -> int:
    """Return how often the page must be turned anticlockwise for most of its text to be upright."""
    votes = [0.01, 0.0, 0.0, 0.0]
    lines = [place for place in places if 3 < place.width / place.height < 12]
    for place in lines[: len(lines) // 2 + 4][:: len(lines) // 20 + 1]:
        for way in (place, _reversed(place)):
            text, confidence = models.read(_strip(page, way))
            votes[round(way.angle / 90) % 4] += min(len(text), 10) * confidence**4
    return votes.index(max(votes))


def _read(models: _Models, page: Pixels, place: Text) -> Text:
    strip = _strip(page, place)
    text, confidence = models.read(strip)
    may_be_turned = confidence < 0.93 and place.width > 2 * place.height
    if may_be_turned and (abs(place.angle) > 45 or models.looks_upside_down(strip)):
        other, other_confidence = models.read(strip[::-1, ::-1])
        if other_confidence > confidence + 0.05 and len(other) >= len(text) * 0.8:
            text, confidence, place = other, other_confidence, _reversed(place)
    return msgspec.structs.replace(
        place, text=text, confidence=confidence, upright_strokes=_upright_strokes(strip)
    )


def _upright_strokes(strip: Pixels) -> float:
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    across, down = (np.abs(cv2.Scharr(grey, cv2.CV_32F, *way)) for way in ((1, 0), (0, 1)))
    strength = (across**2 + down**2) * (across > down / 2)
    return float(strength[across > 7 * down].sum() / (strength.sum() + 1))


def _box(text: Text, page: Pixels, turns: int) -> Box:
    corners = np.clip(_corners(text) / page.shape[1::-1], 0, 1)
    for _ in range(turns):
        corners = np.column_stack([1 - corners[:, 1], corners[:, 0]])
    return Box(*(round(float(side), 4) for side in (*corners.min(axis=0), *corners.max(axis=0))))
