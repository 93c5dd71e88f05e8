"""Lays out either game."""

from rules.play.magic.state import Game as MagicGame
from rules.tutorials.lessons.sets import AnyGame
from rules.tutorials.table import duel_masters, magic
from rules.tutorials.table.model import Table


def lay_out(game: AnyGame) -> Table:
    return magic.lay_out(game) if isinstance(game, MagicGame) else duel_masters.lay_out(game)
