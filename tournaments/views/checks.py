"""Deck checks: the log, the tally and the outcome."""

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cards.wording.cards import language_tag
from tournaments.desk import deck_checks, guidance, tally_sheet
from tournaments.desk.labels import ORDERS
from tournaments.forms.desk import LONGEST_NOTE, OutcomeForm, TallyForm
from tournaments.judging.piles import Order
from tournaments.judging.policy import Outcome
from tournaments.judging.tally import EXTRA_MINUTES
from tournaments.models import DeckCheck, Event
from tournaments.views.access import posted, staff_page

_PER_PAGE = 50
_KEPT_NOTE = "tournaments.note"


@staff_page
def log(request: HttpRequest, event: Event) -> HttpResponse:
    checks = DeckCheck.objects.filter(registration__event=event)
    pages = Paginator(checks.select_related("judge", "registration"), _PER_PAGE)
    context = {
        "event": event,
        "progress": deck_checks.progress(event),
        "page": pages.get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/checks.html", context)


@staff_page
@require_POST
def pick(request: HttpRequest, event: Event) -> HttpResponse:
    """Leads to the player, not into a check: the clock starts once the judge has the deck."""
    if registration := deck_checks.pick_unchecked(event):
        messages.info(request, _("Picked at random from the players who have had no deck check."))
        return redirect(registration)
    messages.info(request, _("No unchecked player is left."))
    return redirect("tournaments:checks", event.code)


@staff_page
@require_POST
def start(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    return redirect(deck_checks.start(get_object_or_404(event.registrations, pk=pk), request.user))


# The Back button must not show an older tally to count on from.
@staff_page
@never_cache
def check(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    found = _find(event, pk)
    if found.finished_at:
        return _result(request, event, found)
    if request.method == "POST":
        return _refuse_outcome(request, found)
    return _counting(request, event, found)


@staff_page
@require_POST
def tally(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    """Takes the whole form from a page without scripts, or only what changed from one with."""
    found = _find(event, pk)
    form = TallyForm(request.POST, found)
    fault = None
    if not form.is_valid():
        # The rest of the tally is still worth keeping.
        deck_checks.count(found, form.counts, form.extras)
        fault = _("A count is not a whole number from 0 up, or a note is too long.")
    elif not deck_checks.count(found, form.counts, form.extras, form.finished):
        fault = _("This check has been finished, so the tally was not changed.")
    if not request.accepts("text/html"):
        answer = {"fault": fault, "fields": TallyForm.fields_of(_find(event, pk))}
        return JsonResponse(answer, status=409 if fault else 200)
    if fault:
        messages.error(request, fault)
    _remember_view(request, request.POST)
    return redirect(found)


@staff_page
@require_POST
def resume(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    found = _find(event, pk)
    deck_checks.resume(found)
    return redirect(found)


@staff_page
@require_POST
def discard(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    found = _find(event, pk)
    deck_checks.discard(found)
    return redirect(found.registration)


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
        "outcome": found.outcome or (Outcome.NO_PROBLEM if clean else ""),
        "penalty": found.penalty,
        "note": found.note or request.session.get(f"{_KEPT_NOTE}.{found.pk}", ""),
    }
    form = OutcomeForm(posted(request), initial=initial)
    if form.is_valid():
        if not deck_checks.record_outcome(found, request.user, **form.cleaned_data):
            return _refuse_outcome(request, found)
        request.session.pop(f"{_KEPT_NOTE}.{found.pk}", None)
        messages.success(request, _("The outcome was recorded."))
        return redirect("tournaments:checks", event.code)
    context = {
        "event": event,
        "check": found,
        "registration": found.registration,
        "findings": findings,
        "verdict": verdict,
        "guidance": guidance.guidance_for(event, verdict, findings),
        "has_policy": guidance.covers(event),
        "form": form,
    }
    return render(request, "tournaments/check_result.html", context)


def _refuse_outcome(request: HttpRequest, found: DeckCheck) -> HttpResponse:
    """Keeps the notes but not the ruling, which was made on a tally that may now change."""
    request.session[f"{_KEPT_NOTE}.{found.pk}"] = request.POST.get("note", "")[:LONGEST_NOTE]
    messages.error(
        request,
        _(
            "The outcome was not recorded, because a judge has gone back to counting. "
            "Finish the check and record it again; your notes are kept."
        ),
    )
    return redirect(found)
