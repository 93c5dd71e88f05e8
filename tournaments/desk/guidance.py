"""The policy's advice on a list or a deck check, in the reader's language."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from tournaments.desk import penalties
from tournaments.judging.infractions import Advised
from tournaments.judging.policy import (
    Advice,
    Level,
    Penalty,
    Situation,
    advise,
    size_is_as_listed,
    size_is_valid,
)
from tournaments.judging.tally import Findings
from tournaments.labels import OUTCOMES, PENALTIES
from tournaments.models import DeckCheck, Event

_WHEN = {
    Situation.LIST_ILLEGAL: _("The registered list is illegal."),
    Situation.LIST_UNCLEAR: _(
        "Only if an entry proves ambiguous or illegal. The site could not verify this list, "
        "which is no infraction in itself."
    ),
    Situation.LIST_NOT_INTENDED: _(
        "If the deck is what the player meant to play, and the list is wrong."
    ),
    Situation.DECK_DIFFERS: _(
        "If the list is what the player meant to play, and the deck is wrong."
    ),
    Situation.DECK_SIZE_INVALID: _(
        "If the list is what the player meant to play. The deck or sideboard as counted has an "
        "invalid size, which upgrades the Warning unless the opponent has the missing cards."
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


# Facts that only the judge at the table knows, and that change the penalty.
_EXCEPTIONS = {
    "IPG 2.1": [_("A Warning if the trigger is usually detrimental and the player owns its card.")],
    "IPG 2.3": [_("A Game Loss for a card cast face down that lacks morph or disguise.")],
    "IPG 2.6": [_("This infraction is never upgraded.")],
    "IPG 3.1": [_("A Warning within the first minute, and a Match Loss after ten minutes.")],
    "IPG 3.2": [_("A Game Loss if the player could have had the information between games.")],
    "IPG 3.4": _FIX_THE_LIST,
    "IPG 3.5": [
        _("A Game Loss if the deck or the sideboard was presented with the wrong size."),
        *_FIX_THE_DECK[1:],
    ],
    "IPG 3.8": [
        _("A Game Loss if the pattern could give a real advantage, or basic lands must fill in.")
    ],
    "IPG 4.2": [_("Disqualification if it was malicious or the player shows no remorse.")],
}


@dataclass(frozen=True)
class Reasons:
    upgrade: str
    upgrade_section: str
    exceptions: list[str]


def reasons_for(section: str, advised: Advised) -> Reasons:
    exceptions = [str(each) for each in _EXCEPTIONS.get(section, ())]
    return Reasons(_why(advised), advised.upgrade.section if advised.upgrade else "", exceptions)


def exceptions_in_brief(event: Event) -> dict[str, str]:
    """By section, the first of the facts that change the advice."""
    if not penalties.has_policy(event) or event.level == Level.REGULAR:
        return {}
    return {section: str(facts[0]) for section, facts in _EXCEPTIONS.items()}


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
    event: Event, verdict: str, findings: Findings | None = None, check: DeckCheck | None = None
) -> list[Guidance]:
    if not penalties.has_policy(event):
        return []
    # An empty tally says nothing about the deck.
    if findings and findings.nothing_counted:
        findings = None
    readings = advise(
        Level(event.level),
        verdict=verdict,
        deck_matches=findings is None or findings.matches,
        size_valid=findings is None or size_is_valid(findings.sizes, event.deck_format),
        size_as_listed=findings is None or size_is_as_listed(findings),
    )
    return [_worded(advice, check) for advice in readings]


def _worded(advice: Advice, check: DeckCheck | None) -> Guidance:
    advised = Advised(advice.penalty)
    if check and advice.section and advice.penalty is Penalty.WARNING:
        advised = penalties.advice_in_check(check, advice.section)
    remedy = {"IPG 3.4": _FIX_THE_LIST, "IPG 3.5": _FIX_THE_DECK, None: _AT_REGULAR}[advice.section]
    return Guidance(
        when=str(_WHEN[advice.situation]),
        infraction=str(OUTCOMES[advice.infraction]),
        penalty=str(PENALTIES[advised.penalty]),
        upgrade=_why(advised),
        section=advice.section,
        remedy=[str(paragraph) for paragraph in remedy],
    )
