"""Making mana and paying costs."""

from collections import Counter
from string import digits

from rules.play.board import Seat
from rules.play.magic.actions import TapForMana
from rules.play.magic.keywords import Color
from rules.play.magic.state import Card, Decision, Game, Zone
from rules.play.refusals import IllegalActionError, Reason


def tap_for_mana(game: Game, action: TapForMana) -> Game:
    """A mana ability does not use the stack (605.3b)."""
    land = game.find(action.card, Zone.BATTLEFIELD, action.player)
    if not land or not land.face.makes:
        raise IllegalActionError(Reason.NO_MANA_ABILITY, "CR 305.6", action.card)
    if land.tapped:
        raise IllegalActionError(Reason.NO_MANA_ABILITY, "CR 107.5", action.card)
    pool = (*game.player(action.player).mana_pool, land.face.makes)
    game = game.with_changed([land.id], tapped=True).with_player(action.player, mana_pool=pool)
    return game.asking(action.player, Decision.PRIORITY)


def pay(game: Game, seat: Seat, cost: str, card: Card) -> Game:
    """Spend the mana pool first, then tap lands for the rest (601.2g)."""
    pool = list(game.player(seat).mana_pool)
    lands = [c for c in game.zone(Zone.BATTLEFIELD, seat) if c.face.makes and not c.tapped]
    symbols = cost.lstrip(digits)
    generic = int(cost.removesuffix(symbols) or 0)
    if len(pool) + len(lands) < (total := generic + len(symbols)):
        raise IllegalActionError(Reason.NOT_ENOUGH_MANA, "CR 601.2h", card.id, number=total)
    spare = list(lands)
    for color in map(Color, symbols):
        if color in pool:
            pool.remove(color)
        elif land := next((land for land in spare if land.face.makes is color), None):
            spare.remove(land)
        else:
            raise IllegalActionError(Reason.MISSING_COLOR, "CR 107.4a", card.id)
    for _ in range(generic):
        if pool:
            pool.pop()
        else:
            spare.remove(_most_plentiful(spare))
    tapped = [land.id for land in lands if land not in spare]
    return game.with_changed(tapped, tapped=True).with_player(seat, mana_pool=tuple(pool))


def _most_plentiful(lands: list[Card]) -> Card:
    """Paying generic costs with these keeps the most colours open for the next spell."""
    counts = Counter(land.face.makes for land in lands)
    return max(lands, key=lambda land: counts[land.face.makes])
