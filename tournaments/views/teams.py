"""The roster by team."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from tournaments.models import Event, Registration
from tournaments.registrations import teams
from tournaments.registrations.verdicts import recheck
from tournaments.views.access import staff_page

_PER_PAGE = 50


@ordinary
@staff_page
def roster(request: HttpRequest, event: Event) -> HttpResponse:
    recheck(event)
    page = Paginator(teams.all_teams(event), _PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/teams.html", {"event": event, "page": page})


@ordinary
@staff_page
@require_POST
def confirm(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    # The player may have typed another team's name since the page was shown.
    if request.POST.get("team", registration.team) != registration.team:
        messages.warning(request, _("Nobody was confirmed: this player has since changed teams."))
    else:
        confirm_or_warn(request, registration)
    return redirect("tournaments:teams", event.code)


def confirm_or_warn(request: HttpRequest, registration: Registration) -> None:
    if not teams.confirm(registration, request.user):
        full = _("This team is full. First withdraw one of its players, or correct their team.")
        messages.error(request, full)
