"""Recognises the families of questions of `search/families.toml`, in any language."""

import re
from collections.abc import Mapping, Sequence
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
    key: str
    gain: float


@dataclass(frozen=True, slots=True)
class Recognised:
    cues: list[Cue]
    # These are added to the entries' scores.
    gains: Mapping[Entry, float]
    # These are the gains of the matters that a call may be about, by their keys in `calls.toml`.
    called: Mapping[str, float]
    groups: Sequence[str] = ()
    # This is true if the query holds numbers or symbols as they stand on a card.
    has_shape: bool = False


class Families:
    def __init__(self, glossary: Glossary) -> None:
        tables = read_toml(content_path(_FILE), _Tables)
        names = (*listed_cues(ENGLISH), *tables.shapes, *tables.cards, *tables.groups)
        self._bits = {name: 1 << position for position, name in enumerate(names)}
        self._groups = [
            (self._condition(line), name) for name, lines in tables.groups.items() for line in lines
        ]
        self._shapes = [(re.compile(each), self._bits[n]) for n, each in tables.shapes.items()]
        self._cards = [(re.compile(each), self._bits[n]) for n, each in tables.cards.items()]
        self._calls, self._questions = self._lines(tables.calls), self._lines(tables.questions)
        self._entries = {key: _entry(glossary, key) for key in tables.questions}

    def recognise(self, query: Query, language: str) -> Recognised:
        cues, typed, held = cues_in(query.words, language), query.text.lower(), 0
        for cue in cues:
            held |= self._bits.get(cue.name, 0)
        shapes = sum(bit for shape, bit in self._shapes if shape.search(typed))
        held |= shapes | sum(bit for text, bit in self._cards if text.search(query.cards_text))
        groups = []
        for condition, name in self._groups:
            if name not in groups and condition.is_met_by(held):
                held |= self._bits[name]
                groups.append(name)
        gains = {self._entries[key]: gain for key, gain in _gains(self._questions, held).items()}
        return Recognised(cues, gains, _gains(self._calls, held), groups, has_shape=bool(shapes))

    def _lines(self, tables: Mapping[str, Mapping[str, float]]) -> list[_Line]:
        return [
            _Line((condition := self._condition(line)).needed[0], condition, key, gain)
            for key, lines in tables.items()
            for line, gain in lines.items()
        ]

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


def _gains(lines: Sequence[_Line], held: int) -> dict[str, float]:
    """Returns each key's best gain."""
    gains: dict[str, float] = {}
    for first_needed, condition, key, gain in lines:
        if held & first_needed and condition.is_met_by(held):
            gains[key] = max(gain, gains.get(key, 0))
    return gains


def _entry(glossary: Glossary, key: str) -> Entry:
    game, _, slug = key.rpartition("/")
    if entry := glossary.get(game or MAGIC, slug):
        return entry
    raise ContentError(f"{_FILE} [{key}]: no such entry")
