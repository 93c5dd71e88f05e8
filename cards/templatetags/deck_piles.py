"""`{% deck_piles report %}`: a deck laid out on the table. `?view=` chooses how."""

from collections import defaultdict
from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from cards import catalogue, wording
from cards.analysis.grouping import GROUP_ORDER, Group, group_by_type
from cards.analysis.piles import MULTICOLOURED, TOP_COST, PileBy, main_piles
from cards.decklists.model import Zone
from cards.legality.formats import FORMATS
from cards.legality.report import Report
from cards.templatetags.drawn_cards import drawings
from cards.wording.cards import colour_name

register = template.Library()

_TEXT = "text"
_VIEWS = {
    PileBy.TYPE.value: pgettext_lazy("piles by", "Type"),
    PileBy.COST.value: pgettext_lazy("piles by", "Cost"),
    PileBy.COLOUR.value: pgettext_lazy("piles by", "Colour"),
    _TEXT: pgettext_lazy("piles by", "Text"),
}
_LEADING_ZONES = (Zone.COMMANDER, Zone.COMPANION)


@register.inclusion_tag("cards/decks/_piles.html", takes_context=True)
def deck_piles(context: template.RequestContext, report: Report) -> dict[str, Any]:
    """The number of queries is the same for any deck."""
    request, game = context["request"], FORMATS[report.format].game
    view = request.GET.get("view") if request.GET.get("view") in _VIEWS else PileBy.TYPE.value
    groups = group_by_type(report.cards, catalogue.current().pools[game], report.unknown_names)
    page = {"request": request, "game": game, "views": _VIEWS, "view": view, "groups": groups}
    page["format"] = report.format
    page["copies"] = [(r.card, r.held.quantity) for g in groups for r in g.rows if r.card]
    if view == _TEXT:
        return page
    leading = [group for group in groups if group.key in _LEADING_ZONES]
    main = main_piles(groups, PileBy(view))
    rest = [g for g in groups if g.rows[0].held.zone not in (Zone.MAIN, *_LEADING_ZONES)]
    drawn = {each.card: each for each in drawings(r.card for g in groups for r in g.rows if r.card)}
    faults = defaultdict(list)
    for problem in report.faults:
        if problem.cards:
            fault = problem.severity, wording.message(problem, report)
            for name in problem.cards:
                faults[name].append(fault)

    def pile(group: Group) -> dict[str, Any]:
        cards = [
            {
                "held": row.held,
                "drawing": row.card and drawn[row.card],
                # A pile shows its top card whole. Commanders and companions lie side by side.
                "is_whole": group.key in _LEADING_ZONES or row is group.rows[-1],
                "faults": faults[row.held.name],
            }
            for row in group.rows
        ]
        return {"name": _pile_name(group.key), "count": group.count, "cards": cards}

    return page | {
        "leading": [pile(group) for group in leading],
        "main": [pile(group) for group in main],
        "rest": [pile(group) for group in rest],
    }


def _pile_name(key: str) -> str:
    if key in GROUP_ORDER:
        return wording.group_name(key)
    if key.isdigit():
        return _("Cost %(cost)s") % {"cost": f"{key}+" if int(key) == TOP_COST else key}
    return _("Multicoloured") if key == MULTICOLOURED else colour_name(key)
