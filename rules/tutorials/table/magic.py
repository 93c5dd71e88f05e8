"""Lays out a game of Magic."""

from django.utils.translation import gettext as _

from rules.play.board import Seat
from rules.play.magic.faces import Bonus, Kind
from rules.play.magic.keywords import Color, Keyword
from rules.play.magic.state import Card, Game, Step, Zone
from rules.tutorials.labels import KINDS, say
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.table.model import Clash, ShownCard, ShownZone, Side, StackEntry, Table

PHASES: dict[str, tuple[str, ...]] = {
    "beginning": (Step.UNTAP, Step.UPKEEP, Step.DRAW),
    "precombat_main": (Step.PRECOMBAT_MAIN,),
    "combat": (
        Step.BEGINNING_OF_COMBAT,
        Step.DECLARE_ATTACKERS,
        Step.DECLARE_BLOCKERS,
        Step.FIRST_STRIKE_DAMAGE,
        Step.COMBAT_DAMAGE,
        Step.END_OF_COMBAT,
    ),
    "postcombat_main": (Step.POSTCOMBAT_MAIN,),
    "ending": (Step.END, Step.CLEANUP),
}


def lay_out(game: Game) -> Table:
    printings = teaching_set("magic").cards
    names = {key: say(printing.name) for key, printing in printings.items()}
    return Table(
        game="magic",
        turn=game.turn,
        step=game.step,
        phases=PHASES,
        active=game.active,
        actor=game.actor,
        priority=game.priority,
        losses=game.losses,
        you=_side(game, Seat.YOU),
        opponent=_side(game, Seat.OPPONENT),
        stack=tuple(
            StackEntry(_show(game, game.card(i.source)), i.controller, i.is_spell, i.target)
            for i in reversed(game.stack)
        ),
        combat=tuple(
            Clash(
                attack.attacker,
                attack.target,
                blocked=bool(attack.blockers),
                blockers=tuple(b for b in attack.blockers if b not in game.left_combat),
            )
            for attack in game.attacks
            if attack.attacker not in game.left_combat
        ),
        names={card.id: names[card.face.key] for card in game.cards},
    )


def _side(game: Game, seat: Seat) -> Side:
    player, zones = game.player(seat), dict[str, ShownZone]()
    for zone in Zone:
        cards = game.zone(zone, seat)
        if zone is Zone.LIBRARY or (zone is Zone.HAND and seat is Seat.OPPONENT):
            zones[zone] = ShownZone.hidden(zone, cards)
        else:
            zones[zone] = ShownZone.open(zone, (_show(game, card) for card in cards))
    emblems = (_emblem(f"{seat}-emblem-{n}", bonus) for n, bonus in enumerate(player.emblems, 1))
    zones["command"] = ShownZone.open("command", emblems)
    return Side(seat, zones, player.life, player.poison, player.mana_pool)


def _show(game: Game, card: Card) -> ShownCard:
    face, now = card.face, game.fighter(card)
    printing = teaching_set("magic").cards[face.key]
    in_play = card.zone == Zone.BATTLEFIELD
    counters = card.counters if in_play else face.counters
    # Summoning sickness stops only attacks, so it is of no interest during the other player's turn.
    held_back = card.summoning_sick and card.owner is game.active and not now.has(Keyword.HASTE)
    return ShownCard(
        id=card.id,
        key=face.key,
        name=say(printing.name),
        kind=face.kind,
        art=printing.art,
        colors=tuple(color for color in Color if color in face.colors or color is face.makes),
        cost=tuple(face.cost),
        keyword_keys=now.keywords,
        text=say(printing.text),
        power=now.power if now.is_creature else None,
        toughness=now.toughness if now.is_creature else None,
        counters=counters if face.kind in (Kind.PLANESWALKER, Kind.BATTLE, Kind.SAGA) else None,
        damage=card.damage,
        boosted=(now.power, now.toughness) != (face.power, face.toughness),
        tapped=card.tapped,
        summoning_sick=now.is_creature and held_back,
    )


def _emblem(emblem_id: str, bonus: Bonus) -> ShownCard:
    size = f"{bonus.power:+}/{bonus.toughness:+}"
    text = _("Your creatures get %(bonus)s.") % {"bonus": size}
    return ShownCard(id=emblem_id, name=str(KINDS["emblem"]), kind="emblem", art="star", text=text)
