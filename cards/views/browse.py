"""One card's page and, with `?preview`, the drawn card alone."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue.rulings import rulings_of
from cards.checking import Checker
from cards.legality.pool.card import Game
from cards.legality.pool.names import fold
from cards.legality.pool.traits import traits
from cards.search.legalities import ban_history, legalities
from cards.wording.rulings import rulings_notice
from foundation.requests.policy import ordinary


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
    if "preview" in request.GET:
        return render(request, "cards/browse/_drawn.html", {"card": card, "pool": pool})
    statuses = None if traits(card).extra else legalities(card, checker)
    context = {
        "card": card,
        "pool": pool,
        "namesakes": {number: each for number, each in numbered.items() if each is not card},
        "legalities": statuses,
        "has_old_bans": any(each.bans_known_until for each in statuses or ()),
        "texts": [face.text for face in card.faces],
        "history": ban_history(card, checker),
        "rulings": rulings_of(card),
        "rulings_notice": rulings_notice,
    }
    return render(request, "cards/browse/card.html", context)
