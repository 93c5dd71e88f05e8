"""The one way to change a game of Magic."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.play.board import Loss
from rules.play.magic import actions, attacking, casting, mana, opening, turn
from rules.play.magic.actions import Action
from rules.play.magic.effects import resolve_top
from rules.play.magic.state import Decision, Game, Step
from rules.play.magic.state_based import give_priority
from rules.play.refusals import IllegalActionError, Reason, Refusal


def advance(game: Game, action: Action) -> Game | Refusal:
    """Returns the game after `action`, or the rule that forbids it."""
    if game.losses:
        return Refusal(Reason.GAME_OVER, "CR 104.1")
    if isinstance(action, actions.Concede):
        return replace(game, losses=(Loss(action.player, "CR 104.3a"),))
    if action == actions.Pass(game.actor) and game.waiting is Decision.PROCEED:
        return opening.deal(game) if game.step is Step.SETUP else turn.end_step(game)
    decision, perform = HANDLERS[type(action)]
    if (game.actor, game.waiting) != (action.player, decision):
        return _out_of_turn(game, decision)
    try:
        return perform(game, action)
    except IllegalActionError as error:
        return error.refusal


def _pass_priority(game: Game, action: actions.Pass) -> Game:
    """When both players pass in a row, the top of the stack resolves or the step ends (117.4)."""
    if not game.other_has_passed:
        return replace(game, actor=action.player.other, other_has_passed=True)
    return give_priority(resolve_top(game), game.active) if game.stack else turn.end_step(game)


def _out_of_turn(game: Game, attempted: Decision) -> Refusal:
    if attempted is not Decision.PRIORITY:
        return MISTIMED[attempted]
    if game.step is Step.SETUP:
        return Refusal(Reason.GAME_NOT_STARTED, "CR 103.5")
    if game.priority:
        return Refusal(Reason.NO_PRIORITY, "CR 117.1")
    rule = {Step.UNTAP: "CR 502.4", Step.CLEANUP: "CR 514.3"}.get(game.step, "CR 117.3a")
    return Refusal(Reason.NOBODY_HAS_PRIORITY, rule)


HANDLERS: dict[type[Action], tuple[Decision, Callable[[Game, Any], Game]]] = {
    actions.Keep: (Decision.MULLIGAN, opening.keep),
    actions.Mulligan: (Decision.MULLIGAN, opening.mulligan),
    actions.PutOnBottom: (Decision.BOTTOM, opening.put_on_bottom),
    actions.Pass: (Decision.PRIORITY, _pass_priority),
    actions.PlayLand: (Decision.PRIORITY, casting.play_land),
    actions.TapForMana: (Decision.PRIORITY, mana.tap_for_mana),
    actions.Cast: (Decision.PRIORITY, casting.cast),
    actions.Activate: (Decision.PRIORITY, casting.activate),
    actions.DeclareAttackers: (Decision.ATTACKERS, attacking.declare_attackers),
    actions.DeclareBlockers: (Decision.BLOCKERS, attacking.declare_blockers),
    actions.AssignDamage: (Decision.DAMAGE, attacking.assign_damage),
    actions.Discard: (Decision.DISCARD, turn.discard),
}
MISTIMED = {
    Decision.MULLIGAN: Refusal(Reason.NOT_NOW, "CR 103.5"),
    Decision.BOTTOM: Refusal(Reason.NOT_NOW, "CR 103.5"),
    Decision.ATTACKERS: Refusal(Reason.ATTACK_TIMING, "CR 508.1"),
    Decision.BLOCKERS: Refusal(Reason.NOT_NOW, "CR 509.1"),
    Decision.DAMAGE: Refusal(Reason.NOT_NOW, "CR 510.1"),
    Decision.DISCARD: Refusal(Reason.DISCARD_TIMING, "CR 514.1"),
}
