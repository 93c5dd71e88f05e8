"""The page that searches for cards."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from cards.legality.pool.card import Game
from cards.search.forms import CardSearchForm
from cards.search.language.tree import QueryError
from cards.search.query import find_cards
from cards.search.similar import similar_cards
from cards.search.wording import error_message, in_words, remarks
from foundation.requests.policy import ordinary

CARDS_A_PAGE = 36
EXAMPLES = {
    "c:g t:creature mv=2": _("Green creatures for two mana"),
    "id:esper is:commander": _("Commanders within white, blue and black"),
    'o:"draw a card" -t:creature': _("A phrase in the rules text, on anything but a creature"),
    "(kw:flying or kw:reach) pow>tou": _("Either ability, and more power than toughness"),
    "m:2WW f:modern": _("At least these symbols in the cost, and legal in Modern"),
    "s:m21 r>=rare order:cmc": _("One set's rares and mythic rares, the cheapest first"),
    '!"Lightning Bolt"': _("Exactly this name"),
    "civ:fire race:dragon cost<=7 power>=6000": _("Duel Masters"),
}


@ordinary
@require_safe
def search(request: HttpRequest) -> HttpResponse:
    form, context = CardSearchForm(request.GET), {}
    if form.is_valid():
        game, text = form.cleaned_data["game"], form.cleaned_data["q"]
        try:
            if (text := form.written_query()) != form.cleaned_data["q"]:
                # The choices are now part of the query, where the reader sees how they are typed.
                form = CardSearchForm({"q": text, "game": game})
            context = _results(text, Game(game) if game else None, request.GET.get("page"))
        except QueryError as error:
            context = _refusal(text, error)
            if "q" not in form.errors:
                form.add_error("q", error_message(error))
    page = {"form": form, "examples": EXAMPLES, **context}
    return render(request, "cards/browse/search.html", page)


def _results(text: str, game: Game | None, page: str | None) -> dict[str, Any]:
    found = find_cards(text, game=game)
    name = found.query.name.strip()
    return {
        "page": Paginator(found, CARDS_A_PAGE).get_page(page),
        "searched_for": in_words(found.query),
        "remarks": remarks(found, game),
        "suggestions": similar_cards(name) if name and not found else [],
    }


def _refusal(text: str, error: QueryError) -> dict[str, Any]:
    """The query in three parts, of which the second is at fault. It may be a misspelt name."""
    start, end = error.place.start, error.place.start + len(error.place.text)
    return {
        "marked": (text[:start], text[start:end], text[end:]),
        "suggestions": similar_cards(text),
    }
