"""Keeps a stored report small, whatever the list. The text is stored whole beside it."""

from itertools import accumulate, takewhile
from typing import TypeVar

from msgspec import Struct, json
from msgspec.structs import replace

from cards.legality.problems import Kind, Problem
from cards.legality.report import Report

# Room for about 700 cards and 200 problems. A tournament deck takes 3 kB.
CARD_BYTES = 64_000
PROBLEM_BYTES = 32_000
# Of the cards and of the lines that one problem names.
MOST_NAMED = 100

_Part = TypeVar("_Part", bound=Struct)


def shortened(report: Report) -> Report:
    """Return the report, or if it is too large its beginning, with a note that says so."""
    cards = _first(report.cards, CARD_BYTES)
    problems = _first([_clipped(problem) for problem in report.problems], PROBLEM_BYTES)
    if cards == report.cards and problems == report.problems:
        return report
    return replace(report, cards=cards, problems=[*problems, _note(report)])


def headline(report: Report) -> Report:
    """Return the report with only its verdict and its worst problem."""
    worst = [_clipped(problem) for problem in report.faults[:1]]
    age = [problem for problem in report.problems if problem.kind is Kind.CARD_DATA_OLD]
    return replace(report, cards=[], checks=[], problems=[*worst, *age, _note(report)])


def is_shortened(report: Report) -> bool:
    return bool(report.problems) and report.problems[-1].kind is Kind.REPORT_SHORTENED


def _first(parts: list[_Part], room: int) -> list[_Part]:
    sizes = accumulate(len(json.encode(part)) for part in parts)
    return parts[: sum(1 for _ in takewhile(lambda size: size <= room, sizes))]


def _clipped(problem: Problem) -> Problem:
    moved = problem.other_reading[0] if problem.other_reading else ()
    if max(len(problem.cards), len(problem.lines), len(moved)) <= MOST_NAMED:
        return problem
    cards, lines = problem.cards[:MOST_NAMED], problem.lines[:MOST_NAMED]
    return replace(problem, cards=cards, lines=lines, other_reading=None)


def _note(report: Report) -> Problem:
    return Problem(Kind.REPORT_SHORTENED, "", facts={"count": len(report.faults)})
