"""Open lists: the players of the top cut read each other's, through their own receipts."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.declaring import versioned
from tournaments.desk import roster
from tournaments.events import publishing
from tournaments.forms.day import RanksForm
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event, Registration
from tournaments.registrations.verdicts import EventChecker
from tournaments.reporting import results
from tournaments.views.access import organiser_page, staff_page
from tournaments.views.pasting import page_of
from tournaments.views.player import own_registration

_PER_PAGE = 16


@ordinary
@organiser_page
@require_POST
@versioned(publishing.version, back=lambda event: page_of(event, Kind.STANDINGS, 0))
def set_size(request: HttpRequest, event: Event) -> HttpResponse:
    form = RanksForm(request.POST)
    if form.is_valid():
        publishing.choose(event, top_cut=form.cleaned_data["top"])
    else:
        messages.error(request, _("Give the number of ranks as a whole number from 1 up."))
    return redirect("tournaments:standings", event.code)


@ordinary
@staff_page
def for_staff(request: HttpRequest, event: Event) -> HttpResponse:
    """Staff hand this page round, or print it, for players who have no phone with them."""
    return _page(request, event)


@ordinary
@own_registration
def for_player(request: HttpRequest, registration: Registration) -> HttpResponse:
    if not results.is_in_top_cut(registration):
        raise Http404
    return _page(request, registration.event)


def _page(request: HttpRequest, event: Event) -> HttpResponse:
    page = Paginator(results.top_cut(event), _PER_PAGE).get_page(request.GET.get("page"))
    checker = EventChecker(event)
    lists = [
        (each, publishing.public_report(checker.report_alone(each.latest)))
        for each in roster.with_lists(page)
    ]
    context = {"event": event, "page": page, "lists": lists}
    return render(request, "tournaments/top_cut.html", context)
