"""The policy's advice on a list or a deck check, in the reader's language."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from cards.legality.card import Game
from cards.legality.formats import FORMATS
from tournaments.desk.labels import OUTCOMES, PENALTIES
from tournaments.judging.policy import (
    Advice,
    Level,
    Situation,
    advise,
    size_is_as_listed,
    size_is_valid,
)
from tournaments.judging.tally import Findings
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
_FIX_THE_DECK = (
    _(
        "Find the missing cards and restore the deck to its list. During a game, reveal the wrong "
        "and the missing cards; the opponent chooses which replaces which."
    ),
    _(
        "Playable cards kept with the sideboard count as sideboard. Lost sideboard cards are only "
        "noted; main-deck cards that cannot be replaced are a Decklist Problem."
    ),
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


@dataclass(frozen=True)
class Guidance:
    when: str
    infraction: str
    penalty: str
    section: str | None
    remedy: list[str]


def covers(event: Event) -> bool:
    """The policy is Magic's. Duel Masters has none that the site knows."""
    return FORMATS[event.format].game is Game.MAGIC


def guidance_for(event: Event, verdict: str, findings: Findings | None = None) -> list[Guidance]:
    if not covers(event):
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
    return [_worded(advice) for advice in readings]


def _worded(advice: Advice) -> Guidance:
    remedy = {"IPG 3.4": _FIX_THE_LIST, "IPG 3.5": _FIX_THE_DECK, None: _AT_REGULAR}[advice.section]
    return Guidance(
        when=str(_WHEN[advice.situation]),
        infraction=str(OUTCOMES[advice.infraction]),
        penalty=str(PENALTIES[advice.penalty]),
        section=advice.section,
        remedy=[str(paragraph) for paragraph in remedy],
    )
