"""The roster by team, and what the pages say about a change of team."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself
from tournaments.forms.lists import ListForm
from tournaments.models import Event, Registration
from tournaments.registrations import teams
from tournaments.registrations.verdicts import recheck
from tournaments.views.access import staff_page

_PER_PAGE = 50


@ordinary
@staff_page
def roster(request: HttpRequest, event: Event) -> HttpResponse:
    recheck(event)
    page = Paginator(teams.by_name(event), _PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/teams.html", {"event": event, "page": page})


@ordinary
@staff_page
@require_POST
@checks_itself("The button carries the team name that the page showed.")
def confirm(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    # The player may have typed another team's name since the page was shown.
    if request.POST.get("team", registration.team_name) != registration.team_name:
        messages.warning(request, _("Nobody was confirmed: this player has since changed teams."))
    else:
        confirm_or_warn(request, registration)
    return redirect("tournaments:teams", event.code)


def confirm_or_warn(request: HttpRequest, registration: Registration) -> None:
    if teams.confirm(registration, request.user) is teams.Outcome.FULL:
        full = _("This team is full. First withdraw one of its players, or correct their team.")
        messages.error(request, full)


def change_team(
    request: HttpRequest, registration: Registration, form: ListForm, *, by_staff: bool = False
) -> bool:
    """Do what a list form asks about the team. Returns whether there was anything to tell."""
    outcome = teams.change(registration, form.team_change, by_staff=by_staff)
    names = {"player": registration.player, "team": registration.team_name}
    match outcome:
        case teams.Outcome.UNCHANGED:
            return False
        case teams.Outcome.JOINED | teams.Outcome.LEFT if by_staff:
            messages.success(request, _("%(player)s is in the team %(team)s.") % names)
        case teams.Outcome.JOINED | teams.Outcome.LEFT:
            messages.success(request, _("You are in the team %(team)s.") % names)
        case teams.Outcome.RENAMED:
            renamed = _("The team is now called %(team)s. Its players are the same.")
            messages.success(request, renamed % names)
        case teams.Outcome.FULL:
            messages.warning(request, _("The team link was not used: its team is full."))
        case teams.Outcome.UNKNOWN_LINK:
            unknown = _("The team link was not used: it belongs to no team of this event.")
            messages.warning(request, unknown)
    return True
