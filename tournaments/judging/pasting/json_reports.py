"""TopDeck's rounds and standings, and the community archives' standings."""

from collections.abc import Iterator
from typing import Any

import msgspec

from cards.decklists.typography import one_line
from tournaments.judging.pasting.cells import number_in
from tournaments.judging.pasting.model import (
    MAX_LINES,
    Cause,
    Kind,
    Named,
    PasteError,
    Reading,
    Row,
    Source,
)

_HOLDERS = {
    Kind.ENROLMENT: ("attendees", "standings", "rounds", "tables", "players", "data"),
    Kind.PAIRINGS: ("rounds", "tables", "pairings", "data"),
    Kind.STANDINGS: ("standings", "data"),
}


def read_json(text: str, kind: Kind) -> Reading:
    reading = Reading()
    try:
        for line, (item, round_) in enumerate(_items(msgspec.json.decode(text), kind, None), 1):
            if line > MAX_LINES:
                raise PasteError(Cause.TOO_LARGE)
            source = Source(line, msgspec.json.encode(item).decode())
            reading.rows += (rows := _rows(source, item, kind, round_))
            reading.unread += [] if rows else [source]
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise PasteError(Cause.BAD_JSON) from error
    return reading


def _items(node: Any, kind: Kind, round_: int | None) -> Iterator[tuple[Any, int | None]]:
    fields = _fields(node)
    round_ = _number(fields, "round") or round_
    if isinstance(node, list):
        for item in node:
            yield from _items(item, kind, round_)
    elif holder := next((k for k in _HOLDERS[kind] if isinstance(fields.get(k), list | dict)), ""):
        yield from _items(fields[holder], kind, round_)
    else:
        yield node, round_


def _rows(source: Source, item: Any, kind: Kind, round_: int | None) -> list[Row]:
    fields = _fields(item)
    seated = fields.get("players")
    players = [_named(each) for each in (seated if isinstance(seated, list) else [item])]
    if not players or not all(player.name for player in players):
        return []
    if kind is Kind.ENROLMENT:
        return [Row(source, None, tuple(players), round_)]
    keys = ("table",) if kind is Kind.PAIRINGS else ("standing", "rank")
    if (number := _number(fields, *keys)) is not None:
        return [Row(source, number, tuple(players), round_)]
    are_byes = kind is Kind.PAIRINGS and "bye" in f"{fields.get('table') or 'bye'}".lower()
    return [Row(source, None, (each,), round_) for each in players if are_byes and seated]


def _named(item: Any) -> Named:
    fields = _fields(item)
    name = fields.get("name") or fields.get("player") if fields else item
    player_id = fields.get("player_id") or fields.get("id") or ""
    return Named(
        one_line(name) if isinstance(name, str) else "",
        one_line(str(player_id)) if isinstance(player_id, str | int) else "",
        _number(fields, "points"),
    )


def _fields(node: Any) -> dict[str, Any]:
    return {key.lower(): value for key, value in node.items()} if isinstance(node, dict) else {}


def _number(fields: dict[str, Any], *keys: str) -> int | None:
    values = (fields.get(key) for key in keys)
    return next((number_in(str(v)) for v in values if isinstance(v, int | float | str)), None)
