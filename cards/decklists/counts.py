"""Reads a number of copies, as people and spreadsheets write it."""

import re
from decimal import Decimal

from cards.decklists.model import MAX_QUANTITY, Fault

# "1.000" and "1,000" are left out: either may be one or a thousand.
_COUNT = re.compile(
    r"[x×]? ?(?P<minus>[-−–])?\+?(?P<number>\d+(?:[.,]\d{1,2})?|\d(?:[.,]\d+)?e\+?\d{1,3}) ?[x×]?",
    re.IGNORECASE,
)


def read_count(text: str) -> int | Fault:
    """Return the count in "4", "4x", "x4" or "4.0", or why there is none."""
    match = _COUNT.fullmatch(text)
    if not match:
        return Fault.BAD_COUNT
    number = Decimal(match["number"].replace(",", "."))
    if match["minus"] and number:
        return Fault.NEGATIVE_COUNT
    if number > MAX_QUANTITY:
        return Fault.ABSURD_COUNT
    return int(number) if number == int(number) else Fault.BAD_COUNT


def is_number(text: str) -> bool:
    return _COUNT.fullmatch(text) is not None
