"""The text of a PDF, with a blank line wherever the page leaves room between two lines."""

from foundation.outside.child import ChildFailedError, Limits, run_in_child
from rules.comprehensive.parsing import RulesError

# The longest document has some 55 pages, drawn by 2 MB of instructions.
MAX_PAGES = 300
MAX_DRAWING_BYTES = 10 * 2**20
LIMITS = Limits(cpu_seconds=120, memory_bytes=500 * 2**20, wall_seconds=1800, low_priority=True)
TOO_MUCH = "The PDF holds far more than a tournament document."


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def pdf_text(data: bytes) -> str:
    """Return the text, in which a form feed ends each page, or raise `RulesError`."""
    try:
        answer: dict[str, str] = run_in_child(
            "rules.policy.pdf_pages:read", data, MAX_PAGES, MAX_DRAWING_BYTES, limits=LIMITS
        )
    except ChildFailedError as error:
        raise RulesError(TOO_MUCH) from error
    if "error" in answer:
        raise RulesError(answer["error"])
    return answer["text"]
