"""Extracts the text of an uploaded PDF's pages.

A few kB of nested forms or fonts can keep pypdf busy for hours, so this runs in a child process.
"""

import io
import re
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import NameObject, StreamObject

MAX_PAGES = 20
MAX_DRAWING_BYTES = 1_000_000
# Our sheet's rows lie between its boxes, this many points from the top and the bottom of a page.
_HEAD, _FOOT = 116, 76
_TWO_BYTE_CODES = re.compile(rb"begincodespacerange\s+<0000>\s*<FFFF>\s+endcodespacerange", re.I)


def read_pages(data: bytes) -> list[tuple[str, str]] | str:
    """Return the pages, or the value of the `Cause` for which they cannot be read."""
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        drawn = 0
        for number, page in enumerate(pages, 1):
            contents = page.get_contents()
            drawn += 0 if contents is None else len(contents.get_data())
            if number > MAX_PAGES or drawn > MAX_DRAWING_BYTES:
                return "several_lists"
        return [_read_page(page) for page in pages]
    except MemoryError:
        return "costly_pdf"
    except Exception:  # pypdf lets many kinds of error through from a damaged file
        return "broken_pdf"


def _read_page(page: PageObject) -> tuple[str, str]:
    """Return all the page's text, and the part where our sheet has its rows."""
    body: list[str] = []
    top = float(page.mediabox.height) - _HEAD

    def add(text: str, outer: list[float], inner: list[float], font: Any, size: float) -> None:
        if not text.strip() or _FOOT < inner[5] * outer[3] + outer[5] < top:
            body.append(text)

    _name_two_byte_encodings(page)
    return page.extract_text(visitor_text=add), "".join(body)


def _name_two_byte_encodings(page: Any) -> None:
    """Our sheet's East Asian font has two bytes a character, which pypdf knows only by a name.

    In pypdf, `get` would give a reference in place of the object.
    """
    resources = page["/Resources"] if "/Resources" in page else {}  # noqa: SIM401
    fonts = resources["/Font"] if "/Font" in resources else {}  # noqa: SIM401
    for font in (fonts[name] for name in fonts):
        encoding = font["/Encoding"] if "/Encoding" in font else None  # noqa: SIM401
        if isinstance(encoding, StreamObject) and _TWO_BYTE_CODES.search(encoding.get_data()):
            font[NameObject("/Encoding")] = NameObject("/Identity-H")
