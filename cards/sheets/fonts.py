"""Finds the fonts of a sheet."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import pymupdf_fonts

# Noto Sans covers the Latin, Greek and Cyrillic scripts.
PACKAGED = {"": "notos", "B": "notosbo"}
# This finds a character outside those scripts and their punctuation.
OTHER_SCRIPT = re.compile("[^\0-\u052f\u1e00-\u20bf]")


@cache
def packaged_font(name: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(name))


def east_asian_font() -> Path:
    """It has Japanese, Chinese and Korean."""
    return Path(str(files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf"))
