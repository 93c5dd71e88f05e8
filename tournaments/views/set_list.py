"""The list of a Limited event's sets, and the taps that tick a pool and a deck off it."""

from typing import Annotated, Literal

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from cards import catalogue
from cards.analysis.set_lists import SetCard, set_list
from cards.checking import Checker, CheckError
from cards.decklists.model import UnreadableListError, Zone
from cards.editing.line_edits import EditableList, NotEditableError
from cards.legality.pool.card import Card
from cards.legality.pool.exceptions import EXCEPTIONS
from foundation.requests.policy import Allowance, Lane, Policy
from tournaments.judging.piles import COLOUR_PILES, Order, pile_of
from tournaments.models import Event
from tournaments.views.access import event_page

MOST_TAPS = 10
LONGEST_TEXT = 20_000
# Every card of the pool was opened, whatever heading it stands under.
_ZONES = {"pool": None, "decklist": Zone.MAIN}


class Tap(msgspec.Struct):
    field: Literal["pool", "decklist"]
    name: Annotated[str, msgspec.Meta(max_length=200)]
    step: Literal[1, -1]


class Taps(msgspec.Struct):
    pool: str
    decklist: str
    taps: Annotated[list[Tap], msgspec.Meta(max_length=MOST_TAPS)]


@Policy(Lane.PAGES, write_lane=Lane.REPORTS, allowance=Allowance.OWN, stores=False)
@event_page
def cards(request: HttpRequest, event: Event) -> HttpResponse:
    return _tapped(request, event) if request.method == "POST" else _listed(request, event)


def _tapped(request: HttpRequest, event: Event) -> HttpResponse:
    """Answer with each box's text after the taps, and with the cards that it then holds."""
    try:
        sent = msgspec.json.decode(request.body, type=Taps)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return JsonResponse({"error": str(error)}, status=400)
    texts = {"pool": sent.pool, "decklist": sent.decklist}
    if max(map(len, texts.values())) > LONGEST_TEXT:
        too_long = _("This text is too long for the set's list. Change it in its box.")
        return JsonResponse({"error": too_long}, status=400)
    rules = Checker().rulebook.on(event.deck_format, event.date)
    try:
        lists = {field: EditableList.of(text, rules) for field, text in texts.items()}
        for tap in sent.taps:
            if not (card := rules.pool.get(tap.name)):
                raise NotEditableError
            edit = EditableList.with_one_more if tap.step > 0 else EditableList.with_one_fewer
            lists[tap.field] = edit(lists[tap.field], card, _ZONES[tap.field])
    except UnreadableListError as error:
        refusal = CheckError.refusing(error.cause, error.line)
        return JsonResponse({"error": refusal.message}, status=400)
    except NotEditableError:
        not_counted = _("This tap cannot be written into your text. Change it in its box.")
        return JsonResponse({"error": not_counted}, status=400)
    return JsonResponse({field: _box(each, _ZONES[field]) for field, each in lists.items()})


def _box(edited: EditableList, zone: Zone | None) -> dict[str, object]:
    held, name_of = edited.copies(zone), edited.rules.pool.sure_name
    copies = {name_of(card): count for card, count in held.items() if isinstance(card, Card)}
    return {"text": edited.text, "copies": copies, "total": held.total()}


def _listed(request: HttpRequest, event: Event) -> HttpResponse:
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
        "most_taps": MOST_TAPS,
        "piles": [key for key in COLOUR_PILES if any(row["pile"] == key for row in rows)],
        "counts": [
            ("pool", pgettext("cards", "Opened")),
            ("decklist", pgettext("cards", "Played")),
        ],
    }
    return render(request, "tournaments/_set_list.html", context)
