"""Lifts a white count off the rules text or the art under it. It runs in the child."""

import cv2
import numpy as np

from cards.pictures.model import Text
from cards.pictures.networks import Pixels

_ENLARGEMENT = 3


def white_digits(page: Pixels, around: Text, size: float) -> tuple[Text, Pixels] | None:
    """Return the place of the white digits within `around`, and a strip with nothing but them.

    `size` is the height of a name. A count's digits are about as tall as that, or taller.
    """
    left, top = max(0, round(around.x)), max(0, round(around.y - around.height / 2))
    cut = page[top : top + round(around.height), left : left + round(around.width)]
    if not cut.size:
        return None
    light = cv2.resize(cut.min(axis=2), None, fx=_ENLARGEMENT, fy=_ENLARGEMENT)
    _, parts, measures, _ = cv2.connectedComponentsWithStats((light > 190).astype(np.uint8))
    found = [
        (at, x, y, wide, high)
        for at, (x, y, wide, high, area) in enumerate(measures.tolist()[1:], 1)
        if 0.8 < high / size / _ENLARGEMENT < 1.8
        and 0.2 < wide / high < 0.88
        and 0.2 < area / (wide * high) < 0.9
        and 0 < x < light.shape[1] - wide
        and 0 < y < light.shape[0] - high
    ]
    if not found:
        return None
    _, last, y, wide, high = max(found, key=lambda part: part[1])
    digits = [part for part in found if abs(part[2] - y) < high / 6 and last - part[1] < high]
    first, right = min(x for _, x, *_ in digits), last + wide
    alone = np.isin(parts[y : y + high, first:right], [at for at, *_ in digits])
    framed = np.pad(np.where(alone, 0, 255).astype(np.uint8), high // 3, constant_values=255)
    strip = cv2.resize(framed, (48 * framed.shape[1] // len(framed), 48))
    x, middle, width, height = (
        n / _ENLARGEMENT for n in (first, y + high / 2, right - first, high)
    )
    place = Text("", left + x - height / 3, top + middle, width + height / 1.5, height * 1.6)
    return place, cv2.cvtColor(cv2.GaussianBlur(strip, (3, 3), 0), cv2.COLOR_GRAY2RGB)
