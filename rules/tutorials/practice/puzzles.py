"""The puzzles in `rules/content/puzzles`: a position, a goal, and an opponent who searches."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.play import computer
from rules.play.board import Seat
from rules.play.duel_masters import state as duel
from rules.play.magic import state as magic
from rules.play.match import Match
from rules.play.situation import Move, Situation
from rules.play.solver import Solver, turn_is_over
from rules.tutorials.lessons.files import read_file
from rules.tutorials.lessons.prose import Text
from rules.tutorials.lessons.sets import AnyGame, teaching_set

TURN = 9
CARDS_IN_DECK = 10


class Cards(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's cards by key. A star after a key means that the card is tapped."""

    field: str = ""
    mana: str = ""
    hand: str = ""
    shields: str = ""
    life: int = 20


class Puzzle(Struct, frozen=True, forbid_unknown_fields=True):
    slug: str
    difficulty: Annotated[int, Meta(ge=1, le=3)]
    title: Text
    idea: Text
    """The first hint, and the moral once it is solved."""
    you: Cards
    opponent: Cards
    goal: Literal["win", "survive"] = "win"
    play: str = ""
    """Moves made before the player takes over, from the main phase or the charge step."""


class PuzzleFile(Struct, frozen=True, forbid_unknown_fields=True):
    puzzles: tuple[Puzzle, ...]


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    return {p.slug: p for p in read_file(f"puzzles/{game}.toml", PuzzleFile).puzzles}


def set_out(game: str, puzzle: Puzzle) -> Match:
    start = teaching_set(game).notation.play(_position(game, puzzle), puzzle.play)
    return Match(Situation(start), _best_defence, turn_is_over)


def right_move(match: Match) -> Move | None:
    """Returns a move that still solves the puzzle, if there is one."""
    return _search(match.situation, match.moves)


def is_solved(match: Match) -> bool:
    return not match.moves and Solver().succeeds(match.situation, Seat.YOU)


def _search(situation: Situation[Any], moves: Sequence[Move]) -> Move | None:
    return Solver().right_move(situation, [computer.choose(situation, moves), *moves])


def _best_defence(situation: Situation[Any], moves: Sequence[Move]) -> Move:
    return _search(situation, moves) or computer.choose(situation, moves)


def _position(game: str, puzzle: Puzzle) -> AnyGame:
    seat = Seat.YOU if puzzle.goal == "win" else Seat.OPPONENT
    sides = zip(Seat, (puzzle.you, puzzle.opponent), strict=True)
    cards = tuple(card for owner, side in sides for card in _cards(game, owner, side))
    if game != "magic":
        return duel.Game(cards=cards, active=seat, actor=seat, turn=TURN, step=duel.Step.CHARGE)
    return magic.Game(
        cards=cards,
        active=seat,
        actor=seat,
        turn=TURN,
        step=magic.Step.PRECOMBAT_MAIN,
        waiting=magic.Decision.PRIORITY,
        you=magic.Player(life=puzzle.you.life),
        opponent=magic.Player(life=puzzle.opponent.life),
    )


def _cards(game: str, owner: Seat, side: Cards) -> Iterator[Any]:
    printings = teaching_set(game).cards
    deck = f"{next(iter(printings))} " * CARDS_IN_DECK
    zones = {"battle": side.field, "mana": side.mana, "shields": side.shields, "deck": deck}
    if game == "magic":
        zones = {"battlefield": f"{side.mana} {side.field}", "library": deck}
    placed = [(z, key) for z, keys in (zones | {"hand": side.hand}).items() for key in keys.split()]
    kind = magic.Card if game == "magic" else duel.Card
    for number, (zone, key) in enumerate(placed, 1):
        face = printings[key.rstrip("*")].face
        yield kind(id=f"{owner}-{number}", owner=owner, zone=zone, face=face, tapped="*" in key)
