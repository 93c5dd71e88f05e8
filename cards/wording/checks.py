"""Describes each check in a few words, and the age of the data behind it."""

from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from cards.legality.report import Check, CheckCode, Outcome
from cards.wording.labels import long_date

# For a check that passed, that failed, and that is unverified.
_PHRASES = {
    CheckCode.CARD_POOL: (
        gettext_lazy("every card is in the format"),
        gettext_lazy("a card is not in the format"),
        gettext_lazy("card pool not verified"),
    ),
    CheckCode.BANS: (
        gettext_lazy("no banned card"),
        gettext_lazy("a card is banned or restricted"),
        gettext_lazy("bans not verified"),
    ),
    CheckCode.COMMANDER: (
        gettext_lazy("the command zone is legal"),
        gettext_lazy("the command zone is not legal"),
        gettext_lazy("command zone not verified"),
    ),
    CheckCode.COLOR_IDENTITY: (
        gettext_lazy("every card is within the colour identity"),
        gettext_lazy("a card is outside the colour identity"),
        gettext_lazy("colour identity not verified"),
    ),
    CheckCode.COMPANION: (
        gettext_lazy("the companion's condition is met"),
        gettext_lazy("the companion is not legal"),
        gettext_lazy("companion not verified"),
    ),
    CheckCode.TEAM: (
        gettext_lazy("no card is shared with a teammate"),
        gettext_lazy("a card is shared with a teammate"),
        gettext_lazy("not yet compared with every teammate"),
    ),
    CheckCode.OPENED_POOL: (
        gettext_lazy("every card is in the player's pool"),
        gettext_lazy("a card is not in the player's pool"),
        gettext_lazy("not checked against a pool"),
    ),
}


def check_text(check: Check) -> str:
    facts = check.facts
    match check.code:
        case CheckCode.DECK_SIZE:
            return _deck_size(facts)
        case CheckCode.SIDEBOARD_SIZE:
            return _("%(count)s in the sideboard, at most %(most)s") % facts
        case CheckCode.POINTS:
            return _("points: %(count)s, at most %(most)s") % facts
        case CheckCode.GAME_CHANGERS:
            return _("Game Changers: at most %(most)s") % facts
        case CheckCode.BRACKET:
            return _("bracket: at most %(most)s") % facts
        case CheckCode.COPIES:
            most = facts["most"]
            return ngettext("at most %(most)s copy", "at most %(most)s copies", most) % facts
    return str(_PHRASES[check.code][list(Outcome).index(check.status)])


def data_age_warning(as_of: date, known_until: date) -> str:
    """Return the warning for a day well after that of the card data."""
    sentence = _("Cards are known only up to %(as_of)s, and bans up to %(until)s.")
    return sentence % {"as_of": long_date(as_of), "until": long_date(known_until)}


def _deck_size(facts: dict[str, int]) -> str:
    count = facts["count"]
    if facts["least"] == facts["most"]:
        one = ngettext(
            "%(count)s card, exactly %(most)s", "%(count)s cards, exactly %(most)s", count
        )
    elif facts["most"]:
        one = ngettext(
            "%(count)s card, from %(least)s to %(most)s",
            "%(count)s cards, from %(least)s to %(most)s",
            count,
        )
    else:
        one = ngettext(
            "%(count)s card, at least %(least)s", "%(count)s cards, at least %(least)s", count
        )
    return one % facts
