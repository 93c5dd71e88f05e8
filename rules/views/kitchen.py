"""The pages for people with real cards in their hands: the kitchen table, and a card's look-up."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary
from rules.glossary.entry import GAMES
from rules.reference.named_cards import card_source
from rules.search.query import MAX_LENGTH
from rules.tutorials import kitchen


@ordinary
@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    if not (way := kitchen.ways().get(slug)):
        raise Http404
    context = {
        "way": way,
        "steps": kitchen.steps(way),
        "data": kitchen.script_data(way),
        "player_counts": range(2, way.most_players + 1),
        "longest_name": MAX_LENGTH,
    }
    return render(request, "rules/kitchen/table.html", context)


@ordinary
@require_safe
def look_up(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("card", "").strip()[:MAX_LENGTH]
    game = request.GET.get("game") if request.GET.get("game") in GAMES else None
    cards = card_source().called(typed, game) if typed else []
    context = {
        "typed": typed,
        "game": game or "",
        "cards": cards,
        "suggestions": card_source().suggestions(typed, game) if typed and not cards else [],
        "longest_name": MAX_LENGTH,
    }
    return render(request, "rules/kitchen/look_up.html", context)
