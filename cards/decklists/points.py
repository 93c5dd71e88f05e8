"""Reads a points list, as a committee publishes it."""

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
    """Read each card with its points, which stand on its line, above it or below it."""
    lines = [one_line(line[:MAX_LINE_LENGTH]).strip(_EDGES + "#") for line in text.splitlines()]
    lines = [line for line in lines if not _HEADER_WORDS.issuperset(words_of(line))]
    lines = _without_budget(lines)
    # In a table that was copied from a page, each number stands below its card.
    numbers_follow = bool(lines and _ALONE.fullmatch(lines[-1]) and not _ALONE.fullmatch(lines[0]))
    found, heading = PointsList(), None
    unused: dict[int, str] = {}
    number_at, uses_headings = 0, False
    for index, line in enumerate(reversed(lines) if numbers_follow else lines):
        if alone := _ALONE.fullmatch(line):
            heading, number_at, unused[index] = int(alone[1]), index, line
        elif not (heading is not None and is_card(line)) and (pair := _with_number(line, is_card)):
            found.points += [(name, pair[1]) for name in _names(pair[0], is_card)]
            heading = None
        elif heading is not None:
            found.points += [(name, heading) for name in _names(line, is_card)]
            unused.pop(number_at, None)
            heading, uses_headings = None if numbers_follow else heading, True
        else:
            found.unread.append(line)
    if uses_headings:
        # A number that is left over may mean that every card has its neighbour's points.
        found.unread += [line for line in unused.values() if not line.startswith("0")]
    return found


def _without_budget(lines: list[str]) -> list[str]:
    """Drop a first or last "10 points" where all the cards' own numbers are bare."""
    numbers = [match for line in lines if (match := _ALONE.fullmatch(line))]
    worded = [match[0] for match in numbers if match[2]]
    if len(worded) == 1 < len(numbers) and all(map(_ALONE.fullmatch, (lines[0], lines[-1]))):
        if worded[0] == lines[0]:
            return lines[1:]
        if worded[0] == lines[-1]:
            return lines[:-1]
    return lines


def _with_number(line: str, is_card: NameTest) -> tuple[str, int] | None:
    first, last = _FIRST.fullmatch(line), _LAST.fullmatch(line)
    if last and not (first and not is_card(last[1])):
        return last[1].strip(_EDGES), int(last[2])
    return (first[2].strip(_EDGES), int(first[1])) if first else None


def _names(text: str, is_card: NameTest) -> list[str]:
    """Split names at commas and semicolons, except where a comma belongs to a name."""
    if is_card(text):
        return [text]
    parts, names = re.split(r" ?[,;] ?", text), []
    while parts:
        size = 2 if len(parts) > 1 and is_card(", ".join(parts[:2])) else 1
        names.append(", ".join(parts[:size]))
        parts = parts[size:]
    return names if any(map(is_card, names)) else [text]
