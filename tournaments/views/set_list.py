"""The list of a Limited event's sets, for the script that ticks a pool off it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language, pgettext

from cards import catalogue
from cards.analysis.set_lists import SetCard, set_list
from cards.legality.pool.exceptions import EXCEPTIONS
from foundation.requests.policy import ordinary
from tournaments.judging.piles import COLOUR_PILES, Order, pile_of
from tournaments.models import Event
from tournaments.views.access import event_page


@ordinary
@event_page
def cards(request: HttpRequest, event: Event) -> HttpResponse:
    pool = catalogue.current().pools[event.deck_format.game]
    basics = [
        SetCard("", "", card)
        for name in sorted(EXCEPTIONS.free_in_limited)
        if (card := pool.get(name))
    ]
    rows = [
        {
            "name": pool.sure_name(each.card),
            "shown": each.card.name_in(get_language() or "en").partition(" // ")[0],
            "number": f"{each.set_code.upper()} {each.number}".strip(),
            "pile": pile_of(each.card, Order.COLOUR)[1],
        }
        for each in set_list(pool, event.house_rules.get("sets", ()) if event.takes_pools else ())
        + basics
    ]
    context = {
        "rows": rows,
        "piles": [key for key in COLOUR_PILES if any(row["pile"] == key for row in rows)],
        "counts": [
            ("pool", pgettext("cards", "Opened")),
            ("decklist", pgettext("cards", "Played")),
        ],
    }
    return render(request, "tournaments/_set_list.html", context)
