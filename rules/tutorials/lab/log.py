"""A combat's events, in words."""

from django.utils.translation import gettext_lazy as _

from foundation.punctuation import separator
from rules.play.magic.combat import Route
from rules.play.magic.lab import PLAYER, DefaultDivision, Event, Happening

MESSAGES = {
    Happening.NOT_BLOCKED: _("%(card)s is not blocked."),
    Happening.BLOCKS: _("%(card)s blocks %(other)s."),
    Happening.REMOVED: _("%(card)s is removed from combat. What it blocked stays blocked."),
    Route.UNBLOCKED: _("%(card)s deals %(number)s damage to %(other)s."),
    Route.TO_BLOCKER: _("%(card)s assigns %(number)s damage to its blocker %(other)s."),
    Route.TO_ATTACKER: _("%(card)s assigns %(number)s damage to the attacker %(other)s."),
    Route.TRAMPLE: _(
        "Every blocker is assigned lethal damage, so %(card)s tramples over and deals "
        "%(number)s damage to %(other)s."
    ),
    Route.TRAMPLE_NO_BLOCKERS: _(
        "%(card)s has trample and no blockers left, so it deals all its %(number)s damage "
        "to %(other)s."
    ),
    Route.NO_POWER: _("%(card)s has power 0 or less and deals no damage."),
    Route.BLOCKERS_GONE: _("%(card)s is still blocked, has no blockers left and deals no damage."),
    Route.TARGET_GONE: _("%(card)s deals no damage, as the planeswalker it attacked is gone."),
    Route.ATTACKER_GONE: _("%(card)s deals no damage, as the creature it blocked is gone."),
    Happening.PREVENTED: _("%(other)s has protection, which prevents that damage."),
    Happening.LIFELINK: _("%(card)s has lifelink: its controller gains %(number)s life."),
    Happening.DESTROYED: _("%(card)s has lethal damage (%(number)s) and is destroyed."),
    Happening.DEATHTOUCHED: _("%(card)s was damaged by a source with deathtouch and is destroyed."),
    Happening.INDESTRUCTIBLE: _("%(card)s is indestructible and survives."),
    Happening.NO_LOYALTY: _("%(card)s has no loyalty left and goes to the graveyard."),
}


def tell(event: Event) -> str:
    other = _("the defending player") if event.other == PLAYER else event.other
    return MESSAGES[event.kind] % {"card": event.card, "other": other, "number": event.number}


def tell_default(division: DefaultDivision) -> str:
    if len(division.blockers) > 1:
        message = _(
            "The attacking player chooses how %(card)s divides its damage among %(blockers)s. The "
            "lab assigned lethal damage in that order; another division may change the result."
        )
    else:
        message = _(
            "The lab let all the excess damage of %(card)s trample over. The attacking player may "
            "assign more of it to %(blockers)s instead."
        )
    return message % {
        "card": division.attacker,
        "blockers": separator(", ").join(division.blockers),
    }
