"""Setting a game up, and the order of a turn's steps."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.play.board import Seat
from rules.play.duel_masters.faces import Face
from rules.play.duel_masters.state import Card, Game, Step, Zone

SHIELDS = 5
OPENING_HAND = 5
STEPS = list(Step)


def new_game(decks: Mapping[Seat, Sequence[Face]], first: Seat = Seat.YOU) -> Game:
    """The decks are taken as already shuffled, top card first."""
    cards = tuple(
        Card(id=f"{seat}-{number}", owner=seat, zone=Zone.DECK, face=face)
        for seat, deck in decks.items()
        for number, face in enumerate(deck, 1)
    )
    return Game(cards=cards, active=first, actor=first)


def end_step(game: Game) -> Game:
    if game.step is Step.SETUP:
        return _set_up(game)
    if game.step is Step.END:
        return _begin_turn(game, game.active.other)
    game = replace(game, step=STEPS[STEPS.index(game.step) + 1])
    draws = game.step is Step.DRAW and game.turn > 1  # DM 500.6
    return game.with_dealt(game.active, 1) if draws else game


def _set_up(game: Game) -> Game:
    """Sets the game up one part at a time: shields, then hands, then the first turn (DM 103)."""
    for zone, count in ((Zone.SHIELDS, SHIELDS), (Zone.HAND, OPENING_HAND)):
        if not game.zone(zone):
            for seat in Seat:
                game = game.with_dealt(seat, count, zone)
            return game
    return _begin_turn(game, game.active)


def _begin_turn(game: Game, seat: Seat) -> Game:
    own = [card.id for card in game.cards if card.owner is seat]
    game = game.with_changed(own, tapped=False, summoning_sick=False)
    return replace(
        game, turn=game.turn + 1, active=seat, actor=seat, step=Step.UNTAP, charged=False
    )
