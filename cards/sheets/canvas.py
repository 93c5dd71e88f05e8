"""Writes any text on a PDF within a given width. Lengths are in millimetres."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, cast

from fpdf import FPDF
from fpdf.fonts import TTFFont

from cards.sheets import fonts
from cards.sheets.model import Paper

_FAMILY = "sans"
_EAST_ASIAN = "eastasian"
_SMALLEST_POINTS = 5.5
_MM_PER_POINT = 25.4 / 72


class Canvas:
    def __init__(self, pdf: FPDF) -> None:
        self.pdf = pdf
        self._fonts = [font for font in pdf.fonts.values() if isinstance(font, TTFFont)]
        self._printable = set.intersection(*(set(map(chr, font.cmap)) for font in self._fonts))
        # This says whether the current page has a character that the font lacks.
        self.substituted = False

    def new_page(self) -> None:
        self.pdf.add_page()
        self.substituted = False

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        *,
        width: float,
        points: float,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """Write one line. Text that is too long is set smaller, and at last ends in "…"."""
        text = self._spell(text)
        if not text:
            return
        widths = self._fonts[bold].cw
        if not self._is_packaged(text):
            lacking = set(map(ord, set(text) - self._printable))
            widths = {**widths, **{code: self._east_asian.cw[code] for code in lacking}}
        unit = sum(widths[ord(character)] for character in text) * _MM_PER_POINT / 1000
        if unit * points > width:
            points = max(width / unit, _SMALLEST_POINTS)
        if unit * _SMALLEST_POINTS > width:
            room = width / (points * _MM_PER_POINT) * 1000 - widths[ord("…")]
            kept = 0
            while (room := room - widths[ord(text[kept])]) > 0:
                kept += 1
            text = text[:kept] + "…"
        slack = max(width - unit * points, 0)
        x += slack * {"left": 0, "centre": 0.5, "right": 1}[align]
        for is_packaged, run in self._runs(text):
            style = "B" if bold and is_packaged else ""
            self.pdf.set_font(_FAMILY if is_packaged else _EAST_ASIAN, style, points)
            self.pdf.text(x, baseline, run)
            x += sum(widths[ord(character)] for character in run) * points * _MM_PER_POINT / 1000

    def _runs(self, text: str) -> list[tuple[bool, str]]:
        if self._is_packaged(text):
            return [(True, text)]
        return [(key, "".join(run)) for key, run in groupby(text, self._printable.__contains__)]

    @cached_property
    def _east_asian(self) -> TTFFont:
        """Load the East Asian font. It is large, so only a text that needs it does so."""
        self.pdf.add_font(_EAST_ASIAN, "", fonts.east_asian_font())
        return cast(TTFFont, self.pdf.fonts[_EAST_ASIAN])

    def has_glyph(self, character: str) -> bool:
        return character.isprintable() and (
            self._is_packaged(character)
            or (
                bool(fonts.OTHER_SCRIPT.match(character))
                and ord(character) in self._east_asian.cmap
            )
        )

    def _is_packaged(self, text: str) -> bool:
        return self._printable.issuperset(text)

    def _spell(self, text: str) -> str:
        """Return the text on one line, with "[U+0639]" for each character that the font lacks."""
        text = " ".join(unicodedata.normalize("NFC", text).split())
        if text.isprintable() and self._is_packaged(text):
            return text
        self.substituted |= not all(map(self.has_glyph, text))
        return "".join(each if self.has_glyph(each) else f"[U+{ord(each):04X}]" for each in text)


@contextmanager
def open_canvas(paper: Paper) -> Iterator[Canvas]:
    pdf = FPDF(format=paper.value)
    pdf.set_auto_page_break(False)
    # The package holds the fonts as bytes, and fpdf2 reads them only from files.
    with TemporaryDirectory(prefix="deckwarden-fonts-", ignore_cleanup_errors=True) as folder:
        for style, name in fonts.PACKAGED.items():
            path = Path(folder, f"{name}.ttf")
            path.write_bytes(fonts.packaged_font(name))
            pdf.add_font(_FAMILY, style, path)
        yield Canvas(pdf)
