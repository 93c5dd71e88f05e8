"""Makes a PDF of registration sheets, in child processes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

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
        yield _render(chain([sheet], islice(sheets, SHEETS_A_PART - 1)), labels, paper)


def _render(sheets: Iterable[Sheet], labels: Labels, paper: Paper) -> bytes:
    """fpdf2 takes 28 MB and the East Asian font 70, which only a process that ends gives back."""
    part = list(sheets)
    limits = replace(_LIMITS, low_priority=len(part) > 1)
    with TemporaryDirectory(prefix="deckwarden-sheets-") as folder:
        path = Path(folder, "part.pdf")
        run_in_child("cards.sheets.drawing:draw_to_file", path, part, labels, paper, limits=limits)
        return path.read_bytes()
