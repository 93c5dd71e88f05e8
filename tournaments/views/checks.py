"""Deck checks: the log, the tally and the outcome."""

import json
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cards.wording.cards import language_tag
from foundation.requests.policy import ordinary
from foundation.saving.versions import StaleError, conflict_in
from tournaments.desk import deck_checks, guidance, penalties, tables, tally_sheet
from tournaments.desk.deck_checks import Counted
from tournaments.forms.desk import LONGEST_NOTE, OutcomeForm, TallyForm
from tournaments.judging.piles import Order
from tournaments.judging.policy import Outcome
from tournaments.judging.tally import EXTRA_MINUTES, read_notes
from tournaments.labels import ORDERS
from tournaments.models import DeckCheck, Event
from tournaments.views.access import number_in, posted, staff_page

_PER_PAGE = 50
_KEPT_BESIDE = {
    Counted.TOO_LATE: gettext_lazy(
        "A colleague has finished this check. Your counts are kept beside the result."
    ),
    Counted.CONTRADICTED: gettext_lazy(
        "A colleague counted a card differently. Both counts are kept."
    ),
}


@ordinary
@staff_page
def log(request: HttpRequest, event: Event) -> HttpResponse:
    checks = DeckCheck.objects.filter(registration__event=event)
    pages = Paginator(checks.select_related("judge", "registration"), _PER_PAGE)
    context = {
        "event": event,
        "progress": deck_checks.progress(event),
        "round": tables.current_round(event),
        "page": pages.get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/checks.html", context)


@ordinary
@staff_page
@require_POST
def pick(request: HttpRequest, event: Event) -> HttpResponse:
    """Leads to the player, not into a check: the clock starts once the judge has the deck."""
    if registration := deck_checks.pick_unchecked(event):
        messages.info(request, _("Picked at random from the players who have had no deck check."))
        return redirect(registration)
    messages.info(request, _("No unchecked player is left."))
    return redirect("tournaments:checks", event.code)


@ordinary
@staff_page
@require_POST
def start(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    round_ = asked if (asked := number_in(request.POST, "round")) in tables.rounds(event) else None
    return redirect(deck_checks.start(registration, request.user, round_))


# The Back button must not show an older tally to count on from.
@ordinary
@staff_page
@never_cache
def check(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    found = _find(event, pk)
    if found.finished_at or request.method == "POST":
        return _result(request, event, found)
    return _counting(request, event, found)


@ordinary
@staff_page
@require_POST
def tally(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    """Takes the whole form from a page without scripts, or only what changed from one with."""
    checks = DeckCheck.with_discarded.filter(registration__event=event)
    return save_tally(request, get_object_or_404(checks, pk=pk))


def save_tally(request: HttpRequest, found: DeckCheck, notes: Sequence[str] = ()) -> HttpResponse:
    form = TallyForm(request.POST, found)
    # The rest of a faulty tally is still worth keeping, but it does not finish the check.
    is_valid = form.is_valid()
    finished, seen = form.finished if is_valid else None, form.cleaned_data.get("seen")
    counted = deck_checks.count(found, form.counts, form.extras, finished, seen, request.user.pk)
    fault = str(_KEPT_BESIDE.get(counted, ""))
    if not is_valid:
        fault = _("A count is not a whole number from 0 up, or a note is too long.")
    found = DeckCheck.with_discarded.get(pk=found.pk)
    if not request.accepts("text/html"):
        answer = {
            "fault": fault or None,
            "notes": notes,
            "stored": is_valid,
            "url": found.get_absolute_url(),
            "fields": TallyForm.fields_of(found),
            "extra_cards": _extra_cards(found),
        }
        return JsonResponse(answer, status=409 if fault else 200)
    if found.is_discarded:
        return redirect(found.registration)
    if fault:
        messages.error(request, fault)
    _remember_view(request, request.POST)
    return redirect(found)


@ordinary
@staff_page
@require_POST
def resume(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    found = _find(event, pk)
    deck_checks.resume(found)
    return redirect(found)


@ordinary
@staff_page
@require_POST
def discard(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    found = _find(event, pk)
    deck_checks.discard(found)
    return redirect(found.registration)


@ordinary
@staff_page
@require_POST
def take_over(request: HttpRequest, event: Event, pk: int, late: int) -> HttpResponse:
    found = _find(event, pk)
    if kept := found.late_tallies.filter(pk=late).first():
        deck_checks.take_over(kept)
    return redirect(found)


def _extra_cards(found: DeckCheck) -> dict[str, int]:
    """Each note's text, with the number of cards in it."""
    return {
        text: sum(copies for _name, copies in read_notes(text, found.pool))
        for text in found.extras.values()
    }


def _find(event: Event, pk: int) -> DeckCheck:
    checks = DeckCheck.objects.select_related("registration__event", "judge", "ruled_by")
    return get_object_or_404(checks, pk=pk, registration__event=event)


def _counting(request: HttpRequest, event: Event, found: DeckCheck) -> HttpResponse:
    _remember_view(request, request.GET)
    reader = "" if get_language() == settings.LANGUAGE_CODE else get_language()
    order = request.session.get("tournaments.order", Order.TYPE)
    language = request.session.get("tournaments.names", reader)
    context = {
        "event": event,
        "check": found,
        "registration": found.registration,
        "verdict": deck_checks.verdict_of(found),
        "revision": found.registration.revisions.get(number=found.revision),
        "sheet": tally_sheet.lay_out(found, Order(order), language),
        "orders": ORDERS,
        "order": order,
        "languages": tally_sheet.CARD_LANGUAGES,
        "language": language,
        "language_tag": language_tag(language),
        "seen": json.dumps({name: [value] for name, value in TallyForm.fields_of(found).items()}),
        "longest_note": LONGEST_NOTE,
        "extra_minutes": EXTRA_MINUTES,
    }
    return render(request, "tournaments/check.html", context)


def _remember_view(request: HttpRequest, chosen: QueryDict) -> None:
    """A judge sorts every deck the same way, so the choice lasts for the session."""
    for name, choices in ("order", ORDERS), ("names", ["", *tally_sheet.CARD_LANGUAGES]):
        if chosen.get(name) in choices:
            request.session[f"tournaments.{name}"] = chosen[name]


def _result(request: HttpRequest, event: Event, found: DeckCheck) -> HttpResponse:
    findings, verdict = found.findings, deck_checks.verdict_of(found)
    clean = findings.matches and verdict == "legal"
    initial = {
        "outcome": Outcome.NO_PROBLEM if clean else "",
        **penalties.ruling_so_far(found),
        "base_revision": deck_checks.version(found),
    }
    form = OutcomeForm(posted(request), initial=initial)
    refusal: dict[str, Any] = {}
    try:
        if form.is_valid():
            if deck_checks.record_outcome(found, request.user, **form.cleaned_data):
                messages.success(request, _("The outcome was recorded."))
                if found.round in tables.rounds(event) and found.table is not None:
                    return redirect("tournaments:table", event.code, found.round, found.table)
                return redirect("tournaments:checks", event.code)
            refusal = {"is_being_counted": True}
    except StaleError as error:
        refusal = {"conflict": conflict_in(form, error)}
    context = refusal | {
        "event": event,
        "check": found,
        "registration": found.registration,
        "findings": findings,
        "verdict": verdict,
        "guidance": guidance.guidance_for(event, verdict, findings, found),
        "has_policy": penalties.has_policy(event),
        "extension": tables.match_extension(
            tables.checks_at(event, found.round, found.table) or [found]
        ),
        "penalties": penalties.log(event).filter(registration=found.registration),
        "given_ahead": [] if found.outcome else penalties.given_during(found),
        "form": form,
    }
    return render(request, "tournaments/check_result.html", context, status=409 if refusal else 200)
