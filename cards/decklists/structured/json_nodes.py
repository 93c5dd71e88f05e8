"""Parses JSON into values that know their line numbers."""

import json
import re
from collections.abc import Iterator

from msgspec import Struct

from cards.decklists.model import Cause, UnreadableListError
from cards.decklists.typography import key_of, one_line

# In valid JSON, each key and each value begins with exactly one of these.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{\[]|[^\s,:\]}]+')
_DEEPEST = 30
_MOST_VALUES = 100_000


class Node(Struct, frozen=True):
    """Holds a text, number or flag as `text`, an object as `members`, or an array as `items`."""

    line: int
    text: str = ""
    members: list[tuple[str, "Node"]] = []
    items: list["Node"] = []

    def get(self, labels: frozenset[str]) -> "Node | None":
        """Return the first member that has one of these keys."""
        return next((node for key, node in self.members if key_of(key) in labels), None)


def parse(text: str) -> Node:
    try:
        value = json.loads(
            text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        raise UnreadableListError(Cause.BROKEN_JSON, error.lineno) from error
    except RecursionError as error:
        raise UnreadableListError(Cause.NOT_A_DECK) from error
    return _node(value, _token_lines(text), 0)


def _token_lines(text: str) -> Iterator[int]:
    line, position = 1, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        if count > _MOST_VALUES:
            raise UnreadableListError(Cause.TOO_MANY_LINES)
        line += text.count("\n", position, token.start())
        position = token.start()
        yield line


def _node(value: object, lines: Iterator[int], depth: int) -> Node:
    if depth > _DEEPEST:
        raise UnreadableListError(Cause.NOT_A_DECK)
    line = next(lines)
    if isinstance(value, list):
        return Node(line, items=[_node(item, lines, depth + 1) for item in value])
    if isinstance(value, tuple):
        pairs = [[_node(part, lines, depth + 1) for part in pair] for pair in value]
        return Node(line, members=[(key.text, member) for key, member in pairs])
    return Node(line, "" if value is None else one_line(str(value)))
