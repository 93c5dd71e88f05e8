"""Searching for cards, and one card's page."""

from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards import catalogue
from cards.catalogue.rulings import rulings_of
from cards.checking import Checker
from cards.legality.pool.card import Card, Game
from cards.legality.pool.names import fold
from cards.legality.pool.traits import traits
from cards.search.forms import CardSearchForm
from cards.search.legalities import ban_history, legalities
from cards.search.query import CardQuery, UnknownLegalityError, find_cards
from cards.search.similar import similar_cards
from cards.wording.rulings import rulings_notice
from foundation.requests.policy import ordinary

CARDS_A_PAGE = 36


@ordinary
@require_safe
def search(request: HttpRequest) -> HttpResponse:
    form, results = CardSearchForm(request.GET), {}
    if form.is_valid():
        try:
            results = _results(CardQuery(**form.cleaned_data), request.GET.get("page"))
        except UnknownLegalityError as error:
            form.add_error("format", str(error))
    return render(request, "cards/browse/search.html", {"form": form, **results})


def _results(query: CardQuery, page: str | None) -> dict[str, Any]:
    if found := find_cards(query):
        return {"page": Paginator(found, CARDS_A_PAGE).get_page(page)}
    return {
        "suggestions": similar_cards(query.q) if query.q else [],
        "lacks_text": query.text and not catalogue.current().pools[Game.MAGIC].data.detailed,
    }


@ordinary
@require_safe
def card_page(request: HttpRequest, game: str, name: str) -> HttpResponse:
    if game not in list(Game):
        raise Http404
    checker = Checker()
    pool = checker.rulebook.pools[Game(game)]
    # A name may fit several cards: the one that a list would mean comes first, `which` picks.
    namesakes = list(dict.fromkeys([*pool.match(name), *pool.under(fold(name))]))
    if not namesakes:
        return render(request, "cards/browse/unknown.html", {"name": name[:200]}, status=404)
    numbered = {str(number): each for number, each in enumerate(namesakes, 1)}
    card = numbered.get(request.GET.get("which", ""), namesakes[0])
    context = {
        "card": card,
        "data": pool.data,
        "namesakes": {number: each for number, each in numbered.items() if each is not card},
        "image_url": _image_url(card),
        "legalities": None if traits(card).extra else legalities(card, checker),
        "history": ban_history(card, checker),
        "rulings": rulings_of(card),
        "rulings_notice": rulings_notice,
    }
    return render(request, "cards/browse/card.html", context)


def _image_url(card: Card) -> str:
    allowed = settings.CARD_IMAGES and card.image_url.startswith(f"{settings.CARD_IMAGE_HOST}/")
    return card.image_url if allowed else ""
