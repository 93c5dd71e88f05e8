"""The order of a turn's steps, and what happens as each begins (500)."""

from dataclasses import replace

from rules.play.board import Seat
from rules.play.magic.actions import Discard
from rules.play.magic.attacking import begin_damage, current_combat
from rules.play.magic.faces import Kind, Trigger
from rules.play.magic.state import HAND_SIZE, Decision, Game, Step, Zone
from rules.play.magic.state_based import give_priority, settle
from rules.play.magic.zones import add_lore_counter, draw, move, several_from_hand, trigger
from rules.play.refusals import IllegalActionError, Reason

STEPS = list(Step)


def begin_turn(game: Game, seat: Seat) -> Game:
    game = replace(game, turn=game.turn + 1, active=seat, step=Step.UNTAP, land_played=False)
    own = [card.id for card in game.zone(Zone.BATTLEFIELD, seat)]
    game = game.with_changed(own, tapped=False, summoning_sick=False, loyalty_used=False)
    return game.asking(seat, Decision.PROCEED)


def end_step(game: Game) -> Game:
    for seat in Seat:
        if game.player(seat).mana_pool:
            game = game.with_player(seat, mana_pool=())  # 500.5
    if game.step is Step.END_OF_COMBAT:  # 511.3
        game = replace(game, attacks=(), left_combat=frozenset(), struck_first=frozenset())
    if game.step is not Step.CLEANUP:
        later = STEPS[STEPS.index(game.step) + 1 :]
        return _begin(replace(game, step=next(s for s in later if not _is_skipped(game, s))))
    if game.waiting is Decision.PRIORITY:  # 514.3a: another cleanup step follows.
        return _begin(game)
    return begin_turn(game, game.active.other)


def excess_cards(game: Game) -> int:
    return max(len(game.zone(Zone.HAND, game.active)) - HAND_SIZE, 0)


def discard(game: Game, action: Discard) -> Game:
    cards = several_from_hand(game, action.player, action.cards, "CR 514.1")
    if len(cards) != (due := excess_cards(game)):
        raise IllegalActionError(Reason.DISCARD_COUNT, "CR 514.1", number=due)
    for card in cards:
        game = _trigger_own(move(game, card.id, Zone.GRAVEYARD), Trigger.DISCARD)
    return _clean_up(game)


def _is_skipped(game: Game, step: Step) -> bool:
    match step:
        case Step.DRAW:
            return game.turn == 1  # 103.8a
        case Step.DECLARE_BLOCKERS | Step.COMBAT_DAMAGE:
            return not game.attacks  # 508.8
        case Step.FIRST_STRIKE_DAMAGE:
            return not current_combat(game).first_strikers()  # 510.4
    return False


def _begin(game: Game) -> Game:
    match game.step:
        case Step.UPKEEP:
            game = _trigger_own(game, Trigger.UPKEEP)
        case Step.DRAW:
            game = draw(game, game.active)
        case Step.PRECOMBAT_MAIN:
            for saga in game.permanents(Kind.SAGA, owner=game.active):  # 505.4
                game = add_lore_counter(game, saga.id)
        case Step.DECLARE_ATTACKERS:
            return game.asking(game.active, Decision.ATTACKERS)
        case Step.DECLARE_BLOCKERS:
            return game.asking(game.active.other, Decision.BLOCKERS)
        case Step.FIRST_STRIKE_DAMAGE | Step.COMBAT_DAMAGE:
            return begin_damage(game)
        case Step.END:
            game = _trigger_own(game, Trigger.END_STEP)
        case Step.CLEANUP:
            must_discard = excess_cards(game)
            return game.asking(game.active, Decision.DISCARD) if must_discard else _clean_up(game)
    return give_priority(game, game.active)


def _clean_up(game: Game) -> Game:
    """Players get priority only if an effect's end or a discard set something off (514.2-3)."""
    permanents = [card.id for card in game.zone(Zone.BATTLEFIELD)]
    game = game.with_changed(permanents, damage=0, boosts=())
    settled = settle(game)
    return settled.asking(game.active, Decision.PROCEED if settled == game else Decision.PRIORITY)


def _trigger_own(game: Game, event: Trigger) -> Game:
    return trigger(game, event, game.zone(Zone.BATTLEFIELD, game.active))
