"""What happens whenever a player would get priority: state-based actions, then triggers (117.5)."""

from dataclasses import replace

from rules.play.board import Loss, Seat
from rules.play.magic.faces import Kind
from rules.play.magic.state import Card, Decision, Game, Player, Zone
from rules.play.magic.zones import move_all

LETHAL_POISON = 10


def give_priority(game: Game, seat: Seat) -> Game:
    return settle(game).asking(seat, Decision.PRIORITY)


def settle(game: Game) -> Game:
    while not game.losses and (checked := _check_once(game)) is not game:
        game = checked
    if not game.triggered:
        return game
    # The active player's abilities go on the stack first, and so resolve last (603.3b).
    triggered = sorted(game.triggered, key=lambda item: item.controller is not game.active)
    return replace(game, stack=(*game.stack, *triggered), triggered=())


def _check_once(game: Game) -> Game:
    """All the state-based actions that apply are found first, and then happen at once (704.3)."""
    permanents = game.zone(Zone.BATTLEFIELD)
    losses = tuple(Loss(seat, rule) for seat in Seat if (rule := _losing_rule(game.player(seat))))
    bonuses = game.you.emblems or game.opponent.emblems or any(c.attached_to for c in permanents)
    suspects = permanents if bonuses else [card for card in permanents if not _is_unaffected(card)]
    dying = [card for card in suspects if _goes_to_graveyard(game, card)]
    loose = [card.id for card in permanents if card.attached_to and not _stays_on(game, card)]
    touched = [card.id for card in permanents if card.deathtouched]
    if not (losses or dying or loose or touched):
        return game
    game = game.with_changed(loose, attached_to=None).with_changed(touched, deathtouched=False)
    return replace(move_all(game, dying, Zone.GRAVEYARD), losses=losses)


def _is_unaffected(card: Card) -> bool:
    """Tells whether the card is a land, or an undamaged creature just as it is printed."""
    unchanged = not (card.damage or card.deathtouched or card.boosts)
    return card.face.kind is Kind.LAND or (unchanged and card.face.toughness > 0)


def _losing_rule(player: Player) -> str | None:
    if player.life <= 0:
        return "CR 704.5a"
    if player.drew_from_nothing:
        return "CR 704.5b"
    return "CR 704.5c" if player.poison >= LETHAL_POISON else None


def _goes_to_graveyard(game: Game, card: Card) -> bool:
    match card.face.kind:
        case Kind.CREATURE:
            fighter = game.fighter(card)
            return fighter.toughness <= 0 or fighter.is_destroyed  # 704.5f-h
        case Kind.PLANESWALKER | Kind.BATTLE:
            return card.counters == 0  # Not destruction, so indestructible is no help.
        case Kind.AURA:
            return not _stays_on(game, card)  # 704.5m
        case Kind.SAGA:
            pending = any(item.source == card.id for item in (*game.stack, *game.triggered))
            last_chapter = max(ability.chapter for ability in card.face.abilities)
            return card.counters >= last_chapter and not pending  # 704.5s
    return False


def _stays_on(game: Game, attachment: Card) -> bool:
    host = game.find(attachment.attached_to, Zone.BATTLEFIELD)
    return host is not None and not game.fighter(host).is_protected_from(game.fighter(attachment))
