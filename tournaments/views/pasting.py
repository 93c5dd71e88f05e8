"""Enrolment, pairings and standings: what is stored, and the form that replaces it."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself, versioned
from foundation.saving.versions import version_of
from tournaments.desk import roster, seating, tables
from tournaments.forms.day import PasteForm
from tournaments.judging.pasting.model import LAST_ROUND, Kind
from tournaments.models import Event, Seat
from tournaments.reporting import open_lists
from tournaments.views.access import number_in, posted, staff_page

_PER_PAGE = 200
_PAGES = {Kind.ENROLMENT: "roll_call", Kind.PAIRINGS: "tables", Kind.STANDINGS: "standings"}


def page_of(event: Event, kind: str, round_: int) -> str:
    path = reverse(f"tournaments:{_PAGES[Kind(kind)]}", args=[event.code])
    return f"{path}?round={round_}" if round_ else path


def _paste_version(event: Event, pk: int) -> str:
    stored = event.pastes.filter(pk=pk).first()
    return stored.version if stored else "removed"


def _seat_version(event: Event, pk: int) -> int | str:
    seat = Seat.objects.filter(pk=pk, paste__event=event).first()
    return (seat.registration_id or 0) if seat else "removed"


def _page_of_paste(event: Event, pk: int) -> str:
    if stored := event.pastes.filter(pk=pk).first():
        return page_of(event, stored.kind, stored.round)
    return reverse("tournaments:desk", args=[event.code])


def _page_of_seat(event: Event, pk: int) -> str:
    seat = Seat.objects.filter(pk=pk).first()
    return _page_of_paste(event, seat.paste_id if seat else 0)


@ordinary
@staff_page
@checks_itself("The preview carries the version of the paste that it would replace.")
def paste(request: HttpRequest, event: Event, kind: Kind) -> HttpResponse:
    """A first send only shows what was understood. The second stores that same text."""
    following = min((tables.current_round(event) or 0) + 1, LAST_ROUND)
    initial = {"round": number_in(request.GET, "round") or following}
    form = PasteForm(kind, posted(request), request.FILES or None, initial=initial)
    context = {"event": event, "form": form, "kind": kind}
    if not form.is_valid():
        return render(
            request, f"tournaments/paste_{kind}.html", context | _stored(request, event, kind)
        )
    round_ = form.cleaned_data.get("round", 0)
    replaces = event.pastes.filter(kind=kind, round=round_).first()
    # The version covers what is replaced and what is public, so that neither changes unseen.
    publishing = kind is Kind.STANDINGS and event.publishing_revision
    shown = version_of(round_, form.reading.seats, replaces and replaces.version, publishing)
    is_repeat = "store" in request.POST and replaces and seating.holds(replaces, form.reading)
    if is_repeat or request.POST.get("store") == shown:
        with open_lists.guarding(event, kind, request.user):
            is_stored = is_repeat or seating.replace(
                replaces, event, kind, round_, form.reading, request.user
            )
        if not is_stored:
            # A colleague has just pasted, so the preview is shown again.
            return paste(request, code=event.code, kind=kind)
        messages.success(request, _("Stored. To change it, paste again."))
        return redirect(page_of(event, kind, round_))
    seats = seating.preview(event, kind, form.reading)
    context |= {
        "shown": shown,
        "open_lists": kind is Kind.STANDINGS and open_lists.change_by(event, seats, request.user),
        "reading": form.reading,
        "round": round_,
        "seats": seats,
        "tables": tables.as_tables(seats),
        "unmatched": seating.unmatched(event, seats),
        "replaces": replaces,
    }
    return render(request, "tournaments/paste_preview.html", context)


def _stored(request: HttpRequest, event: Event, kind: Kind) -> dict[str, Any]:
    if kind is Kind.PAIRINGS or not (stored := seating.current(event, kind)):
        return {}
    alone = list(stored.seats.filter(registration=None))
    taken = set(stored.seats.values_list("registration", flat=True)) if alone else set()
    return {
        "stored": stored,
        "page": Paginator(stored.seats.all(), _PER_PAGE).get_page(request.GET.get("page")),
        "unmatched": seating.unmatched(event, alone, taken),
        "others": roster.in_name_order(event).exclude(seats__paste=stored),
    }


@ordinary
@staff_page
@require_POST
@versioned(_paste_version, back=_page_of_paste)
def remove(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    if stored := event.pastes.filter(pk=pk).first():
        with open_lists.guarding(event, stored.kind, request.user):
            stored.delete()
        return redirect(page_of(event, stored.kind, 0))
    return redirect("tournaments:desk", event.code)


@ordinary
@staff_page
@versioned(_seat_version, back=_page_of_seat)
def choose(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    """A judge says whose list belongs to a pasted name."""
    seat = Seat.objects.filter(pk=pk, paste__event=event).first()
    if seat is None:
        messages.warning(request, _("Someone has pasted this again. Look for the name once more."))
        return redirect("tournaments:desk", event.code)
    if request.method == "POST":
        chosen = number_in(request.POST, "registration")
        found = get_object_or_404(event.registrations.active(), pk=chosen) if chosen else None
        with open_lists.guarding(event, seat.paste.kind, request.user):
            seating.choose(seat, found)
        return redirect(page_of(event, seat.paste.kind, seat.paste.round))
    players = roster.in_name_order(event).only("player", "player_id", "event")
    context = {"event": event, "seat": seat, "free": players.exclude(seats__paste=seat.paste)}
    return render(request, "tournaments/choose.html", context)
