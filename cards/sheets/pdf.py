"""Makes a PDF of registration sheets, within a worker's memory."""

import gc
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from cards.sheets.fonts import OTHER_SCRIPT
from cards.sheets.joining import joined
from cards.sheets.model import Labels, Paper, Sheet
from foundation.outside.child import Limits, run_in_child

# fpdf2 holds about 25 kB a page until the end, so a long PDF is drawn in parts.
SHEETS_A_PART = 300
_LIMITS = Limits(cpu_seconds=120, memory_bytes=2**30, wall_seconds=600)


def render_sheets(sheets: Iterable[Sheet], labels: Labels, paper: Paper = Paper.A4) -> bytes:
    """Return one PDF in which each sheet starts a new page."""
    rest = iter(sheets)
    first = _render(islice(rest, SHEETS_A_PART), labels, paper)
    others = _further_parts(rest, labels, paper)
    second = next(others, None)
    return first if second is None else joined(chain([first, second], others))


def _further_parts(sheets: Iterator[Sheet], labels: Labels, paper: Paper) -> Iterator[bytes]:
    for sheet in sheets:
        # The last part's document refers to itself, so only the collector frees it.
        gc.collect()
        yield _render(chain([sheet], islice(sheets, SHEETS_A_PART - 1)), labels, paper)


def _render(sheets: Iterable[Sheet], labels: Labels, paper: Paper) -> bytes:
    part = list(sheets)
    if not any(OTHER_SCRIPT.search(repr(each)) for each in (labels, *part)):
        from cards.sheets.drawing import draw  # noqa: PLC0415 (A worker may never need fpdf2.)

        return draw(part, labels, paper)
    # The East Asian font takes 70 MB, which only a process that ends gives back.
    with TemporaryDirectory(prefix="deckwarden-sheets-") as folder:
        path = Path(folder, "part.pdf")
        run_in_child("cards.sheets.drawing:draw_to_file", path, part, labels, paper, limits=_LIMITS)
        return path.read_bytes()
