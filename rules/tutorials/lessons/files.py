"""The shape of the files in `rules/content/lessons`."""

from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.play.board import Seat
from rules.tutorials.lessons.prose import Text

CONTENT_DIR = Path(__file__).parents[2] / "content" / "lessons"
F = TypeVar("F")
T = TypeVar("T")


class LessonError(Exception):
    """A content file is faulty. The message names the file and the place."""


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
    title: Text
    text: Text
    printed: Text | None = None
    """What this part of the example card says."""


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
    topic: Text
    magic: Text
    duel_masters: Text


class ComparisonFile(Struct, frozen=True, forbid_unknown_fields=True):
    differences: tuple[Difference, ...]


def read_file(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.toml.decode(path.read_text("utf-8-sig"), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise LessonError(f"{path.name}: {error}") from error
