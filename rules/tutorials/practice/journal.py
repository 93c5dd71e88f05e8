"""What happened since the player's last choice, told action by action."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from foundation.punctuation import separator
from rules.play.board import Seat
from rules.play.duel_masters import actions as duel
from rules.play.magic import actions as magic
from rules.play.match import Played
from rules.tutorials.labels import OWNERS

# Each move has a sentence for you and one for the opponent, which never names a hidden card.
SENTENCES = {
    "mulligan": (_("You take a mulligan."), _("The opponent takes a mulligan.")),
    "land": (_("You play %(card)s."), _("The opponent plays %(card)s.")),
    "tap": (_("You tap %(card)s for mana."), _("The opponent taps %(card)s for mana.")),
    "charge": (_("You charge %(card)s as mana."), _("The opponent charges %(card)s as mana.")),
    "cast": (_("You cast %(card)s."), _("The opponent casts %(card)s.")),
    "summon": (_("You summon %(card)s."), _("The opponent summons %(card)s.")),
    "trigger": (
        _("You use a shield trigger: %(card)s."),
        _("The opponent uses a shield trigger: %(card)s."),
    ),
    "attack": (_("You attack with %(card)s."), _("The opponent attacks with %(card)s.")),
    "block": (_("You block %(card)s."), _("The opponent blocks %(card)s.")),
    "counter": (
        _("Your spell is countered: %(card)s."),
        _("The opponent's spell is countered: %(card)s."),
    ),
    "draw": (_("You draw %(card)s."), _("The opponent draws a card.")),
    "shield": (_("Your shield breaks, and you take %(card)s."), _("You break a shield.")),
    "lose": (_("You lose %(card)s."), _("The opponent loses %(card)s.")),
    "return": (_("%(card)s returns to your hand."), _("%(card)s returns to the opponent's hand.")),
    "discard": (_("You discard %(card)s."), _("The opponent discards %(card)s.")),
    "life": (_("Your life: %(card)s."), _("The opponent's life: %(card)s.")),
    "start": (_("You go first."), _("The opponent goes first.")),
}
_BLOCK = _("%(attacker)s with %(blocker)s")
_VERBS = {
    magic.PlayLand: "land",
    magic.TapForMana: "tap",
    magic.Cast: "cast",
    duel.Charge: "charge",
    duel.Play: "summon",
    duel.UseTrigger: "trigger",
    duel.DeclareAttack: "attack",
    duel.Block: "block",
}
_ROUTES = {
    ("library", "hand"): "draw",
    ("deck", "hand"): "draw",
    ("shields", "hand"): "shield",
    ("battlefield", "graveyard"): "lose",
    ("battlefield", "exile"): "lose",
    ("battle", "graveyard"): "lose",
    ("battlefield", "hand"): "return",
    ("battle", "hand"): "return",
}
NameOf = Callable[[str], str]
_Fact = tuple[str, Seat, str, tuple[str, ...]]
"""A key of `SENTENCES`, whom it is about, the words for its gap, and what to highlight."""


@dataclass(frozen=True)
class Entry:
    number: int
    game: Any
    """The game just after it happened."""
    text: str
    marks: tuple[str, ...]


def journal(trail: Sequence[Played], name_of: NameOf) -> list[Entry]:
    entries: list[Entry] = []
    for played in trail:
        if facts := [*_deeds(played, name_of), *_results(played, name_of)]:
            text = " ".join(
                SENTENCES[key][seat is Seat.OPPONENT] % {"card": words}
                for key, seat, words, _marks in facts
            )
            marks = tuple(mark for fact in facts for mark in fact[3])
            entries.append(Entry(len(entries) + 1, played.after, text, marks))
    return entries


def _deeds(played: Played, name_of: NameOf) -> Iterator[_Fact]:
    action, seat = played.action, played.action.player

    def aimed(card: str, target: str | None, verb: str) -> str:
        if verb == "block":
            attacker = target or played.before.attack.attacker
            return _BLOCK % {"attacker": name_of(attacker), "blocker": name_of(card)}
        if not target or (verb == "attack" and target == seat.other):
            return name_of(card)
        words = f"{name_of(card)} → {name_of(target)}"
        if isinstance(action, magic.Cast) and target not in tuple(Seat):
            return f"{words} ({OWNERS[played.before.card(target).owner]})"
        return words

    match action:
        case magic.Mulligan():
            yield "mulligan", seat, "", ()
        case magic.Discard(cards=cards):
            yield "discard", seat, separator(", ").join(map(name_of, cards)), ()
        case magic.DeclareAttackers(attacks=pairs) | magic.DeclareBlockers(blocks=pairs) if pairs:
            verb = "attack" if seat is played.before.active else "block"
            yield (
                verb,
                seat,
                separator(", ").join(aimed(*pair, verb) for pair in pairs),
                tuple(dict(pairs)),
            )
        case _ if type(action) in _VERBS:
            verb = _VERBS[type(action)]
            if verb == "summon" and played.before.card(action.card).face.effect:
                verb = "cast"
            target = getattr(action, "target", None)
            yield verb, seat, aimed(action.card, target, verb), (action.card,)


def _results(played: Played, name_of: NameOf) -> Iterator[_Fact]:
    before, after = played.before, played.after
    if not before.turn:
        if after.turn:
            yield "start", after.active, "", ()
        return
    if before.cards is not after.cards:
        origins = {card.id: card.zone for card in before.cards}
        # A spell that leaves the stack from below the top was countered.
        below = [item.source for item in getattr(before, "stack", ())[:-1]]
        for card in after.cards:
            route = (origins[card.id], card.zone)
            countered = route == ("stack", "graveyard") and card.id in below
            if key := "counter" if countered else _ROUTES.get(route):
                yield key, card.owner, name_of(card.id), (card.id, f"{card.owner}-{route[0]}")
    for seat in Seat if hasattr(before, "player") else ():
        if (old := before.player(seat).life) != (new := after.player(seat).life):
            yield "life", seat, f"{old} → {new}", (f"{seat}-life",)
