"""What a spell or ability may target (115)."""

from rules.play.board import Seat
from rules.play.magic.faces import Aim, Kind
from rules.play.magic.keywords import Keyword
from rules.play.magic.state import Game, StackItem, Zone
from rules.play.refusals import IllegalActionError, Reason


def check_target(game: Game, item: StackItem) -> None:
    """Run when the item is put on the stack (601.2c) and again as it resolves (608.2b)."""
    allowed: list[str | None] = [None]
    if item.ability and item.ability.is_targeted:
        allowed = [*candidates(game, item.ability.aim, item.controller)]
    if item.target not in allowed:
        raise IllegalActionError(Reason.BAD_TARGET, "CR 601.2c", item.source)
    if permanent := game.find(item.target, Zone.BATTLEFIELD):
        target, source = game.fighter(permanent), game.fighter(game.card(item.source))
        if target.has(Keyword.HEXPROOF) and permanent.owner is not item.controller:
            raise IllegalActionError(Reason.HEXPROOF, "CR 702.11b", source.id, target.id)
        if target.is_protected_from(source):
            raise IllegalActionError(Reason.PROTECTED_TARGET, "CR 702.16b", source.id, target.id)


def candidates(game: Game, aim: Aim, controller: Seat) -> list[str]:
    players = list(Seat) if aim in (Aim.ANY, Aim.PLAYER) else []
    match aim:
        case Aim.ANY:
            cards = game.permanents(Kind.CREATURE, Kind.PLANESWALKER, Kind.BATTLE)
        case Aim.CREATURE:
            cards = game.permanents(Kind.CREATURE)
        case Aim.OWN_CREATURE:
            cards = game.permanents(Kind.CREATURE, owner=controller)
        case Aim.SPELL:
            cards = game.zone(Zone.STACK)
        case Aim.EXILED_CARD:
            cards = game.zone(Zone.EXILE, controller)
        case _:
            cards = ()
    return [*players, *(card.id for card in cards)]
