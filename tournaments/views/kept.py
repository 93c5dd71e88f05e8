"""The desk without a connection: keeping an event, and the page that shows it."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from foundation.requests.policy import Allowance, Lane, Policy, ordinary
from tournaments.forms.desk import CorrectionForm, OutcomeForm, PenaltyForm
from tournaments.labels import OUTCOMES, PENALTIES, infractions_by_chapter
from tournaments.models import Event
from tournaments.offline import pack, records
from tournaments.views.access import staff_page
from tournaments.views.checks import VIEW_CHOICES
from tournaments.views.log import for_phones

_MOST_CARDS = 100


@ordinary
@require_safe
def shell(request: HttpRequest) -> HttpResponse:
    """This page is the same for everyone. Its script fills it from what the device keeps."""
    context = VIEW_CHOICES | {
        "outcomes": OUTCOMES,
        "penalties": PENALTIES,
        "infractions": infractions_by_chapter(),
        "verdicts": ("legal", "illegal", "unverified"),
        "outcome_form": OutcomeForm(),
        "penalty_form": PenaltyForm(),
        "correction_form": CorrectionForm(),
    }
    return render(request, "tournaments/kept/shell.html", context)


@ordinary
@staff_page
@require_safe
@ensure_csrf_cookie
def keep(request: HttpRequest, event: Event) -> HttpResponse:
    context = {"event": event, "days": records.DAYS_KEPT}
    return render(request, "tournaments/kept/keep.html", context)


# A phone refreshes in the background, so a page that someone is waiting for goes first.
@Policy(Lane.EXPORTS, allowance=Allowance.OWN)
@for_phones
@require_safe
def changes(request: HttpRequest, event: Event) -> HttpResponse:
    cursor, tables = request.GET.get("cursor", ""), request.GET.get("tables", "")
    answer = pack.changes(event, request.user, cursor, tables)
    return _as_json(answer)


@Policy(Lane.EXPORTS, allowance=Allowance.OWN)
@for_phones
@require_safe
def cards(request: HttpRequest, event: Event) -> HttpResponse:
    names = request.GET.getlist("name")[:_MOST_CARDS]
    return _as_json({"cards": records.cards(event, names)})


def _as_json(answer: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(answer, enc_hook=_plain), "application/json")


def _plain(text: object) -> str:
    """The encoder takes neither a lazy translation nor a subclass of `str`, such as safe markup."""
    return f"{text}"[:]
