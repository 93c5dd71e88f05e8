"""The player's moves and the question before them, in words."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from rules.play.board import Seat
from rules.play.situation import Move, Pick, Situation, move_id
from rules.tutorials.moves import describe
from rules.tutorials.table.layout import lay_out
from rules.tutorials.table.model import Clash, Table

_MAIN = gettext_lazy("Play a land or cast a spell: choose a card with a green edge.")
PROMPTS = {
    "mulligan": gettext_lazy("Keep this hand? Two to five lands is a good start."),
    "bottom": gettext_lazy("After a mulligan, choose a card to put under your library."),
    "discard": gettext_lazy("You hold more than seven cards. Choose one to discard."),
    "precombat_main": _MAIN,
    "postcombat_main": _MAIN,
    "attackers": gettext_lazy("Choose each creature that should attack."),
    "blockers": gettext_lazy("You are under attack. Choose each creature that should block."),
    "damage": gettext_lazy("Divide your attacker's damage among its blockers."),
    "stack": gettext_lazy("A spell is waiting on the stack. You may respond with an instant."),
    "charge": gettext_lazy("Choose a card in your hand to charge it as mana."),
    "main": gettext_lazy("Summon a creature or cast a spell: choose a card with a green edge."),
    "attack": gettext_lazy("Choose a creature to attack with it."),
    "block": gettext_lazy("You are under attack. Choose a blocker to stop it."),
    "trigger": gettext_lazy("A shield trigger! Choose it in your hand to use it for free."),
}
WAITING = {
    "precombat_main": gettext_lazy("On to combat"),
    "postcombat_main": gettext_lazy("End the turn"),
    "stack": gettext_lazy("Let it resolve"),
    "charge": gettext_lazy("Do not charge"),
    "main": gettext_lazy("On to attacks"),
    "attack": gettext_lazy("End the turn"),
    "block": gettext_lazy("Do not block"),
}


@dataclass(frozen=True)
class Offer:
    id: str
    text: str
    card: str
    """The card that makes the move, or "" for a move such as passing."""


def table_for(situation: Situation[Any]) -> Table:
    """The table with the attackers or blockers picked so far, and namesakes told apart."""
    table = lay_out(situation.game)
    table, picks = replace(table, names={**table.names, **_distinct_names(table)}), situation.picks
    if situation.game.waiting == "attackers":
        return replace(table, combat=tuple(Clash(p.card, p.target, False, ()) for p in picks))
    if situation.game.waiting == "blockers":
        groups = [tuple(p.card for p in picks if p.target == c.attacker) for c in table.combat]
        pairs = zip(table.combat, groups, strict=True)
        return replace(
            table, combat=tuple(replace(c, blocked=bool(g), blockers=g) for c, g in pairs)
        )
    return table


def offers(game: Any, moves: Iterable[Move], table: Table) -> list[Offer]:
    return [Offer(move_id(m), _words(game, m, table), getattr(m, "card", "")) for m in moves]


def prompt(game: Any) -> str:
    return str(PROMPTS.get(_moment(game)) or _("You may cast an instant now, or let play go on."))


def _moment(game: Any) -> str:
    if game.waiting not in ("priority", "step"):
        return str(game.waiting)
    return "stack" if getattr(game, "stack", ()) else str(game.step)


def _words(game: Any, move: Move, table: Table) -> str:
    if move_id(move) == "pass":
        return str(WAITING.get(_moment(game)) or pgettext("move", "Do nothing"))
    if not isinstance(move, Pick):
        return describe(move, table)
    card = table.name_of(move.card)
    if move.target:
        aimed = f"{card} → {table.name_of(move.target)}"
        if game.waiting == "attackers":
            return _("Attack: %(attacks)s") % {"attacks": aimed}
        return _("Block: %(blocks)s") % {"blocks": aimed}
    if game.waiting == "bottom":
        return _("Put on the bottom: %(cards)s") % {"cards": card}
    return _("Discard: %(cards)s") % {"cards": card}


def _distinct_names(table: Table) -> dict[str, str]:
    """Copies in play are numbered from the left, and the opponent's are marked."""
    names, own = {}, {card.name for card in table.you.field.cards}
    for side in table.sides:
        copies = defaultdict(list)
        for card in side.field.cards:
            if card.kind != "land":
                copies[card.name].append(card.id)
        for name, ids in copies.items():
            owner = f" ({side.name})" if side.seat is Seat.OPPONENT and name in own else ""
            for number, card_id in enumerate(ids, 1):
                names[card_id] = (f"{name} {number}" if len(ids) > 1 else name) + owner
    return names
