"""The policy's advice on a list or a deck check, in the reader's language."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from tournaments.desk.log import has_policy
from tournaments.judging.checks import Check
from tournaments.judging.history import History
from tournaments.judging.infractions import Advised
from tournaments.judging.policy import Advice, Level, Outcome, Penalty, Situation, advise
from tournaments.labels import OUTCOMES, PENALTIES
from tournaments.models import Event

_WHEN = {
    Situation.LIST_ILLEGAL: _("The registered list is illegal."),
    Situation.LIST_UNCLEAR: _(
        "Only if an entry proves ambiguous or illegal. The site could not verify this list, "
        "which is no infraction in itself."
    ),
    Situation.LIST_NOT_INTENDED: _(
        "If the deck is what the player meant to play, and the list is wrong."
    ),
    Situation.SIDEBOARD_MISSING: _(
        "Only sideboard cards are missing. Make a note of them, and give no penalty."
    ),
    Situation.SIDEBOARDED: _(
        "If the game is one after sideboarding. Cards have only changed places between the deck "
        "and the sideboard; make a note of any that are missing from the sideboard."
    ),
    Situation.DECK_DIFFERS: _(
        "If the list is what the player meant to play, and the deck is wrong."
    ),
    Situation.DECK_SIZE_INVALID: _(
        "If the list is what the player meant to play. The deck has fewer cards than the format "
        "allows or the sideboard has more, which upgrades the Warning unless the opponent has the "
        "missing cards."
    ),
    Situation.DECK_SIZE_NOT_AS_LISTED: _(
        "If the list is what the player meant to play, in a game before sideboarding. The deck has "
        "fewer cards than registered or the sideboard has more, which upgrades the Warning unless "
        "the opponent has the missing cards."
    ),
}
_FIX_THE_LIST = (
    _(
        "Remove illegal cards and make the list match the deck. The player removes any excess, "
        "and fills the deck to its minimum with Plains, Island, Swamp, Mountain or Forest."
    ),
    _(
        "The Head Judge may waive the penalty if the card that was meant is obvious from the list "
        "alone. An error found outside a match is normally penalised at the start of the next."
    ),
    _("In Limited, the Head Judge may also waive it for a basic land count that is obvious."),
)
_NOT_SIDEBOARD = _(
    "These do not count towards a sideboard: the event's promo cards, double-faced cards that "
    "substitute cards stand for or that show a back face, and damaged cards with official proxies."
)
_FIX_THE_DECK = (
    _(
        "Find the missing cards and restore the deck to its list. During a game, reveal the wrong "
        "and the missing cards; the opponent chooses which replaces which."
    ),
    _(
        "Playable cards kept with the sideboard count as sideboard. Lost sideboard cards are only "
        "noted; main-deck cards that cannot be replaced are a Decklist Problem."
    ),
    _NOT_SIDEBOARD,
    _("If the missing cards were in an opponent's deck, both players get the penalty."),
    _(
        "It is also a Game Loss if the opponent may have based decisions on a misplaced sideboard "
        "card, if more copies of a main-deck card than registered turn up in a game (unless all "
        "are still in the random part of the library), or if the deck cannot be made to satisfy "
        "its revealed companion."
    ),
)
_AT_REGULAR = (
    _(
        "At Regular level the Infraction Procedure Guide does not apply. Help the player to make "
        "the deck legal and to match it with the list."
    ),
)
_REMEDIES = {"IPG 3.4": _FIX_THE_LIST, "IPG 3.5": _FIX_THE_DECK, None: _AT_REGULAR}
# Only the judge at the table knows these facts, which change the penalty.
_EXCEPTIONS = {
    "IPG 2.1": [_("A Warning if the trigger is usually detrimental and the player owns its card.")],
    "IPG 2.3": [
        _(
            "A Game Loss for a face-down card on the battlefield that lacks morph or disguise, "
            "unless the player reports it in time and has held a card with the ability all along."
        )
    ],
    "IPG 2.6": [_("This infraction is never upgraded.")],
    "IPG 3.1": [
        _(
            "A Warning within the first minute, unless the player has had one for this today. "
            "A Match Loss after ten minutes."
        )
    ],
    "IPG 3.2": [_("A Game Loss if the player could have had the information between games.")],
    "IPG 3.4": _FIX_THE_LIST,
    "IPG 3.5": [
        _(
            "No penalty if only sideboard cards are missing. A Game Loss if the deck was presented "
            "with too few cards, or the sideboard with too many."
        ),
        *_FIX_THE_DECK[1:],
    ],
    "IPG 3.8": [
        _("A Game Loss if the pattern could give a real advantage, or basic lands must fill in.")
    ],
    "IPG 4.2": [_("Disqualification if it was malicious or the player shows no remorse.")],
}


@dataclass(frozen=True)
class Reasons:
    section: str
    penalty: str
    upgrade: str
    upgrade_section: str
    exceptions: list[str]


def reasons_for(section: str, advised: Advised) -> Reasons:
    exceptions = [str(each) for each in _EXCEPTIONS.get(section, ())]
    upgrade = advised.upgrade.section if advised.upgrade else ""
    return Reasons(section, str(PENALTIES[advised.penalty]), _why(advised), upgrade, exceptions)


def _why(advised: Advised) -> str:
    count = advised.counted
    if not count:
        return ""
    if advised.upgrade and not advised.upgrade.warnings_of_the_day:
        return str(_("Upgraded: the player has had a penalty for this at this event before."))
    earlier = ngettext(
        "The player has had %(count)s Warning for this today.",
        "The player has had %(count)s Warnings for this today.",
        count,
    ) % {"count": count}
    then = (
        _("Another is upgraded to a Game Loss.") if advised.upgrade else _("The third is upgraded.")
    )
    return f"{earlier} {then}"


@dataclass(frozen=True)
class Guidance:
    when: str
    infraction: str
    penalty: str
    section: str | None
    remedy: list[str]
    upgrade: str = ""


def guidance_for(
    event: Event, verdict: str, history: History | None = None, check: Check | None = None
) -> list[Guidance]:
    if not has_policy(event):
        return []
    findings = check.findings if check else None
    worded = []
    for advice in advise(Level(event.level), verdict, findings, event.deck_format):
        advised = Advised(advice.penalty)
        if history and check and advice.section and advice.penalty is Penalty.WARNING:
            advised = history.advice_in_check(check, advice.section, timezone.now())
        worded.append(_worded(advice, advised))
    return worded


def _worded(advice: Advice, advised: Advised) -> Guidance:
    remedy: Sequence[object] = ()
    if advice.infraction is not Outcome.NO_PROBLEM:
        remedy = _REMEDIES[advice.section]
    return Guidance(
        when=str(_WHEN[advice.situation]),
        infraction=str(OUTCOMES[advice.infraction]),
        penalty=str(PENALTIES[advised.penalty]),
        upgrade=_why(advised),
        section=advice.section,
        remedy=[str(paragraph) for paragraph in remedy],
    )
