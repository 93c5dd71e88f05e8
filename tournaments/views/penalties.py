"""The penalty log, and giving or correcting a penalty."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from foundation.requests.policy import ordinary
from foundation.saving.repeats import secret_for
from foundation.saving.versions import StaleError, conflict_in
from tournaments.desk import exports, guidance, penalties, tables
from tournaments.forms.day import CorrectionForm, PenaltyForm
from tournaments.judging.infractions import INFRACTIONS
from tournaments.labels import CHAPTERS, PENALTIES, infraction_name
from tournaments.models import Event
from tournaments.views.access import posted, staff_page

_PER_PAGE = 50


@ordinary
@staff_page
def log(request: HttpRequest, event: Event) -> HttpResponse:
    page = Paginator(penalties.log(event), _PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/penalties.html", {"event": event, "page": page})


@ordinary
@staff_page
def spreadsheet(request: HttpRequest, event: Event, extension: str) -> HttpResponse:
    return exports.penalty_log(event, extension)


@ordinary
@staff_page
@never_cache
def give(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    """Without an infraction in the address, the page lists them."""
    registration = get_object_or_404(event.registrations, pk=pk)
    earlier = penalties.log(event).filter(registration=registration)
    context: dict[str, object] = {
        "event": event,
        "registration": registration,
        "penalties": earlier,
    }
    if (section := request.GET.get("infraction", "")) not in INFRACTIONS:
        listed = [
            (CHAPTERS[each.chapter], each.section, infraction_name(each.section))
            for each in INFRACTIONS.values()
        ]
        return render(request, "tournaments/infractions.html", context | {"infractions": listed})
    advised = penalties.advice_for(registration, section)
    initial = {
        "penalty": advised.penalty,
        "round": tables.current_round(event),
        "base_revision": penalties.record_version(registration),
    }
    form, conflict = PenaltyForm(posted(request), initial=initial), None
    try:
        if form.is_valid():
            key = secret_for(request) + section
            penalties.record(registration, request.user, section, key=key, **form.cleaned_data)
            messages.success(request, _("The penalty was recorded."))
            return redirect("tournaments:penalties", event.code)
    except StaleError as error:
        conflict = conflict_in(form, error)
        form.data["penalty"] = advised.penalty  # type: ignore[index]
    context |= {
        "form": form,
        "conflict": conflict,
        "section": section,
        "name": infraction_name(section),
        "advised": PENALTIES[advised.penalty],
        "reasons": guidance.reasons_for(section, advised),
        "has_policy": penalties.has_policy(event),
    }
    return render(
        request, "tournaments/give_penalty.html", context, status=409 if conflict else 200
    )


@ordinary
@staff_page
def correct(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    given = get_object_or_404(penalties.log(event), pk=pk)
    if given.deck_check and request.method == "POST":
        raise Http404
    initial = penalties.state_of(given) | {"base_revision": penalties.version(given)}
    form, conflict = CorrectionForm(posted(request), initial=initial), None
    try:
        if form.is_valid():
            penalties.correct(given, request.user, **form.cleaned_data)
            messages.success(request, _("The penalty was corrected."))
            return redirect("tournaments:penalties", event.code)
    except StaleError as error:
        conflict = conflict_in(form, error)
    context = {
        "event": event,
        "given": given,
        "registration": given.registration,
        "form": form,
        "conflict": conflict,
    }
    return render(request, "tournaments/penalty.html", context, status=409 if conflict else 200)
