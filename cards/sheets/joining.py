"""Joins PDFs in a process that gives its memory back: 5,000 pages take pypdf 40 MB."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from foundation.outside.child import Limits, run_in_child

_LIMITS = Limits(cpu_seconds=300, memory_bytes=2**30, wall_seconds=900, low_priority=True)


def joined(parts: Iterable[bytes]) -> bytes:
    """Return all their pages, under the first one's title. Each part waits on disk."""
    with TemporaryDirectory(prefix="deckwarden-sheets-") as folder:
        whole, paths = Path(folder, "whole.pdf"), []
        for number, part in enumerate(parts):
            paths.append(Path(folder, f"{number}.pdf"))
            paths[-1].write_bytes(part)
        run_in_child(f"{__name__}:_join", whole, paths, limits=_LIMITS)
        return whole.read_bytes()


def _join(whole: Path, parts: list[Path]) -> None:
    from pypdf import PdfReader, PdfWriter  # noqa: PLC0415 (Only the child needs it.)

    writer = PdfWriter()
    writer.add_metadata(PdfReader(parts[0]).metadata or {})
    for part in parts:
        for page in PdfReader(part).pages:
            writer.add_page(page)
    writer.write(whole)
