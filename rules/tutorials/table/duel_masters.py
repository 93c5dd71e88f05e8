"""Lays out a game of Duel Masters."""

from rules.play.board import Seat
from rules.play.duel_masters.faces import Keyword
from rules.play.duel_masters.state import Card, Game, Step, Zone
from rules.tutorials.labels import say
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.table.model import Clash, ShownCard, ShownZone, Side, Table

PHASES: dict[str, tuple[str, ...]] = {step: (step,) for step in Step if step is not Step.SETUP}


def lay_out(game: Game) -> Table:
    printings = teaching_set("duel-masters").cards
    names = {key: say(printing.name) for key, printing in printings.items()}
    combat: tuple[Clash, ...] = ()
    if attack := game.attack:
        blockers = (attack.blocker,) if attack.blocker else ()
        combat = (Clash(attack.attacker, attack.target, bool(blockers), blockers),)
    return Table(
        game="duel-masters",
        turn=game.turn,
        step=game.step,
        phases=PHASES,
        active=game.active,
        actor=game.actor,
        losses=game.losses,
        you=_side(game, Seat.YOU),
        opponent=_side(game, Seat.OPPONENT),
        combat=combat,
        names={card.id: names[card.face.key] for card in game.cards},
    )


def _side(game: Game, seat: Seat) -> Side:
    zones: dict[str, ShownZone] = {}
    for zone in Zone:
        cards = game.zone(zone, seat)
        if zone in (Zone.DECK, Zone.SHIELDS) or (zone is Zone.HAND and seat is Seat.OPPONENT):
            zones[zone] = ShownZone.hidden(zone, cards)
        else:
            zones[zone] = ShownZone.open(zone, (_show(game, card) for card in cards))
    return Side(seat, zones)


def _show(game: Game, card: Card) -> ShownCard:
    face, cards = card.face, teaching_set("duel-masters")
    printing = cards.cards[face.key]
    creature_kind = "evolution" if face.evolves_from else "creature"
    can_rush = Keyword.SPEED_ATTACKER in face.keywords
    return ShownCard(
        id=card.id,
        key=face.key,
        name=say(printing.name),
        kind="spell" if face.effect else creature_kind,
        art=printing.art,
        colors=face.civilizations,
        cost=(str(face.cost),),
        race=say(cards.races.get(face.race)),
        keyword_keys=face.keywords,
        text=say(printing.text),
        power=None if face.effect else face.power,
        tapped=card.tapped,
        summoning_sick=card.summoning_sick and card.owner is game.active and not can_rush,
        cards_under=sum(other.under == card.id for other in game.cards),
    )
