"""Reports in JSON, such as TopDeck's, Spicerack's and the community archives'."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from cards.decklists.typography import one_line
from tournaments.judging.pasting.cells import is_nobody, number_in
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

# Keys are compared in lower case and without underscores.
_PEOPLE = ("attendees", "participants", "registrations", "entrants")
_ANYTHING = ("data", "results", "content")
_HOLDERS = {
    Kind.ENROLMENT: (*_PEOPLE, "standings", "rounds", "tables", "matches", "players", *_ANYTHING),
    Kind.PAIRINGS: ("rounds", "tables", "pairings", "matches", *_ANYTHING),
    Kind.STANDINGS: ("standings", *_ANYTHING),
}
_NUMBERS = {
    Kind.PAIRINGS: ("table", "tablenumber"),
    Kind.STANDINGS: ("standing", "rank", "place", "placement", "position"),
}
_SIDES = ("player1", "player2", "player3", "player4")
_REAL_NAMES = ("fullname", "realname", "name", "player", "playername")
_HANDLES = ("nametouse", "bestidentifier", "displayname", "nickname", "username")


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
    round_ = _number(fields, "round", "roundnumber") or round_
    if isinstance(node, list):
        for item in node:
            yield from _items(item, kind, round_)
    elif _is_row(fields, kind):
        yield node, round_
    elif holder := next((k for k in _HOLDERS[kind] if isinstance(fields.get(k), list | dict)), ""):
        yield from _items(fields[holder], kind, round_)
    else:
        yield node, round_


def _is_row(fields: dict[str, Any], kind: Kind) -> bool:
    """A row may have lists of its own, such as a player's results."""
    return _number(fields, *_NUMBERS.get(kind, ())) is not None and any(
        key in fields for key in ("player", "players", "player1", "name")
    )


def _rows(source: Source, item: Any, kind: Kind, round_: int | None) -> list[Row]:
    fields = _fields(item)
    seated = fields.get("players") or _fields(fields.get("team")).get("players")
    if not isinstance(seated, list):
        seated = [fields[key] for key in _SIDES if key in fields]
    named = [_named(each) for each in seated or [item] if each is not None]
    players = [each for each in named if not is_nobody(each.name)]
    if not players or not all(player.name for player in named):
        return []
    if (points := _number(fields, "points", "matchpoints")) is not None:
        players = [replace(each, points=points) for each in players]
    if kind is Kind.ENROLMENT:
        return [Row(source, None, tuple(players), round_)]
    has_no_opponent = kind is Kind.PAIRINGS and len(seated) > len(players) == 1
    if (number := _number(fields, *_NUMBERS[kind])) is not None and not has_no_opponent:
        return [Row(source, number, tuple(players), round_)]
    are_byes = len(players) == 1 or "bye" in str(fields.get("table")).lower()
    if kind is Kind.PAIRINGS and seated and are_byes:
        return [Row(source, None, (each,), round_) for each in players]
    return []


def _named(item: Any) -> Named:
    """The player may be an object inside the row. A handle counts only without a real name."""
    layers = [_fields(item)]
    while inner := next(filter(None, (_fields(layers[0].get(k)) for k in ("player", "user"))), {}):
        layers.insert(0, inner)
    halves = [(_text(each, "firstname"), _text(each, "lastname")) for each in layers]
    names = [" ".join(pair) for pair in halves if all(pair)]
    names += [_text(each, *keys) for keys in (_REAL_NAMES, _HANDLES) for each in layers]
    names += [first or last for first, last in halves]
    player_id = layers[0].get("playerid") or layers[0].get("id") or ""
    return Named(
        one_line(item) if isinstance(item, str) else next(filter(None, names), ""),
        one_line(str(player_id)) if isinstance(player_id, str | int) else "",
        _number(layers[-1], "points", "matchpoints"),
    )


def _fields(node: Any) -> dict[str, Any]:
    items = node.items() if isinstance(node, dict) else ()
    return {key.lower().replace("_", ""): value for key, value in items}


def _text(fields: dict[str, Any], *keys: str) -> str:
    values = (fields.get(key) for key in keys)
    return next((one_line(each) for each in values if isinstance(each, str) and each.strip()), "")


def _number(fields: dict[str, Any], *keys: str) -> int | None:
    values = (fields.get(key) for key in keys)
    return next((number_in(str(v)) for v in values if isinstance(v, int | float | str)), None)
