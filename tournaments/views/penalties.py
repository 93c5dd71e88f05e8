"""The penalty log, and giving or correcting a penalty."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from foundation.requests.policy import ordinary
from tournaments.desk import penalties, players, tables
from tournaments.desk.log import RefusedError, add_now, history_of
from tournaments.forms.desk import CorrectionForm, PenaltyForm
from tournaments.judging.infractions import INFRACTIONS
from tournaments.labels import infraction_name, infractions_by_chapter
from tournaments.models import Event, Player
from tournaments.offline import records, results
from tournaments.reporting import exports
from tournaments.views.access import number_in, posted, staff_page
from tournaments.views.log import adds_entries, form_key, page_context

_PER_PAGE = 50


@ordinary
@staff_page
def log(request: HttpRequest, event: Event) -> HttpResponse:
    page = Paginator(penalties.given_at(event), _PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "tournaments/penalties.html", {"event": event, "page": page})


@ordinary
@staff_page
def spreadsheet(request: HttpRequest, event: Event, extension: str) -> HttpResponse:
    return exports.penalty_log(event, extension)


@ordinary
@staff_page
@never_cache
@adds_entries
def give_listed(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    return _give(request, event, players.of(get_object_or_404(event.registrations, pk=pk)))


@ordinary
@staff_page
@never_cache
@adds_entries
def give_unlisted(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    players.catch_up(event)
    return _give(request, event, get_object_or_404(event.players, pk=pk).main)


def _give(request: HttpRequest, event: Event, player: Player) -> HttpResponse:
    """Without an infraction in the address, the page lists them."""
    earlier = {"penalties": player.penalties.select_related("judge")}
    if (section := request.GET.get("infraction", "")) not in INFRACTIONS:
        listing = {"event": event, "player": player, "infractions": infractions_by_chapter()}
        return render(request, "tournaments/infractions.html", listing | earlier)
    history, done = history_of(player), reverse("tournaments:penalties", args=[event.code])
    advised, round_ = history.advice(section, timezone.now()), tables.current_round(event)
    form = PenaltyForm(posted(request), initial={"penalty": advised.penalty, "round": round_})
    if form.is_valid():
        key, seen = form_key(request)
        sent = form.cleaned_data
        # The judge left the round as the page had it, and a later one may have begun since.
        if "shown_round" in request.POST and sent["round"] == number_in(
            request.POST, "shown_round"
        ):
            sent["round"] = round_
        try:
            penalties.record(player, request.user, section, key=key, seen=seen, **sent)
            messages.success(request, _("The penalty was recorded."))
            return redirect(done)
        except RefusedError as error:
            form.add_error(None, str(error))
    context = page_context(request, player, history, [section], infraction=section, next=done)
    context |= earlier | {
        "penalty_form": form,
        "round": round_,
        "name": infraction_name(section),
        "advice": records.advice_panel(event, section, advised),
    }
    return render(request, "tournaments/give_penalty.html", context)


@ordinary
@staff_page
@never_cache
@adds_entries
def correct(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    given = get_object_or_404(penalties.given_at(event), pk=pk)
    history, done = history_of(given.player), reverse("tournaments:penalties", args=[event.code])
    initial = {name: getattr(given, name) for name in CorrectionForm.base_fields}
    form = CorrectionForm(posted(request), initial=initial)
    if form.is_valid():
        key, seen = form_key(request)
        about = {"subject": given.key, "round_": form.cleaned_data["round"]}
        try:
            add_now(given.player, request.user, [form.action], key=key, seen=seen, **about)
            messages.success(request, _("The penalty was corrected."))
            return redirect(done)
        except RefusedError as error:
            form.add_error(None, str(error))
    context = page_context(request, given.player, history, [], subject=given.key, next=done)
    context |= results.of_penalty(given, history) | {"correction_form": form}
    return render(request, "tournaments/penalty.html", context)
