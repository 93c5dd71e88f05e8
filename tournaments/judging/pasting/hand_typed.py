"""What people add to a name when they type a report themselves: points, a score, a deck."""

import re

from tournaments.judging.pasting.model import Named

_POINTS = r"([0-9]{1,3}) ?(?:pts?|pkt|points?|pontos?|punkte?)\b\.?"
_SCORE = r"[0-9]{1,2}(?:[-–][0-9]{1,2}){1,2}"
_FIGURES = re.compile(rf"[\s,]+\(?(?:{_POINTS}|{_SCORE}(?=[\s,)]|$))", re.IGNORECASE)
_BEFORE_NAME = re.compile(r"(?:(?:place|lugar|platz)(?::| [-–—]) |[-–—] )?", re.IGNORECASE)
_AFTER_NAME = re.compile(r" [-–—] |: ")


def without_figures(text: str) -> str:
    return text[: found.start()] if (found := _FIGURES.search(text)) else text


def ranked_player(text: str) -> Named:
    """From what follows the rank in a line such as "1st place: Ana Lima - Burn - 9 pts"."""
    name, *rest = _AFTER_NAME.split(_BEFORE_NAME.sub("", text, count=1))
    points = points_in(text)
    if points is None and rest and re.fullmatch("[0-9]{1,3}", rest[-1]):
        points = int(rest[-1])
    return Named(without_figures(name), "", points)


def points_in(text: str) -> int | None:
    return int(found[1]) if (found := re.search(rf"\b{_POINTS}", text, re.IGNORECASE)) else None
