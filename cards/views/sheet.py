"""Serves the registration sheet's form and PDF. Neither needs an account or stores anything."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from cards.checking import CheckError, check_list
from cards.decks.fields import DEFAULT_FORMAT
from cards.decks.forms import SheetForm
from cards.decks.today import deck_today
from cards.legality.report import Report
from cards.models import Deck
from cards.sheets.from_report import sheet_for, sheets_response
from cards.sheets.model import Paper
from foundation.requests.policy import Allowance, Lane, Policy, ordinary

_LETTER_REGIONS = ("-us", "-ca", "-mx")


@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
@csrf_exempt
def sheet(request: HttpRequest) -> HttpResponse:
    """The validator's list comes here for the player's details, and comes again with them."""
    if request.method != "POST":
        # A change of language comes here, and the page's script then fills the form in again.
        blank = SheetForm(initial={"paper": _usual_paper(request), "format": DEFAULT_FORMAT})
        return render(request, "cards/decks/sheet.html", {"form": blank})
    data = {"paper": _usual_paper(request)} | request.POST.dict()
    form = SheetForm(data, request.FILES)
    report = _check(form)
    if report is None or "download" not in request.POST:
        return render(request, "cards/decks/sheet.html", {"form": form, "report": report})
    given = form.cleaned_data
    filled = sheet_for(
        report,
        player=given["player"],
        player_id=given["player_id"],
        event=given["event"],
        deck_name=given["deck_name"],
    )
    if not given["date"]:
        filled = replace(filled, date="")
    return sheets_response([filled], f"{filled.player} {filled.deck_name}", given["paper"])


@ordinary
@require_safe
def deck_sheet(request: HttpRequest, deck: Deck) -> HttpResponse:
    initial = {
        "deck_name": deck.name,
        "format": deck.format,
        "decklist": deck.decklist,
        "paper": _usual_paper(request),
    }
    context = {"form": SheetForm(initial=initial), "report": deck_today(deck).report, "deck": deck}
    return render(request, "cards/decks/sheet.html", context)


def _check(form: SheetForm) -> Report | None:
    if not form.is_valid():
        return None
    given = form.cleaned_data
    try:
        return check_list(
            given["decklist"], given["format"], given["date"], limited_pool=given["pool"]
        )
    except CheckError as error:
        form.add_error(error.field, error.message)
        return None


def _usual_paper(request: HttpRequest) -> str:
    locale = request.headers.get("Accept-Language", "").partition(",")[0].lower()
    return (Paper.LETTER if locale.endswith(_LETTER_REGIONS) else Paper.A4).value
