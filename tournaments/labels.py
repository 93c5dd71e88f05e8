"""The names of the judging package's values, in the reader's language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from cards.wording import group_name
from cards.wording.cards import COLOUR_NAMES
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.piles import Order
from tournaments.judging.policy import Level, Outcome, Penalty

LEVELS = {
    Level.REGULAR.value: pgettext_lazy("enforcement level", "Regular"),
    Level.COMPETITIVE.value: pgettext_lazy("enforcement level", "Competitive"),
    Level.PROFESSIONAL.value: pgettext_lazy("enforcement level", "Professional"),
}
OUTCOMES = {
    Outcome.NO_PROBLEM.value: _("No problem"),
    Outcome.DECKLIST_PROBLEM.value: _("Decklist Problem"),
    Outcome.DECK_PROBLEM.value: _("Deck Problem"),
    Outcome.OTHER.value: _("Something else"),
}
PENALTIES = {
    Penalty.NONE.value: _("No penalty"),
    Penalty.WARNING.value: pgettext_lazy("penalty", "Warning"),
    Penalty.GAME_LOSS.value: pgettext_lazy("penalty", "Game Loss"),
    Penalty.MATCH_LOSS.value: pgettext_lazy("penalty", "Match Loss"),
    Penalty.DISQUALIFICATION.value: pgettext_lazy("penalty", "Disqualification"),
}
CHAPTERS = {
    "2": _("Game Play Errors"),
    "3": _("Tournament Errors"),
    "4": _("Unsporting Conduct"),
}
# Each translation must be the term of the infraction's glossary entry.
INFRACTION_NAMES = {
    "IPG 2.1": pgettext_lazy("infraction", "Missed Trigger"),
    "IPG 2.2": pgettext_lazy("infraction", "Looking at Extra Cards"),
    "IPG 2.3": pgettext_lazy("infraction", "Hidden Card Error"),
    "IPG 2.4": pgettext_lazy("infraction", "Mulligan Procedure Error"),
    "IPG 2.5": pgettext_lazy("infraction", "Game Rule Violation"),
    "IPG 2.6": pgettext_lazy("infraction", "Failure to Maintain Game State"),
    "IPG 3.1": pgettext_lazy("infraction", "Tardiness"),
    "IPG 3.2": pgettext_lazy("infraction", "Outside Assistance"),
    "IPG 3.3": pgettext_lazy("infraction", "Slow Play"),
    "IPG 3.4": pgettext_lazy("infraction", "Decklist Problem"),
    "IPG 3.5": pgettext_lazy("infraction", "Deck Problem"),
    "IPG 3.6": pgettext_lazy("infraction", "Limited Procedure Violation"),
    "IPG 3.7": pgettext_lazy("infraction", "Communication Policy Violation"),
    "IPG 3.8": pgettext_lazy("infraction", "Marked Cards"),
    "IPG 3.9": pgettext_lazy("infraction", "Insufficient Shuffling"),
    "IPG 4.1": pgettext_lazy("infraction", "Unsporting Conduct — Minor"),
    "IPG 4.2": pgettext_lazy("infraction", "Unsporting Conduct — Major"),
    "IPG 4.3": pgettext_lazy("infraction", "Improperly Determining a Winner"),
    "IPG 4.4": pgettext_lazy("infraction", "Bribery and Wagering"),
    "IPG 4.5": pgettext_lazy("infraction", "Aggressive Behavior"),
    "IPG 4.6": pgettext_lazy("infraction", "Theft of Tournament Material"),
    "IPG 4.7": pgettext_lazy("infraction", "Stalling"),
    "IPG 4.8": pgettext_lazy("infraction", "Cheating"),
}
ORDERS = {
    Order.TYPE.value: pgettext_lazy("sort by", "Type"),
    Order.COLOUR.value: pgettext_lazy("sort by", "Colour"),
    Order.MANA_VALUE.value: pgettext_lazy("sort by", "Mana value"),
    Order.NAME.value: pgettext_lazy("sort by", "Name"),
    Order.SUBMITTED.value: pgettext_lazy("sort by", "As submitted"),
}
_COLOUR_PILES = COLOUR_NAMES | {
    "multicoloured": pgettext_lazy("pile", "Multicoloured"),
    "colourless": COLOUR_NAMES["C"],
}


def infraction_name(section: str) -> str:
    return str(INFRACTION_NAMES.get(section, OUTCOMES[Outcome.OTHER]))


def infractions_by_chapter() -> list[tuple[str, str, str]]:
    """Each infraction's chapter, section and name."""
    return [
        (str(CHAPTERS[each.chapter]), each.section, infraction_name(each.section))
        for each in INFRACTIONS.values()
    ]


def pile_name(key: str) -> str:
    if key[:1].isdigit():
        return _("Mana value %(value)s") % {"value": key}
    return str(_COLOUR_PILES.get(key) or group_name(key))
