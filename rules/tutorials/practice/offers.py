"""The player's moves and the question before them, in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from rules.play.board import Seat
from rules.play.magic import actions as magic
from rules.play.magic.faces import Effect
from rules.play.situation import Move, Pick, Situation, move_id
from rules.tutorials.labels import OWNERS
from rules.tutorials.moves import describe
from rules.tutorials.table.model import Clash, Table

_LAND = gettext_lazy("Play a land: choose a card with a green edge.")
_MAIN = gettext_lazy("Cast a creature or another spell: choose a card with a green edge.")
_MORE = gettext_lazy("Choose another creature, or go ahead with those you have chosen.")
PROMPTS = {
    "mulligan": gettext_lazy("Keep this hand? Two to five lands is a good start."),
    "bottom": gettext_lazy("After a mulligan, choose a card to put under your library."),
    "discard": gettext_lazy("You hold more than seven cards. Choose one to discard."),
    "precombat_main": _MAIN,
    "postcombat_main": _MAIN,
    "attackers": gettext_lazy("Choose each creature that should attack."),
    "blockers": gettext_lazy("You are under attack. Choose each creature that should block."),
    "declare_attackers": gettext_lazy("You may cast an instant now, before you block."),
    "declare_blockers": gettext_lazy("You may cast an instant now, before damage is dealt."),
    "end": gettext_lazy("Your opponent's turn is ending. You may still cast an instant."),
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
    "declare_attackers": gettext_lazy("On to blocks"),
    "declare_blockers": gettext_lazy("On to damage"),
    "end": gettext_lazy("On to my turn"),
    "trigger": gettext_lazy("Keep it in my hand"),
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
    backfires: bool = False
    """It harms the player's own side, or helps the opponent's."""


def table_for(situation: Situation[Any], table: Table) -> Table:
    """Returns the table with the attackers or blockers picked so far, and namesakes told apart."""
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
    return [
        Offer(move_id(m), _words(game, m, table), getattr(m, "card", ""), _backfires(game, m))
        for m in moves
    ]


def prompt(situation: Situation[Any], moves: Sequence[Move]) -> str:
    moment = _moment(situation.game)
    if situation.picks and moment in ("attackers", "blockers"):
        return str(_MORE)
    if any(isinstance(move, magic.PlayLand) for move in moves):
        return str(_LAND)
    return str(PROMPTS.get(moment) or _("You may cast an instant now, or let play go on."))


def _backfires(game: Any, move: Move) -> bool:
    if not isinstance(move, magic.Cast) or not move.target:
        return False
    ability = game.card(move.card).face.spell_ability
    side = move.target if move.target in tuple(Seat) else game.card(move.target).owner
    return bool(ability) and (side == move.player) != (ability.effect is Effect.BOOST)


def _moment(game: Any) -> str:
    if game.waiting not in ("priority", "step"):
        return str(game.waiting)
    return "stack" if getattr(game, "stack", ()) else str(game.step)


def _words(game: Any, move: Move, table: Table) -> str:
    if move_id(move) == "pass":
        return str(WAITING.get(_moment(game)) or pgettext("move", "Do nothing"))
    if count := len(getattr(move, "attacks", ())):
        words = ngettext("Attack with %(count)d creature", "Attack with %(count)d creatures", count)
        return words % {"count": count}
    if count := len(getattr(move, "blocks", ())):
        words = ngettext("Block with %(count)d creature", "Block with %(count)d creatures", count)
        return words % {"count": count}
    table = _with_target_described(game, move, table)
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


def _with_target_described(game: Any, move: Move, table: Table) -> Table:
    """Adds a target's size and side to its name, because the open card covers the table."""
    if not (target := table.cards.get(getattr(move, "target", None) or "")):
        return table
    owner = str(OWNERS[game.card(target.id).owner]) if isinstance(move, magic.Cast) else ""
    name = f"{table.name_of(target.id)} ({', '.join(filter(None, (target.stats, owner)))})"
    return replace(table, names={**table.names, target.id: name})


def _distinct_names(table: Table) -> dict[str, str]:
    """A player's copies in play are numbered from the left."""
    copies = defaultdict(list)
    for side in table.sides:
        for card in side.field.cards:
            if card.kind != "land":
                copies[side.seat, card.name].append(card.id)
    return {
        card_id: f"{name} {number}"
        for (_seat, name), ids in copies.items()
        if len(ids) > 1
        for number, card_id in enumerate(ids, 1)
    }
