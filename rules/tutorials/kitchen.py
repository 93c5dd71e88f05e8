"""The steps and counters of a game with real cards. The page's script only follows this data."""

from functools import cache
from typing import Any

from msgspec import Struct, structs

from rules.tutorials.labels import say
from rules.tutorials.lessons.files import read_file
from rules.tutorials.lessons.prose import Text


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Text
    text: Text
    # With this many players, the game's first turn shows `first_turn` in place of `text`.
    skipped_with_players: int | None = None
    first_turn: Text | None = None
    # A second button, which `jump` labels, leads to this step of the same turn.
    jump_to: str = ""
    jump: Text | None = None


class Counter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Text
    step: int = 1
    may_be_negative: bool = False
    # A player has one such counter for each of the other players.
    for_each_opponent: bool = False
    # Whatever is added to this counter is taken from the one that is named here.
    lowers: str = ""
    # The warning shows at or below the first number, or at or above the second.
    warns_down_at: int | None = None
    warns_up_at: int | None = None
    warning: Text | None = None


class Way(Struct, frozen=True, forbid_unknown_fields=True):
    """A way to play, with the ids of its steps and the starting value of each of its counters."""

    id: str
    game: str
    title: Text
    setup: tuple[str, ...]
    turn: tuple[str, ...]
    starts: dict[str, int]
    most_players: int = 2


class KitchenFile(Struct, frozen=True, forbid_unknown_fields=True):
    ways: tuple[Way, ...]
    counters: tuple[Counter, ...]
    steps: tuple[Step, ...]


@cache
def _file() -> KitchenFile:
    return read_file("lessons/pages/kitchen-table.toml", KitchenFile)


def ways() -> dict[str, Way]:
    return {way.id: way for way in _file().ways}


def steps(way: Way) -> list[Step]:
    by_id = {step.id: step for step in _file().steps}
    return [by_id[each] for each in (*way.setup, *way.turn)]


def script_data(way: Way) -> dict[str, Any]:
    return {
        "id": way.id,
        "setup": way.setup,
        "turn": way.turn,
        "counters": [
            structs.asdict(counter)
            | {
                "title": say(counter.title),
                "warning": say(counter.warning),
                "start": way.starts[counter.id],
            }
            for counter in _file().counters
            if counter.id in way.starts
        ],
    }
