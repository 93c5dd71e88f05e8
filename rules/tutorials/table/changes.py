"""What a series of actions changed: what to highlight, and the same in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from foundation.punctuation import colon, separator
from rules.play.board import Seat
from rules.play.magic.state import Game as MagicGame
from rules.tutorials.labels import COLORS, ZONES
from rules.tutorials.lessons.sets import AnyGame
from rules.tutorials.table.layout import lay_out
from rules.tutorials.table.model import Side, Table

MOST_NAMES = 4


@dataclass(frozen=True)
class Change:
    text: str
    marks: tuple[str, ...]
    """Ids of cards, and of parts of a side such as "you-life" or "opponent-hand"."""

    def __str__(self) -> str:
        return self.text


def changes(games: Sequence[AnyGame]) -> list[Change]:
    """`games` holds the first position, and then the position after each action."""
    found: list[Change] = []
    before, after = lay_out(games[0]), lay_out(games[-1])
    for old, new in zip(before.sides, after.sides, strict=True):
        found += _totals(old, new)
        found += _moves(games, new, after)
    for compare in (_turned, _numbers, _abilities, _declarations):
        found += compare(before, after)
    return found


def _totals(old: Side, new: Side) -> Iterator[Change]:
    totals = (
        ("life", _("%(player)s, life: %(old)s → %(new)s"), old.life, new.life),
        ("poison", _("%(player)s, poison: %(old)s → %(new)s"), old.poison, new.poison),
        ("pool", _("%(player)s, mana pool: %(old)s → %(new)s"), _pool(old), _pool(new)),
    )
    for part, message, was, now in totals:
        if was != now:
            text = message % {"player": new.name, "old": was, "new": now}
            yield Change(text, (f"{new.seat}-{part}",))


def _pool(side: Side) -> str:
    return separator(", ").join(str(COLORS[color]) for color in side.mana_pool) or "0"


def _zone_changes(before: AnyGame, after: AnyGame, seat: Seat) -> Iterator[tuple[str, str, str]]:
    """Returns each card that one action moved, with the zone it left and the zone it reached."""
    origins = {card.id: card.zone for card in before.cards}
    if isinstance(before, MagicGame) and isinstance(after, MagicGame):
        # A mulligan puts the whole hand back, though some of it may be drawn again.
        redrawn = after.player(seat).mulligans > before.player(seat).mulligans
        for returned in before.zone("hand", seat) if redrawn else ():
            origins[returned.id] = "library"
            yield returned.id, "hand", "library"
    for card in after.cards:
        if card.owner is seat and origins[card.id] != card.zone:
            yield card.id, origins[card.id], card.zone


def _moves(games: Sequence[AnyGame], new: Side, table: Table) -> Iterator[Change]:
    hidden = {"library", "deck", "shields", *(["hand"] if new.seat is Seat.OPPONENT else [])}
    routes = defaultdict(list)
    for before, after in pairwise(games):
        for card_id, origin, destination in _zone_changes(before, after, new.seat):
            routes[origin, destination].append(card_id)
    for (origin, destination), ids in routes.items():
        names = [] if {origin, destination} <= hidden else list(map(table.name_of, ids))
        if not len(names) == len(ids) <= MOST_NAMES:
            names = [ngettext("%(count)d card", "%(count)d cards", len(ids)) % {"count": len(ids)}]
        route = " → ".join(str(ZONES[zone]) for zone in (origin, destination))
        text = f"{new.name}{separator(', ')}{route}{colon()}{separator(', ').join(names)}"
        yield Change(text, (*ids, f"{new.seat}-{origin}", f"{new.seat}-{destination}"))


def _turned(before: Table, after: Table) -> Iterator[Change]:
    was_tapped = {card.id for card in before.cards.values() if card.tapped}
    # A tapped card that leaves play is upright afterwards, but nobody untapped it.
    zones = [z for s in after.sides for z in s.zones.values() if z is s.field or z.key == "mana"]
    in_play = [card for zone in zones for card in zone.cards]
    for tapped, message in ((True, _("Tapped: %(cards)s")), (False, _("Untapped: %(cards)s"))):
        cards = [c for c in in_play if c.tapped == tapped and (c.id in was_tapped) != tapped]
        if cards:
            text = message % {"cards": separator(", ").join(card.name for card in cards)}
            yield Change(text, tuple(card.id for card in cards))


def _numbers(before: Table, after: Table) -> Iterator[Change]:
    old_cards = before.cards
    for side in after.sides:
        for card in side.field.cards:
            old = old_cards.get(card.id, card)
            if old.stats != card.stats:
                yield Change(f"{card.name}{colon()}{old.stats} → {card.stats}", (card.id,))
            if old.damage != card.damage:
                values = {"card": card.name, "old": old.damage, "new": card.damage}
                yield Change(_("%(card)s, damage: %(old)s → %(new)s") % values, (card.id,))


def _abilities(before: Table, after: Table) -> Iterator[Change]:
    waiting = {entry.card.id for entry in before.stack if not entry.is_spell}
    for card in (entry.card for entry in after.stack if not entry.is_spell):
        if card.id not in waiting:
            yield Change(_("On the stack: ability of %(card)s") % {"card": card.name}, (card.id,))


def _declarations(before: Table, after: Table) -> Iterator[Change]:
    fighting = before.roles
    for clash in after.combat:
        names = {"attacker": after.name_of(clash.attacker), "target": after.name_of(clash.target)}
        if clash.attacker not in fighting:
            yield Change(_("Attacking: %(attacker)s → %(target)s") % names, (clash.attacker,))
        for blocker in (card for card in clash.blockers if card not in fighting):
            names["blocker"] = after.name_of(blocker)
            yield Change(_("Blocking: %(blocker)s → %(attacker)s") % names, (blocker,))
