"""Shows chances, and warns of the cards that a deck will lose."""

from fractions import Fraction
from typing import Any

from django import template
from django.utils.formats import number_format

from cards.analysis.losses import Loss, coming_losses
from cards.checking import Checker
from cards.legality.formats import Format
from cards.legality.report import Report
from cards.wording.outlook import loss_cause
from cards.wording.problems import name_list

register = template.Library()
register.filter(loss_cause)


@register.filter
def lost_cards(loss: Loss) -> str:
    return name_list(tuple(loss.cards))


@register.filter
def percent(chance: Fraction) -> str:
    """Only what is impossible reads 0%, and only what is certain reads 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    tenths = round(chance * 1000)
    sign = "<" if tenths == 0 else ">" if tenths == 1000 else ""
    return f"{sign}{number_format(min(max(tenths, 1), 999) / 10, 1)}%"


@register.inclusion_tag("cards/outlook/_after_event.html")
def losses_after_event(report: Report, deck_format: Format) -> dict[str, Any]:
    """A loss before the event's day is in the report already, and a past one is no news."""
    checker = Checker()
    rules = checker.rulebook.on(deck_format, max(report.date, checker.today))
    return {"losses": coming_losses(report, rules), "game": deck_format.game}
