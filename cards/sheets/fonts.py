"""Finds the fonts of a sheet."""

from functools import cache
from pathlib import Path

import pymupdf_fonts

# Noto Sans covers the Latin, Greek and Cyrillic scripts.
PACKAGED = {"": "notos", "B": "notosbo"}
_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "C:/Windows/Fonts")
# Each has Japanese, Chinese and, but for the last, Korean. The smallest to load comes first.
_EAST_ASIAN = ("wqy-microhei.ttc", "NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "msyh.ttc")


@cache
def packaged_font(name: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(name))


@cache
def east_asian_font() -> Path | None:
    found = (p for name in _EAST_ASIAN for folder in _FOLDERS for p in Path(folder).rglob(name))
    return next(found, None)
