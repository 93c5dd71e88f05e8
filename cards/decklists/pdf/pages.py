"""Extracts the text of an uploaded PDF's pages.

A few kB of nested forms or fonts can keep pypdf busy for hours, so this runs in a child process.
"""

import io
from typing import Any

from pypdf import PageObject, PdfReader

MAX_PAGES = 20
MAX_DRAWING_BYTES = 1_000_000
# Our sheet's rows lie between its boxes, this many points from the top and the bottom of a page.
_HEAD, _FOOT = 116, 76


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

    return page.extract_text(visitor_text=add), "".join(body)
