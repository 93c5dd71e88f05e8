"""The legal moves that are worth offering to a player."""

from dataclasses import replace

from rules.play.duel_masters import actions
from rules.play.duel_masters.legal import attempts, is_legal, payments, targets
from rules.play.duel_masters.state import Card, Decision, Game, Step, Zone
from rules.play.situation import Move, Situation


def choices(situation: Situation[Game]) -> list[Move]:
    """Lists the moves on offer, with the one that does least last.

    Shields all look alike, so the first ones break.
    """
    game = situation.game
    if game.waiting is Decision.SHIELDS:
        return [next(attempts(game))]
    *moves, wait = attempts(game)
    return [*(move for move in moves if is_legal(game, move)), wait]


def manual_choices(situation: Situation[Game]) -> list[Move]:
    """Returns each play again, once for every mix of civilizations that can pay for it."""
    game = situation.game
    colors = {card.id: card.face.civilizations for card in game.zone(Zone.MANA)}
    moves: list[Move] = []
    for play in (move for move in choices(situation) if isinstance(move, actions.Play)):
        mixes = {tuple(sorted(colors[c] for c in mana)): mana for mana in payments(game, play)}
        moves += (replace(play, payment=mana) for mana in mixes.values())
    return [move for move in moves if is_legal(game, move)]


def natural_move(game: Game, card: Card) -> Move:
    """Returns what a player who reaches for this card of theirs most likely wants to do."""
    if card.zone == Zone.BATTLE:
        if game.waiting is Decision.BLOCK:
            return actions.Block(card.owner, card.id)
        return actions.DeclareAttack(card.owner, card.id, card.owner.other)
    if game.waiting is Decision.TRIGGER:
        return actions.UseTrigger(card.owner, card.id)
    if game.step is Step.CHARGE:
        return actions.Charge(card.owner, card.id)
    return actions.Play(card.owner, card.id, targets(game, card)[-1])
