"""The one way to change a game of Duel Masters."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rules.play.duel_masters import actions, attacking, playing, turn
from rules.play.duel_masters.actions import Action
from rules.play.duel_masters.state import Decision, Game, Step
from rules.play.refusals import IllegalActionError, Reason, Refusal


class Handler(NamedTuple):
    step: Step
    decision: Decision
    rule: str
    perform: Callable[[Game, Any], Game]


HANDLERS: dict[type[Action], Handler] = {
    actions.Charge: Handler(Step.CHARGE, Decision.STEP, "DM 503", playing.charge),
    actions.Play: Handler(Step.MAIN, Decision.STEP, "DM 500", playing.play),
    actions.DeclareAttack: Handler(Step.ATTACK, Decision.STEP, "DM 505", attacking.declare),
    actions.Block: Handler(Step.ATTACK, Decision.BLOCK, "DM 507", attacking.block),
    actions.BreakShields: Handler(Step.ATTACK, Decision.SHIELDS, "DM 509", attacking.break_shields),
    actions.UseTrigger: Handler(Step.ATTACK, Decision.TRIGGER, "DM 112.3a", attacking.use_trigger),
}


def advance(game: Game, action: Action) -> Game | Refusal:
    """Returns the game after `action`, or the rule that forbids it."""
    if game.losses:
        return Refusal(Reason.GAME_OVER, "DM 104.2")
    if isinstance(action, actions.Pass):
        return _pass(game) if action.player is game.actor else Refusal(Reason.NOT_NOW, "DM 500")
    handler = HANDLERS[type(action)]
    if (game.actor, game.step, game.waiting) != (action.player, handler.step, handler.decision):
        return _out_of_turn(game, action, handler)
    try:
        return handler.perform(game, action)
    except IllegalActionError as error:
        return error.refusal


def _pass(game: Game) -> Game | Refusal:
    match game.waiting:
        case Decision.STEP:
            return turn.end_step(game)
        case Decision.BLOCK:
            return attacking.strike(game)
        case Decision.TRIGGER:
            return attacking.finish(game)
        case Decision.SHIELDS:
            return Refusal(Reason.ATTACK_IN_PROGRESS, "DM 509")


def _out_of_turn(game: Game, action: Action, handler: Handler) -> Refusal:
    if action.player is game.active and handler.decision is Decision.STEP:
        if turn.STEPS.index(handler.step) < turn.STEPS.index(game.step):
            return Refusal(Reason.STEP_IS_OVER, "DM 500")
        if game.attack:
            return Refusal(Reason.ATTACK_IN_PROGRESS, "DM 505")
        return Refusal(Reason.STEP_IS_LATER, "DM 500")
    return Refusal(Reason.NOT_NOW, handler.rule)
