"""The shape of the files in `rules/content/lessons`, once their words are filled in."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.languages.files import ENGLISH, ContentError, content_path, read_toml
from rules.play.board import Seat
from rules.tutorials.lessons.prose import Key, Text, words_in

F = TypeVar("F")
T = TypeVar("T")


class Printing(Struct, Generic[F], frozen=True, forbid_unknown_fields=True):
    """A teaching card: its rules for the engine, and its words and picture for the learner."""

    face: F
    art: str
    name: Text
    text: Text | None = None


class PracticeDeck(Struct, frozen=True, forbid_unknown_fields=True):
    """What a deck that is offered for practice games is called, and how it plays."""

    name: Text
    summary: Text


class SetFile(Struct, Generic[F], frozen=True, forbid_unknown_fields=True):
    cards: tuple[Printing[F], ...]
    decks: dict[str, dict[str, int]]
    practice: dict[str, PracticeDeck]
    races: dict[str, Text] = {}


class DeckOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the set's decks, and the cards that the shuffle happened to leave on top."""

    deck: str
    top: str


class StepFile(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Text
    text: Text
    play: str = ""
    rule: str = ""
    choices: tuple[str, ...] = ()
    overview: bool = False
    """The step shows the table, and is not about any step of the turn."""


class SceneFile(Struct, frozen=True, forbid_unknown_fields=True):
    """One game. A lesson may show several."""

    you: DeckOrder
    opponent: DeckOrder
    steps: Annotated[tuple[StepFile, ...], Meta(min_length=1)]
    first: Seat = Seat.YOU
    seed: int = 0


class LessonFile(Struct, frozen=True, forbid_unknown_fields=True):
    game: Literal["magic", "duel-masters"]
    order: int
    title: Text
    summary: Text
    scenes: Annotated[tuple[SceneFile, ...], Meta(min_length=1)]
    gentle: bool = False
    """The lesson leaves the stack and priority out of sight."""


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Text
    text: Text
    printed: Text | None = None
    """What this part of the example card says."""
    rule: str = ""
    question: Text | None = None
    """The reader tries this before opening its `answer`."""
    answer: Text | None = None


class GuideFile(Struct, frozen=True, forbid_unknown_fields=True):
    """A page to read: a card explained, a list to mend, a sheet to print, or plain advice."""

    game: Literal["magic", "duel-masters"]
    kind: Literal["card", "deck", "sheet", "advice"]
    title: Text
    summary: Text
    sections: tuple[Section, ...]
    format: str = ""
    decklist: str = ""


class Difference(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    topic: Text
    magic: Text
    duel_masters: Text


class ComparisonFile(Struct, frozen=True, forbid_unknown_fields=True):
    differences: tuple[Difference, ...]


def read_file(name: str, shape: type[T]) -> T:
    """Reads a file's structure, and adds a `Text` for each text in its English file."""
    structure = read_toml(content_path(name), dict[str, Any])
    items: dict[Key, dict[str, Any]] = {}
    for key, item in _items(structure):
        if items.setdefault(key, item) is not item:
            raise ContentError(f"{name}: `{'.'.join(key)}` stands twice")
    for key, english in words_in(ENGLISH, name).items():
        place, field = key[:-1], key[-1]
        if place and place not in items and any(other[0] == place[0] for other in items):
            raise ContentError(f"{name}: it lacks `{'.'.join(place)}`, which the English file has")
        table = items.get(place, structure)
        for part in () if place in items else place:
            table = table.setdefault(part, {})
        table[field] = Text(english, name, key)
    try:
        return msgspec.convert(structure, shape)
    except msgspec.ValidationError as error:
        raise ContentError(f"{name}: {error}") from error


def _items(table: dict[str, Any]) -> Iterator[tuple[Key, dict[str, Any]]]:
    """Yields each step, section, card or puzzle, by its list and its own id, slug or key."""
    for name, value in table.items():
        for item in value if isinstance(value, list) else ():
            if isinstance(item, dict):
                if own := item.get("id") or item.get("slug") or item.get("face", {}).get("key"):
                    yield (name, own), item
                yield from _items(item)
