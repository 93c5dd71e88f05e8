"""A points list, as a committee publishes it."""

import re

from msgspec import Struct

from cards.decklists.model import MAX_LINE_LENGTH, NameTest
from cards.decklists.typography import one_line, words_of

_UNIT = r"(?: ?(?:points?|pts?\.?|pontos?|punkte?))?"
_EDGES = ' |*•·-–—:=,;."'
_ALONE = re.compile(rf"(\d{{1,3}})({_UNIT})(?: cards)?", re.I)
_FIRST = re.compile(rf"[(\[]?(\d{{1,3}}){_UNIT}[)\]]?[ |:=,;.–—-]+(.+)", re.I)
_LAST = re.compile(rf"(.+?)[ |:=,;.–—-]*+[(\[]?(\d{{1,3}}){_UNIT}[)\]]?", re.I)
_HEADER_WORDS = {"card", "cards", "name", "point", "points", "list", "value", "the", "current"}


class PointsList(Struct):
    # Names as typed.
    points: list[tuple[str, int]] = []
    unread: list[str] = []


def read_points(text: str, is_card: NameTest) -> PointsList:
    """Each card with its number on the line, in a heading above it, or on the line below."""
    lines = [one_line(line[:MAX_LINE_LENGTH]).strip(_EDGES + "#") for line in text.splitlines()]
    lines = [line for line in lines if not _HEADER_WORDS.issuperset(words_of(line))]
    # "Black Lotus", "7": a table that was copied from a page.
    numbers_follow = lines and _ALONE.fullmatch(lines[-1]) and not _ALONE.fullmatch(lines[0])
    found, heading = PointsList(), None
    for line in reversed(lines) if numbers_follow else lines:
        if alone := _ALONE.fullmatch(line):
            heading = int(alone[1])
        elif heading is not None and is_card(line):
            found.points.append((line, heading))
        elif pair := _with_number(line, is_card):
            found.points += [(name, pair[1]) for name in _names(pair[0], is_card)]
        elif heading is not None:
            found.points += [(name, heading) for name in _names(line, is_card)]
        else:
            found.unread.append(line)
    return found


def _with_number(line: str, is_card: NameTest) -> tuple[str, int] | None:
    first, last = _FIRST.fullmatch(line), _LAST.fullmatch(line)
    if last and not (first and not is_card(last[1])):
        return last[1].strip(_EDGES), int(last[2])
    return (first[2].strip(_EDGES), int(first[1])) if first else None


def _names(text: str, is_card: NameTest) -> list[str]:
    """One name, or several between commas or semicolons. A name may hold a comma itself."""
    if is_card(text):
        return [text]
    parts, names = re.split(r" ?[,;] ?", text), []
    while parts:
        size = 2 if len(parts) > 1 and is_card(", ".join(parts[:2])) else 1
        names.append(", ".join(parts[:size]))
        parts = parts[size:]
    return names if any(map(is_card, names)) else [text]
