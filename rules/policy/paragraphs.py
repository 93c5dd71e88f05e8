"""From the lines of printed pages back to paragraphs."""

import re
from collections.abc import Collection, Iterable, Sequence

# This marks the place where a page ended. An empty line is a gap between paragraphs.
PAGE_BREAK = "\f"

_PAGE_NUMBER = re.compile(r"[0-9]{1,3}")
# Word writes its bullets in the private characters of the Symbol and Wingdings fonts.
_BULLET = re.compile("^[•●▪\uf0b7\uf0a7] ?")
_ITEM = re.compile(r"(?:[A-Z]|[0-9]{1,2})\. |[0-9]{1,2}\.[0-9]{1,2}: ")
_SENTENCE_END = re.compile(r"[.:!?][”\")]{0,3}$")
_SPLIT_WORD = re.compile(r"\w[-–—]$")
# A wrapped line fills at least this much of the usual width. Lists are indented, and letters vary.
_FULL = 0.75


def tidy_lines(text: str) -> list[str]:
    """Returns the lines with single spaces, and one `PAGE_BREAK` for each page number and its
    margins.
    """
    lines: list[str] = []
    page = 0
    for raw in text.replace(PAGE_BREAK, f"\n{PAGE_BREAK}\n").split("\n"):
        line = _BULLET.sub("• ", " ".join(raw.split()))
        # A page may lack its number, but any other lone figure belongs to a table.
        is_number = _PAGE_NUMBER.fullmatch(line) and page < int(line) <= page + 2
        if is_number or raw == PAGE_BREAK:
            page = int(line) if is_number else page
            while lines and not lines[-1].strip():
                lines.pop()
            lines.append(PAGE_BREAK)
        elif line or (lines and lines[-1].strip()):
            lines.append(line)
    return lines


def usual_width(lines: Iterable[str]) -> int:
    """Returns the length of a line that runs from margin to margin."""
    lengths = sorted(len(line) for line in lines if line.strip() and "...." not in line)
    return lengths[len(lengths) * 9 // 10] if lengths else 0


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-4:]))


def paragraphs(lines: Sequence[str], width: int, headings: Collection[str] = ()) -> list[str]:
    """Join wrapped lines. A list's item, a table's row and a heading are each a paragraph."""
    found: list[list[str]] = []
    previous, gap = "", None
    for line in lines:
        if not line.strip():
            gap = line
            continue
        stands_alone = not previous or previous in headings or line in headings
        if stands_alone or not _continues(previous, gap, line, width):
            found.append([line])
        else:
            found[-1].append(line if _SPLIT_WORD.match(previous[-2:]) else f" {line}")
        previous, gap = line, None
    return ["".join(pieces) for pieces in found]


def _continues(previous: str, gap: str | None, line: str, width: int) -> bool:
    if line.startswith(("• ", "o ")):
        return False
    if not ends_sentence(previous) and line[0].islower():
        return True
    is_full = len(previous) + len(line.partition(" ")[0]) >= _FULL * width
    if gap == "" or not is_full:
        return False
    return not (ends_sentence(previous) and (gap == PAGE_BREAK or _ITEM.match(line)))
