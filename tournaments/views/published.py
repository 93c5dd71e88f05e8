"""The lists of an event whose organiser has published them. Player IDs stay private."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from tournaments.desk import roster
from tournaments.events import publishing
from tournaments.models import Event
from tournaments.registrations.verdicts import EventChecker
from tournaments.views.access import event_page

_PER_PAGE = 200


@event_page
def lists(request: HttpRequest, event: Event) -> HttpResponse:
    if not event.lists_are_public:
        raise Http404
    page = Paginator(roster.in_name_order(event), _PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/published_lists.html", {"event": event, "page": page})


@event_page
def one_list(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    if not event.lists_are_public:
        raise Http404
    registration = get_object_or_404(event.registrations.active(), pk=pk)
    report = EventChecker(event).report_now(registration.latest)
    context = {
        "event": event,
        "player": registration.player,
        "report": publishing.public_report(report),
        "left_out": publishing.lines_left_out(report),
    }
    return render(request, "tournaments/published_list.html", context)
