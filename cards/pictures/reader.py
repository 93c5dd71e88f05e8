"""Reads the places of one page, and weighs names against them. It runs in the child."""

import re
from collections import Counter

import cv2
import numpy as np
from msgspec.structs import replace

from cards.pictures.anatomy import is_prose, lies_below
from cards.pictures.digits import white_digits
from cards.pictures.lexicon import Lexicon
from cards.pictures.model import Text
from cards.pictures.networks import Letters, Networks, Pixels
from cards.pictures.places import FINE_PRINT, Places, find_places, strip_of, upside_down

_CLOSER_PIXELS = 9_000_000
# Lower lines than these, in pixels, need their whole width.
_CLEAR_PRINT = 11
_COUNT = re.compile(r"^\d|[x×X] ?\d")


class Reader:
    def __init__(self, networks: Networks, lexicon: Lexicon, page: Pixels, places: Places) -> None:
        self._networks, self._lexicon, self.page = networks, lexicon, page
        self._chances: dict[Text, Pixels] = {}
        # This counts the glances by whether they were enough. On a blurred page they soon stop.
        self._glances: Counter[bool] = Counter()
        # A paragraph is known by its long lines.
        self._lines = _long(places.clear)

    def read(self, place: Text) -> Text:
        strip = strip_of(self.page, place)
        is_in_paragraph = bool(_touching(place, self._lines))
        quick = self._skim(strip) if is_in_paragraph else self._glance(place, strip)
        read = quick or self._networks.read(strip)
        if read.confidence < 0.93 and self._may_be_turned(place, strip):
            other = self._networks.read(strip[::-1, ::-1])
            is_surer = other.confidence > read.confidence + 0.05
            if is_surer and len(other.text) >= len(read.text) * 0.8:
                read, place = other, upside_down(place)
        strokes = _upright_strokes(strip)
        text = replace(place, text=read.text, confidence=read.confidence, upright_strokes=strokes)
        if sum(map(str.isalpha, read.text)) >= 2 and len(read.text) < 40 and not is_in_paragraph:
            chances = self._lexicon.chances(read.steps)
            text = replace(
                text, guesses=self._lexicon.guesses(chances, self._lexicon.near(chances))
            )
            self._chances[text] = chances
        return text

    def _skim(self, strip: Pixels) -> Letters | None:
        """Rules text is most of the work, and a squeezed strip shows that a line is no name."""
        read = self._networks.read(cv2.resize(strip, None, fx=0.6, fy=1))
        words = read.text.split()
        is_sentence = 2 * sum(word.islower() for word in words) > max(3, len(words))
        is_sentence |= len(words) >= 4 and is_prose(read.text)
        return read if is_sentence and not words[0][0].isdigit() else None

    def _glance(self, place: Text, strip: Pixels) -> Letters | None:
        """The work grows with a strip's width, and clear print is read as well when squeezed."""
        is_worth_it = self._glances[True] + 2 >= 2 * self._glances[False]
        if place.height < _CLEAR_PRINT or place.width < 4 * place.height or not is_worth_it:
            return None
        read = self._networks.read(cv2.resize(strip, None, fx=0.66, fy=1))
        # Squeezing may merge the digits of an 11, so a count is always read at its whole width.
        is_clear = read.confidence > 0.95 and not _COUNT.search(read.text)
        self._glances[is_clear] += 1
        return read if is_clear else None

    def _may_be_turned(self, place: Text, strip: Pixels) -> bool:
        if place.width <= 2 * place.height:
            return False
        is_large = place.height >= FINE_PRINT
        return abs(place.angle) > 45 or (is_large and self._networks.looks_upside_down(strip))

    def read_digits(self, around: Text, size: float) -> Text | None:
        """Return the white number that stands somewhere within `around`."""
        if not (found := white_digits(self.page, around, size)):
            return None
        place, strip = found
        text, confidence, _ = self._networks.read(strip)
        is_number = text.isdecimal() and confidence > 0.6
        return replace(place, text=text, confidence=confidence) if is_number else None

    def look_closer(self) -> list[Text]:
        """Return the faint lines of the page at a larger scale."""
        places = find_places(self._networks, self.page, _CLOSER_PIXELS)
        self._lines += _long(places.clear)
        return places.faint

    def outside_faint_paragraphs(self, faint: list[Text]) -> list[Text]:
        """The edge of a card may pass for one faint line next to a name, but seldom for two."""
        lines = _long(faint)
        next_to = {place: _touching(place, lines) for place in faint}
        return [
            place
            for place, near in next_to.items()
            if len({*near, *(other for line in near for other in next_to[line])} - {place}) < 2
        ]

    def may_show_name(self, place: Text) -> bool:
        """Whether a place begins with more upright strokes along its middle than at its edges."""
        if _touching(place, self._lines):
            return False
        start = strip_of(self.page, replace(place, width=3 * place.height))
        strokes = np.abs(cv2.Scharr(cv2.cvtColor(start, cv2.COLOR_RGB2GRAY), cv2.CV_32F, 1, 0))
        middle, edges = strokes[16:32].mean(), strokes[np.r_[:8, -8:0]].mean()
        return bool(middle > 1.15 * edges + 5)

    def compared(self, texts: list[Text]) -> list[Text]:
        """Weigh each text against the others' best guesses too, since a deck repeats its cards."""
        in_view = {key for text in texts for key, odds in text.guesses[:2] if odds > 4}

        def weighed(text: Text) -> Text:
            keys = in_view | dict(text.guesses).keys()
            return replace(text, guesses=self._lexicon.guesses(self._chances[text], keys))

        return [
            weighed(text) if text in self._chances and text.odds < 20 else text for text in texts
        ]


def _long(places: list[Text]) -> list[Text]:
    return [place for place in places if place.width > 5 * place.height]


def _touching(place: Text, lines: list[Text]) -> list[Text]:
    return [
        line
        for line in lines
        if abs(line.y - place.y) < 2 * place.height
        and (lies_below(place, line, 0.45, 0.92) or lies_below(line, place, 0.45, 0.92))
    ]


def _upright_strokes(strip: Pixels) -> float:
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    across, down = (np.abs(cv2.Scharr(grey, cv2.CV_32F, *way)) for way in ((1, 0), (0, 1)))
    strength = (across**2 + down**2) * (across > down / 2)
    return float(strength[across > 7 * down].sum() / (strength.sum() + 1))
