"""What people and programs add to a name: points, a score, a deck."""

import re
from dataclasses import replace

from tournaments.judging.pasting.model import Named

_POINTS = r"([0-9]{1,3}) ?(?:pts?|pkt|points?|pontos?|punkte?)\b\.?"
_SCORE = r"[0-9]{1,2}(?:[-–][0-9]{1,2}){1,2}"
_LABELLED = r"(?:pts|points|pontos|punkte):? ?[0-9]{1,3}\b"
_FIGURES = re.compile(
    rf"(?:[\s,]+(?:[-–—|·] )?[(\[]?|[(\[])(?:{_POINTS}|{_LABELLED}|{_SCORE}(?=[\s,)\]]|$))",
    re.IGNORECASE,
)
_FIGURES_FIRST = re.compile(rf"\A[(\[](?:{_POINTS}|{_SCORE})[)\]] ?", re.IGNORECASE)
_BARE_POINTS = re.compile(r" ?[(\[][0-9]{1,2}[)\]]$")
_BEFORE_NAME = re.compile(r"(?:(?:place|lugar|platz)(?::| [-–—]) |[-–—] )?", re.IGNORECASE)
_AFTER_NAME = re.compile(r" [-–—] |: ")


def without_figures(player: Named) -> Named:
    """Take points and a record out of the name, and keep the points."""
    name = _FIGURES_FIRST.sub("", player.name)
    if found := _FIGURES.search(name):
        name = name[: found.start()]
    if name == player.name or not name:
        return player
    points = points_in(player.name) if player.points is None else player.points
    return replace(player, name=name, points=points)


def has_bare_points(player: Named) -> bool:
    return bool(_BARE_POINTS.search(player.name))


def without_bare_points(player: Named) -> Named:
    return replace(player, name=_BARE_POINTS.sub("", player.name))


def ranked_player(text: str) -> Named:
    """From what follows the rank in a line such as "1st place: Ana Lima - Burn - 9 pts"."""
    name, *rest = _AFTER_NAME.split(_BEFORE_NAME.sub("", text, count=1))
    points = points_in(text)
    if points is None and rest and re.fullmatch("[0-9]{1,3}", rest[-1]):
        points = int(rest[-1])
    return without_figures(Named(name, "", points))


def points_in(text: str) -> int | None:
    return int(found[1]) if (found := re.search(rf"\b{_POINTS}", text, re.IGNORECASE)) else None
