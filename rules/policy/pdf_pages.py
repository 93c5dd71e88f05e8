"""Reads a PDF's pages in a child process, so that a worker never loads pypdf."""

import io
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import ContentStream

from rules.comprehensive.parsing import RulesError
from rules.policy.pdf import TOO_MUCH

# Lines of one paragraph are about 1.15 times their font size apart.
_PARAGRAPH_GAP = 1.4


def read(data: bytes, max_pages: int, allowance: int) -> dict[str, str]:
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        if len(pages) > max_pages:
            return {"error": f"The PDF has more than {max_pages} pages."}
        for page in pages:
            if (contents := page.get_contents()) is not None:
                allowance = _left_after(contents, page, allowance)
        return {"text": "\n\f\n".join(_page_text(page) for page in pages)}
    except (RulesError, MemoryError):
        return {"error": TOO_MUCH}
    # pypdf lets many kinds of error through from a damaged file.
    except Exception:
        return {"error": "The PDF is damaged, cut short or locked. Download it again."}


def _left_after(drawing: Any, owner: Any, allowance: int) -> int:
    """A page may draw a form any number of times, and its instructions count each time."""
    allowance -= len(drawing.get_data())
    if allowance < 0:
        raise RulesError(TOO_MUCH)
    objects = _under(_under(owner, "/Resources"), "/XObject")
    forms = {name: objects[name] for name in objects if objects[name].get("/Subtype") != "/Image"}
    for operands, operator in ContentStream(drawing, None).operations if forms else ():
        if operator == b"Do" and (form := forms.get(operands[0])) is not None:
            allowance = _left_after(form, form, allowance)
    return allowance


def _under(dictionary: Any, key: str) -> Any:
    return {} if (found := dictionary.get(key)) is None else found.get_object()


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
