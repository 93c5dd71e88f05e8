"""The text of a PDF, with a blank line wherever the page leaves room between two lines."""

import io
import logging
from typing import Any

from pypdf import PageObject, PdfReader

from rules.comprehensive.parsing import RulesError

# The longest document has some 55 pages, drawn by 2 MB of instructions.
MAX_PAGES = 300
MAX_DRAWING_BYTES = 10 * 2**20
# Lines of one paragraph are about 1.15 times their font size apart.
_PARAGRAPH_GAP = 1.4

# On a damaged file pypdf logs thousands of lines, which would bury our one message.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def pdf_text(data: bytes) -> str:
    """Or raise `RulesError`. A form feed ends each page."""
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        if len(pages) > MAX_PAGES:
            raise RulesError(f"The PDF has more than {MAX_PAGES} pages.")
        drawn = 0
        for page in pages:
            contents = page.get_contents()
            drawn += 0 if contents is None else len(contents.get_data())
            if drawn > MAX_DRAWING_BYTES:
                raise RulesError("The PDF holds far more than a tournament document.")
        return "\n\f\n".join(_page_text(page) for page in pages)
    except RulesError:
        raise
    # pypdf lets many kinds of error through from a damaged file.
    except Exception as error:
        raise RulesError("The PDF is damaged, cut short or locked. Download it again.") from error


def _page_text(page: PageObject) -> str:
    pieces: list[str] = []
    last_height = 0.0

    def add(text: str, outer: list[float], inner: list[float], font: Any, size: float) -> None:
        nonlocal last_height
        if text.strip():
            height = inner[5] * outer[3] + outer[5]
            starts_line = text.startswith("\n") or "".join(pieces[-1:]).endswith("\n")
            drop = last_height - height
            if starts_line and drop > _PARAGRAPH_GAP * abs(size * inner[3] * outer[3]):
                pieces.append("\n")
            last_height = height
        if text:
            pieces.append(text)

    page.extract_text(visitor_text=add)
    return "".join(pieces)
