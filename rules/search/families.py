"""Recognises the families of questions of `search/families.toml`, in any language."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC, Entry
from rules.languages.files import ENGLISH, ContentError, content_path, read_toml
from rules.search.cues import Cue, cues_in, listed_cues
from rules.search.query import Query

_FILE = "search/families.toml"


class _Tables(msgspec.Struct, forbid_unknown_fields=True):
    shapes: dict[str, str]
    cards: dict[str, str]
    groups: dict[str, list[str]]
    calls: dict[str, dict[str, float]]
    questions: dict[str, dict[str, float]]


class _Condition(NamedTuple):
    """Each cue has one bit. A query needs a bit of each of `needed`, and none of `forbidden`."""

    needed: tuple[int, ...]
    forbidden: int

    def is_met_by(self, held: int) -> bool:
        return not held & self.forbidden and all(held & each for each in self.needed)


class _Line(NamedTuple):
    first_needed: int
    condition: _Condition
    entry: Entry
    gain: float
    is_call: bool


@dataclass(frozen=True, slots=True)
class Recognised:
    cues: list[Cue]
    # These are added to the entries' scores.
    gains: Mapping[Entry, float]
    # These entries gained as answers to a call from the floor.
    called: frozenset[Entry]
    # This is true if the query tells what happened at an event.
    is_report: bool = False
    # This is true for a question about an event too.
    is_at_event: bool = False
    # This is true if the query holds numbers or symbols as they stand on a card.
    has_shape: bool = False


class Families:
    def __init__(self, glossary: Glossary) -> None:
        tables = read_toml(content_path(_FILE), _Tables)
        names = (*listed_cues(ENGLISH), *tables.shapes, *tables.cards, *tables.groups)
        self._bits = {name: 1 << position for position, name in enumerate(names)}
        self._groups = [
            (self._condition(line), self._bits[name])
            for name, lines in tables.groups.items()
            for line in lines
        ]
        self._shapes = [(re.compile(each), self._bits[n]) for n, each in tables.shapes.items()]
        self._cards = [(re.compile(each), self._bits[n]) for n, each in tables.cards.items()]
        self._lines = [
            *self._read(glossary, tables.calls, is_call=True),
            *self._read(glossary, tables.questions, is_call=False),
        ]

    def recognise(self, query: Query, language: str) -> Recognised:
        cues, typed, held = cues_in(query.words, language), query.text.lower(), 0
        for cue in cues:
            held |= self._bits.get(cue.name, 0)
        shapes = sum(bit for shape, bit in self._shapes if shape.search(typed))
        held |= shapes | sum(bit for text, bit in self._cards if text.search(query.cards_text))
        for condition, bit in self._groups:
            if condition.is_met_by(held):
                held |= bit
        gains: dict[Entry, float] = {}
        called = set()
        for first_needed, condition, entry, gain, is_call in self._lines:
            if held & first_needed and condition.is_met_by(held):
                gains[entry] = max(gain, gains.get(entry, 0))
                if is_call:
                    called.add(entry)
        is_report, is_at_event = (bool(held & self._bits[name]) for name in ("report", "floor"))
        return Recognised(
            cues, gains, frozenset(called), is_report, is_at_event, has_shape=bool(shapes)
        )

    def _read(
        self, glossary: Glossary, tables: Mapping[str, Mapping[str, float]], is_call: bool
    ) -> Iterator[_Line]:
        for key, lines in tables.items():
            game, _, slug = key.rpartition("/")
            if not (entry := glossary.get(game or MAGIC, slug)):
                raise ContentError(f"{_FILE} [{key}]: no such entry")
            for line, gain in lines.items():
                condition = self._condition(line)
                yield _Line(condition.needed[0], condition, entry, gain, is_call)

    def _condition(self, line: str) -> _Condition:
        needed = tuple(self._any_of(each) for each in line.split() if each[0] != "!")
        forbidden = "|".join(each[1:] for each in line.split() if each[0] == "!")
        return _Condition(needed, self._any_of(forbidden))

    def _any_of(self, names: str) -> int:
        bits = 0
        for name in filter(None, names.split("|")):
            if name not in self._bits:
                raise ContentError(f'{_FILE}: "{name}" is not a cue, a shape or a group')
            bits |= self._bits[name]
        return bits
