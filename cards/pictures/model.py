"""Defines the text that was seen in a picture, and the list that was read from it."""

import math
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from cards.decklists.model import Zone

# A request may hold 8 MB, and the rest of the form needs some of them.
MAX_BYTES = 8_000_000
MAX_PIXELS = 52_000_000
MAX_PAGES = 3
MAX_EXPECTED = 300

Guesses = tuple[tuple[str, float], ...]
# Of so many names, one may reach these odds by chance.
CHANCE_ODDS = 10


class Box(NamedTuple):
    """Gives a place as fractions of the picture, once its EXIF rotation has been applied."""

    left: float
    top: float
    right: float
    bottom: float


class Text(Struct, frozen=True):
    """Holds one run of text. Its measures are pixels of a page that is turned to read upright."""

    text: str
    # The middle of the edge where the text begins is at `x` and `y`.
    x: float
    y: float
    width: float
    height: float
    # The angle is in degrees, clockwise.
    angle: float = 0
    confidence: float = 1
    # This share of the strokes is upright. It is high in print, and low in handwriting.
    upright_strokes: float = 1
    box: Box = Box(0, 0, 0, 0)
    # These folded English names fit, the best first. Each has the log of how much likelier it makes
    # the pixels than chance letters do.
    guesses: Guesses = ()

    @property
    def odds(self) -> float:
        """The odds of the best guess."""
        return self.guesses[0][1] if self.guesses else -math.inf

    def offset_of(self, other: "Text") -> tuple[float, float]:
        """Return how far along this text, and how far below it, the other one begins."""
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        across, down = other.x - self.x, other.y - self.y
        return across * cos + down * sin, down * cos - across * sin

    def is_parallel_to(self, other: "Text") -> bool:
        return abs((self.angle - other.angle + 180) % 360 - 180) < 20


class Page(Struct, frozen=True):
    texts: list[Text]
    is_dim: bool = False
    is_blurred: bool = False
    # The page had more text than is ever read.
    is_cut_short: bool = False


class Line(Struct, frozen=True):
    """Holds all copies of a card in a zone. A written line that names no card is kept as read."""

    zone: Zone
    name: str
    quantity: int
    # Of the copies, this many were read beyond doubt.
    sure_quantity: int
    boxes: tuple[Box, ...]
    # This is the line's number in the list's text, from 1.
    number: int
    # The zone was guessed, or a name beside these could not be read and may be another copy.
    in_doubt: bool = False

    @property
    def sure(self) -> bool:
        return self.sure_quantity == self.quantity and not self.in_doubt


class Notice(StrEnum):
    """Says what the person should know about the whole reading."""

    PARTIAL = "partial"
    HANDWRITTEN = "handwritten"
    # With each of these, no line was read.
    DIM = "dim"
    BLURRED = "blurred"
    NO_CARDS = "no_cards"


class Reading(Struct, frozen=True):
    text: str
    lines: list[Line]
    notice: Notice | None = None


class Refusal(StrEnum):
    """Says why a file was not read at all."""

    NOT_A_PICTURE = "not_a_picture"
    TOO_MANY_BYTES = "picture_too_large"
    TOO_MANY_PIXELS = "too_many_pixels"
    TOO_MANY_PAGES = "too_many_pages"
    DAMAGED = "broken_picture"
    TOO_COSTLY = "costly_picture"


class RefusedPictureError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
