"""What a choice's button says. It is made from the action, so the two cannot disagree."""

from collections.abc import Iterable
from functools import singledispatch
from itertools import groupby
from operator import itemgetter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from foundation.punctuation import separator
from rules.play.duel_masters import actions as duel
from rules.play.magic import actions as magic
from rules.tutorials.table.model import Table


@singledispatch
def describe(action: object, table: Table) -> str:
    raise TypeError(f"no words for {action}")


@describe.register
def _magic_pass(action: magic.Pass, table: Table) -> str:
    return _("Pass priority") if table.priority else pgettext("move", "Go on to the next step")


@describe.register
def _concede(action: magic.Concede, table: Table) -> str:
    return pgettext("move", "Concede")


@describe.register
def _keep(action: magic.Keep, table: Table) -> str:
    return _("Keep this hand")


@describe.register
def _mulligan(action: magic.Mulligan, table: Table) -> str:
    return _("Take a mulligan")


@describe.register
def _bottom(action: magic.PutOnBottom, table: Table) -> str:
    if not action.cards:
        return _("Keep all the cards")
    return _("Put on the bottom: %(cards)s") % {"cards": _names(action.cards, table)}


@describe.register
def _discard(action: magic.Discard, table: Table) -> str:
    if not action.cards:
        return _("Keep all the cards")
    return _("Discard: %(cards)s") % {"cards": _names(action.cards, table)}


@describe.register
def _play_land(action: magic.PlayLand, table: Table) -> str:
    return _("Play %(card)s") % {"card": table.name_of(action.card)}


@describe.register
def _tap(action: magic.TapForMana, table: Table) -> str:
    return _("Tap %(card)s for mana") % {"card": table.name_of(action.card)}


@describe.register
def _cast(action: magic.Cast, table: Table) -> str:
    return _("Cast %(card)s") % {"card": _aimed(action.card, action.target, table)}


@describe.register
def _activate(action: magic.Activate, table: Table) -> str:
    """A card's text has a line for each of its abilities."""
    ability = table.cards[action.card].text.splitlines()[action.index]
    return f"{_aimed(action.card, action.target, table)} {ability}"


@describe.register
def _declare_attackers(action: magic.DeclareAttackers, table: Table) -> str:
    if not action.attacks:
        return _("Do not attack")
    attacks = separator("; ").join(
        f"{_names((pair[0] for pair in group), table)} → {table.name_of(target)}"
        for target, group in groupby(action.attacks, key=itemgetter(1))
    )
    return _("Attack: %(attacks)s") % {"attacks": attacks}


@describe.register
def _declare_blockers(action: magic.DeclareBlockers, table: Table) -> str:
    if not action.blocks:
        return _("Do not block")
    blocks = separator(", ").join(_aimed(card, attacker, table) for card, attacker in action.blocks)
    return _("Block: %(blocks)s") % {"blocks": blocks}


@describe.register
def _assign(action: magic.AssignDamage, table: Table) -> str:
    shares = separator(", ").join(
        f"{table.name_of(card)} {amount}" for card, amount in action.shares
    )
    return _("Assign damage: %(shares)s") % {"shares": shares}


@describe.register
def _duel_pass(action: duel.Pass, table: Table) -> str:
    if table.combat:
        return pgettext("move", "Do nothing")
    return pgettext("move", "Go on to the next step")


@describe.register
def _charge(action: duel.Charge, table: Table) -> str:
    return _("Charge %(card)s as mana") % {"card": table.name_of(action.card)}


@describe.register
def _play(action: duel.Play, table: Table) -> str:
    values = {"card": _aimed(action.card, action.target, table)}
    if action.payment:
        return _("Play %(card)s, tapping only %(mana)s") % (
            values | {"mana": _names(action.payment, table)}
        )
    if table.cards[action.card].kind == "spell":
        return pgettext("duel masters", "Cast %(card)s") % values
    return _("Summon %(card)s") % values


@describe.register
def _declare_attack(action: duel.DeclareAttack, table: Table) -> str:
    return _("Attack: %(attacks)s") % {"attacks": _aimed(action.card, action.target, table)}


@describe.register
def _block(action: duel.Block, table: Table) -> str:
    return _("Block: %(blocks)s") % {"blocks": table.name_of(action.card)}


@describe.register
def _break(action: duel.BreakShields, table: Table) -> str:
    count = len(action.shields)
    return ngettext("Break %(count)d shield", "Break %(count)d shields", count) % {"count": count}


@describe.register
def _trigger(action: duel.UseTrigger, table: Table) -> str:
    return _("Use for free: %(card)s") % {"card": _aimed(action.card, action.target, table)}


def _names(cards: Iterable[str], table: Table) -> str:
    return separator(", ").join(map(table.name_of, cards))


def _aimed(card: str, target: str | None, table: Table) -> str:
    return f"{table.name_of(card)} → {table.name_of(target)}" if target else table.name_of(card)
