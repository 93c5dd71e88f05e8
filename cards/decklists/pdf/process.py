"""A program that prints the text of the PDF on its standard input, as JSON.

A few kB of nested forms or fonts can keep pypdf busy for hours, and a thread cannot be stopped. So
an upload is read in this process, which the system ends when it has used up its time or memory.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

from pypdf import PageObject, PdfReader

MAX_PAGES = 20
MAX_DRAWING_BYTES = 1_000_000
CPU_SECONDS = 3
MEMORY_BYTES = 200 * 2**20
# Our sheet's rows lie between its boxes, this many points from the top and the bottom of a page.
_HEAD, _FOOT = 116, 76


def _read(data: bytes) -> list[tuple[str, str]] | str:
    """The pages, or the value of a `Cause`."""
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
    """All its text, and the part where our sheet has its rows."""
    body: list[str] = []
    top = float(page.mediabox.height) - _HEAD

    def add(text: str, outer: list[float], inner: list[float], font: Any, size: float) -> None:
        if not text.strip() or _FOOT < inner[5] * outer[3] + outer[5] < top:
            body.append(text)

    return page.extract_text(visitor_text=add), "".join(body)


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        for kind, most in (resource.RLIMIT_CPU, CPU_SECONDS), (resource.RLIMIT_DATA, MEMORY_BYTES):
            with suppress(ValueError):  # The limit is lower already.
                resource.setrlimit(kind, (most, most))
    json.dump(_read(sys.stdin.buffer.read()), sys.stdout)
