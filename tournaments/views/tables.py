"""A round's tables, and one table with its lists and deck checks."""

from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.declaring import unversioned
from tournaments.desk import deck_checks, log, penalties, roster, seating, tables
from tournaments.forms.desk import EntryFields
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event, Seat
from tournaments.registrations.verdicts import EventChecker, recheck
from tournaments.views.access import number_in, staff_page
from tournaments.views.pasting import page_of

_PER_PAGE = 50


@ordinary
@staff_page
def overview(request: HttpRequest, event: Event) -> HttpResponse:
    rounds = tables.rounds(event)
    asked = number_in(request.GET, "round")
    round_ = asked if asked in rounds else max(rounds, default=None)
    if round_ and (number := number_in(request.GET, "table")) is not None:
        return redirect("tournaments:table", event.code, round_, number)
    seats = tables.seats_in(event, round_)
    numbers = seats.order_by(F("number").asc(nulls_last=True)).values_list("number", flat=True)
    page = Paginator(numbers.distinct(), _PER_PAGE).get_page(request.GET.get("page"))
    shown = Q(number__in=list(page)) | Q(number=None) if None in page else Q(number__in=list(page))
    alone = list(seats.filter(registration=None))
    taken = set(seats.values_list("registration", flat=True)) if alone else set()
    context = {
        "event": event,
        "rounds": rounds,
        "round": round_,
        "stored": event.pastes.filter(kind=Kind.PAIRINGS, round=round_ or 0).first(),
        "page": page,
        "tables": tables.as_tables(seats.filter(shown)),
        "unmatched": seating.unmatched(event, alone, taken),
        "checked": tables.players_with_a_check(event),
        "being_checked": tables.players_with_an_open_check(event),
    }
    return render(request, "tournaments/tables.html", context)


@ordinary
@staff_page
@require_POST
@unversioned("It stores nothing, and only leads to a table.")
def draw(request: HttpRequest, event: Event, round: int) -> HttpResponse:
    if round in tables.rounds(event) and (number := tables.draw(event, round)) is not None:
        messages.info(request, _("Drawn at random, preferring players without a deck check."))
        return redirect("tournaments:table", event.code, round, number)
    messages.info(request, _("No table of this round has a list."))
    return redirect("tournaments:tables", event.code)


@ordinary
@staff_page
def table(request: HttpRequest, event: Event, round: int, number: int) -> HttpResponse:
    checker = recheck(event)
    seats = list(tables.seats_in(event, round).filter(number=number).select_related("registration"))
    if not seats:
        messages.warning(request, _("This round has no table %(table)s.") % {"table": number})
        return redirect(page_of(event, Kind.PAIRINGS, round))
    checks = tables.checks_at(event, round, number)
    context = {
        "event": event,
        "round": round,
        "number": number,
        "is_current": round == tables.current_round(event),
        "places": list(_places(event, round, seats, checker)),
        "checks": checks,
        "extension": tables.match_extension(checks) if checks else 0,
    }
    return render(request, "tournaments/table.html", context)


def _places(
    event: Event, round_: int, seats: list[Seat], checker: EventChecker
) -> Iterator[dict[str, Any]]:
    listed = [seat.registration for seat in seats if seat.registration]
    # This also brings the players' records up to date.
    entries = {entry.registration: entry for entry in roster.entries(event, listed)}
    records = {each.registration_id: each for each in event.players.filter(registration__in=listed)}
    histories = log.histories_of(event, list(records.values()))
    for seat in seats:
        if (registration := seat.registration) is None:
            given = penalties.given_at(event).filter(player=seat.record_id)
            yield {"seat": seat, "penalties": given}
        else:
            yield {
                "seat": seat,
                "entry": entries[registration],
                "report": checker.report_now(registration.latest),
                "under_way": deck_checks.under_way(registration, round_).first(),
                "entry_fields": EntryFields.showing(histories[records[registration.pk].pk]),
            }
