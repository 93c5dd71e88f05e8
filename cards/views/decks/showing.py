"""Serves “My decks”, a deck's page and its exports."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cards import catalogue
from cards.analysis import statistics
from cards.analysis.grouping import group_by_type
from cards.decks import charts, drafts
from cards.decks.exporting import (
    EXPORT_GROUPS,
    EXPORTS,
    download_or_warn,
    export_refusal,
    stored_deck_export,
)
from cards.decks.many.finding import DeckFilter
from cards.decks.outlook import outlook_context
from cards.decks.today import deck_today, decks_today
from cards.legality.formats import FORMATS
from cards.legality.report import Report
from cards.models import Deck
from foundation.requests.policy import ordinary

PAGE_SIZE = 50


@ordinary
@login_required
@require_safe
def my_decks(request: HttpRequest) -> HttpResponse:
    decks = Deck.objects.filter(owner=request.user.pk)
    search = DeckFilter(request.GET, decks)
    page = Paginator(search.matches(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "rows": decks_today(list(decks.filter(pk__in=page.object_list))),
        "search": search,
        "drafts": drafts.kept(request.session),
    }
    return render(request, "cards/decks/list.html", context)


@ordinary
@require_safe
def own_deck(request: HttpRequest, deck: Deck) -> HttpResponse:
    context = _deck_context(request, deck) | {
        "share_url": deck.share_path and request.build_absolute_uri(deck.share_path),
    }
    return render(request, "cards/decks/own.html", context)


@ordinary
@require_safe
def shared_deck(request: HttpRequest, deck: Deck) -> HttpResponse:
    return render(request, "cards/decks/shared.html", _deck_context(request, deck))


@ordinary
@require_safe
def export(request: HttpRequest, deck: Deck, writer: str) -> HttpResponse:
    if writer not in EXPORTS:
        raise Http404
    file = stored_deck_export(deck, writer)
    page = deck.get_absolute_url() if request.user.pk == deck.owner_id else deck.share_path
    if file.refusal:
        messages.error(request, file.refusal)
        return redirect(page)
    context = {
        "export": file,
        "back_url": page,
        "accept_url": f"{request.path}?accept={file.consent}",
        "text_url": "mtgo".join(request.path.rsplit(writer, 1)),
    }
    return download_or_warn(request, file, lambda: render(request, "cards/export.html", context))


def _deck_context(request: HttpRequest, deck: Deck) -> dict[str, Any]:
    today = deck_today(deck)
    return {
        "deck": deck,
        "today": today,
        "export_groups": EXPORT_GROUPS,
        "export_refusal": export_refusal(today.report),
        "outlook": today.checked and outlook_context(today.checked, request.GET),
        **_figures(today.report),
    }


def _figures(report: Report) -> dict[str, Any]:
    game = FORMATS[report.format].game
    groups = group_by_type(report.cards, catalogue.current().pools[game])
    rows = [row for group in groups for row in group.rows]
    return {
        "game": game,
        "curve": charts.curve_bars(statistics.mana_curve(rows)),
        "colours": charts.colour_bars(statistics.colour_counts(rows, game)),
        "has_unknown_cards": any(row.card is None for row in rows),
    }
