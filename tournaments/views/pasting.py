"""Enrolment, pairings and standings: what is stored, and the form that replaces it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.versions import version_of
from tournaments.desk import roster, seating, tables
from tournaments.forms.day import PasteForm
from tournaments.judging.pasting.model import LAST_ROUND, Kind
from tournaments.models import Event, Seat
from tournaments.views.access import number_in, posted, staff_page

_PAGES = {Kind.ENROLMENT: "roll_call", Kind.PAIRINGS: "tables", Kind.STANDINGS: "standings"}


def page_of(event: Event, kind: str, round_: int) -> str:
    path = reverse(f"tournaments:{_PAGES[Kind(kind)]}", args=[event.code])
    return f"{path}?round={round_}" if round_ else path


@ordinary
@staff_page
def paste(request: HttpRequest, event: Event, kind: Kind) -> HttpResponse:
    """A first send only shows what was understood. The second stores that same text."""
    following = min((tables.current_round(event) or 0) + 1, LAST_ROUND)
    initial = {"round": number_in(request.GET, "round") or following}
    form = PasteForm(kind, posted(request), request.FILES or None, initial=initial)
    context = {"event": event, "form": form, "kind": kind}
    if not form.is_valid():
        return render(request, f"tournaments/paste_{kind}.html", context | _stored(event, kind))
    round_ = form.cleaned_data.get("round", 0)
    replaces = event.pastes.filter(kind=kind, round=round_).first()
    # With the paste that it replaces, so that a colleague's newer one is not replaced unseen.
    shown = version_of(round_, form.reading.seats, replaces and replaces.version)
    is_repeat = "store" in request.POST and replaces and seating.holds(replaces, form.reading)
    if is_repeat or request.POST.get("store") == shown:
        if not (
            is_repeat or seating.replace(replaces, event, kind, round_, form.reading, request.user)
        ):
            # Now it shows the colleague's paste.
            return paste(request, code=event.code, kind=kind)
        messages.success(request, _("Stored. To change it, paste again."))
        return redirect(page_of(event, kind, round_))
    seats = seating.preview(event, kind, form.reading)
    context |= {
        "shown": shown,
        "reading": form.reading,
        "round": round_,
        "seats": seats,
        "tables": tables.as_tables(seats),
        "unmatched": seating.unmatched(event, seats),
        "replaces": replaces,
    }
    return render(request, "tournaments/paste_preview.html", context)


def _stored(event: Event, kind: Kind) -> dict[str, Any]:
    if kind is Kind.PAIRINGS or not (stored := seating.current(event, kind)):
        return {}
    seats = list(stored.seats.all())
    return {
        "stored": stored,
        "seats": seats,
        "unmatched": seating.unmatched(event, seats),
        "others": roster.in_name_order(event).exclude(seats__paste=stored),
    }


@ordinary
@staff_page
@require_POST
def remove(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    if stored := event.pastes.filter(pk=pk).first():
        if request.POST.get("seen", stored.version) == stored.version:
            stored.delete()
        else:
            messages.warning(request, _("Someone has pasted this again, so it was not removed."))
        return redirect(page_of(event, stored.kind, 0))
    return redirect("tournaments:desk", event.code)


@ordinary
@staff_page
def choose(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    """Whom a pasted name means."""
    seat = Seat.objects.filter(pk=pk, paste__event=event).first()
    if seat is None:
        messages.warning(request, _("Someone has pasted this again. Look for the name once more."))
        return redirect("tournaments:desk", event.code)
    if request.method == "POST":
        chosen = number_in(request.POST, "registration")
        found = get_object_or_404(event.registrations.active(), pk=chosen) if chosen else None
        seating.choose(seat, found)
        return redirect(page_of(event, seat.paste.kind, seat.paste.round))
    players = roster.in_name_order(event).only("player", "player_id", "event")
    context = {"event": event, "seat": seat, "free": players.exclude(seats__paste=seat.paste)}
    return render(request, "tournaments/choose.html", context)
