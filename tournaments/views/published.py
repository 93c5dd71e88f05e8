"""The lists of an event whose organiser has published them. Player IDs stay private."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from cards.decks.exporting import EXPORTS, download_or_warn, prepare_export
from cards.legality.formats import FORMATS
from cards.legality.report import Report
from cards.sheets.from_report import sheet_for
from foundation.requests.attachments import download
from foundation.requests.policy import Lane, Policy, ordinary
from tournaments.events import publishing
from tournaments.models import Event, Registration
from tournaments.registrations.verdicts import EventChecker
from tournaments.reporting import exports, results
from tournaments.views.access import View, event_page

_PER_PAGE = 200


def public_page(view: Callable[..., HttpResponse]) -> View:
    @event_page
    @wraps(view)
    def once_published(request: HttpRequest, event: Event, **arguments: Any) -> HttpResponse:
        if not event.lists_are_public:
            raise Http404
        return view(request, event, **arguments)

    return once_published


@Policy(Lane.RESULTS)
@public_page
def lists(request: HttpRequest, event: Event) -> HttpResponse:
    version = results.published_version(event)
    count = results.published_count(event, version)
    page = Paginator(range(count), _PER_PAGE).get_page(request.GET.get("page"))
    charts = results.most_played(event, version, count) if page.number == 1 else ([], [])
    cards, commanders = charts or ([], [])
    context = {
        "event": event,
        "page": page,
        # The template calls this only if it has not kept the rows.
        "rows": lambda: results.published(event)[(page.number - 1) * _PER_PAGE :][:_PER_PAGE],
        "version": version,
        "game": FORMATS[event.format].game,
        "cards": cards,
        "commanders": commanders,
        "is_counting": charts is None,
    }
    return render(request, "tournaments/published_lists.html", context)


@Policy(Lane.EXPORTS)
@public_page
def community_json(request: HttpRequest, event: Event) -> HttpResponse:
    address = request.build_absolute_uri(reverse("tournaments:lists", args=[event.code]))
    return HttpResponse(results.community_json(event, address), "application/json")


@Policy(Lane.EXPORTS)
@public_page
def mtgtop8(request: HttpRequest, event: Event) -> HttpResponse:
    text = results.mtgtop8_text(event)
    return download(text, "text/plain; charset=utf-8", event.name, "txt")


@ordinary
@public_page
def one_list(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration, report = _find(event, pk)
    public = publishing.public_report(report)
    context = {
        "event": event,
        "registration": registration,
        "player": registration.player,
        "report": public,
        "text": prepare_export(public, "text", "").text,
        "exports": EXPORTS,
        "left_out": publishing.lines_left_out(report),
    }
    return render(request, "tournaments/published_list.html", context)


@ordinary
@public_page
def list_file(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration, report = _find(event, pk)
    if (key := request.GET.get("as", "text")) not in EXPORTS:
        raise Http404
    title = registration.deck_name or registration.player
    withheld = publishing.lines_left_out(report)
    file = prepare_export(publishing.public_report(report), key, title, withheld)
    context = {
        "export": file,
        "back_url": reverse("tournaments:list", args=[event.code, pk]),
        "accept_url": f"{request.path}?as={key}&accept={file.consent}",
        "text_url": f"{request.path}?as=mtgo",
    }
    return download_or_warn(request, file, lambda: render(request, "cards/export.html", context))


@ordinary
@public_page
def list_sheet(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration, report = _find(event, pk)
    sheet = sheet_for(
        publishing.public_report(report),
        player=registration.player,
        event=event.name,
        deck_name=registration.deck_name,
    )
    return exports.as_pdf([sheet], registration.player, request.GET.get("paper"))


def _find(event: Event, pk: int) -> tuple[Registration, Report]:
    registration = get_object_or_404(results.published(event), pk=pk)
    # What a list shares with its teammates' would give away theirs.
    return registration, EventChecker(event).report_alone(registration.latest)
