"""The coach's hints and warnings, and what decided a game, in words."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _

from foundation.punctuation import separator
from rules.play.board import Seat
from rules.play.coach import Caution, Concern, Hint
from rules.play.refusals import Reason, Refusal
from rules.play.situation import Pick, move_id
from rules.tutorials import refusals
from rules.tutorials.lessons.prose import Span, spans
from rules.tutorials.table.model import ShownCard, Table

CAUTIONS = {
    Concern.FORGOTTEN_LAND: _("You have not played a land this turn. It costs nothing."),
    Concern.FORGOTTEN_CHARGE: _("You have not charged this turn, and you could use more mana."),
    Concern.MISSED_WIN: _("There is a way to win this turn, and this move gives it up."),
    Concern.LOSING_ATTACK: _("%(other)s can destroy %(card)s in this attack, and survive."),
}
_MORE_MANA = _("More mana now means bigger cards later. Which card can provide it?")
_SPEND = _("Unspent mana is wasted. What is the most that yours can do?")
_ATTACK = _("Compare the creatures. One of yours has a good attack.")
_BLOCK = _("A block is worth it here. Compare what you would lose with and without it.")
_HAND = _("Count your lands. You want enough for your first turns, and spells to use them on.")
NUDGES = {
    "playland": _MORE_MANA,
    "charge": _MORE_MANA,
    "cast": _SPEND,
    "play": _SPEND,
    "usetrigger": _("A free spell is rarely wrong. Where does it help most?"),
    "assigndamage": _("Which blocker would you most like to destroy?"),
    "declareattack": _ATTACK,
    "attackers": _ATTACK,
    "block": _BLOCK,
    "blockers": _BLOCK,
    **dict.fromkeys(("keep", "mulligan", "bottom", "discard"), _HAND),
}
_WAIT = _("Doing nothing more is also a move. Would anything else really gain you something?")
_WIN = _("You can win this turn, unless a hidden card stops you. Count what can get through.")
_COMBAT_IS_LATER = _("Creatures attack in combat. Choose “On to combat” when you are ready.")
_NO_TARGET = _("%(card)s needs a target, and there is none for it now.")
_ANSWER_FIRST = _("Nothing can be played in the middle of this choice. Finish it first.")
# These are the tips for a win and for a loss, by the rule that ended the game.
ENDINGS = {
    "CR 704.5a": (
        _("Your opponent's [life](life) fell to [zero](zero-life) on turn %(turn)d."),
        _("Your [life](life) fell to [zero](zero-life) on turn %(turn)d."),
    ),
    "CR 704.5b": (
        _("Your opponent had to draw from an [empty library](empty-library)."),
        _("You had to draw from an [empty library](empty-library)."),
    ),
    "DM 104.2": (
        _(
            "Your opponent had no [shields](shield) left, and a [direct attack](direct-attack) "
            "got through on turn %(turn)d."
        ),
        _(
            "You had no [shields](shield) left, and a [direct attack](direct-attack) got "
            "through on turn %(turn)d."
        ),
    ),
    "DM 104.2b": (
        _("Your opponent's deck [ran out](deck-out)."),
        _("Your deck [ran out](deck-out)."),
    ),
}
_LAST_BLOW = _("The last [attack](attack) came from: %(cards)s.")
_ARMIES = _("[Creatures](creature) in play at the end: %(own)d of yours against %(other)d.")


def warning(caution: Caution, table: Table) -> str:
    names = {"card": caution.card, "other": caution.other}
    return CAUTIONS[caution.concern] % {k: v and table.name_of(v) for k, v in names.items()}


def why_not(refusal: Refusal, card: ShownCard, table: Table) -> tuple[str, str]:
    """Returns the reason that helps a beginner most, and its rule."""
    if card.summoning_sick and refusal.reason in (Reason.ATTACK_TIMING, Reason.STEP_IS_LATER):
        rule = "CR 302.6" if table.game == "magic" else "DM 301.5"
        refusal = Refusal(Reason.SUMMONING_SICK, rule, card.id)
    if refusal.reason is Reason.ATTACK_TIMING and table.step == "precombat_main":
        return str(_COMBAT_IS_LATER), refusal.rule
    if refusal.reason is Reason.BAD_TARGET:
        return _NO_TARGET % {"card": card.name}, refusal.rule
    if refusal.reason is Reason.NOBODY_HAS_PRIORITY:
        return str(_ANSWER_FIRST), refusal.rule
    return refusals.explain(refusal, table.name_of), refusal.rule


def nudge(hint: Hint, game: Any) -> str:
    """Returns a hint's first stage, which does not give the move away."""
    kind = game.waiting if isinstance(hint.move, Pick) else move_id(hint.move).partition(".")[0]
    return str(_WIN if hint.wins else NUDGES.get(kind, _WAIT))


def winner(game: Any) -> str | None:
    losers = {loss.player for loss in game.losses}
    if len(losers) == len(Seat):
        return "draw"
    return str(losers.pop().other) if losers else None


def what_decided(table: Table) -> Iterable[Span]:
    sentences = [
        ENDINGS[loss.rule][loss.player is Seat.YOU] % {"turn": table.turn} for loss in table.losses
    ]
    if table.combat and table.step in ("first_strike_damage", "combat_damage", "attack"):
        cards = separator(", ").join(table.name_of(clash.attacker) for clash in table.combat)
        sentences.append(_LAST_BLOW % {"cards": cards})
    other, own = (sum(c.power is not None for c in side.field.cards) for side in table.sides)
    sentences.append(_ARMIES % {"own": own, "other": other})
    return tuple(spans(separator(" ").join(sentences), table.game))
