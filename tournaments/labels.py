"""The names of the judging package's values, in the reader's language."""

from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _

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
    if section not in INFRACTIONS:
        return str(OUTCOMES[Outcome.OTHER])
    names = INFRACTIONS[section].names
    return names.get(get_language() or "", names["en"])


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
