"""Deck checks: their log, and the page on which one is counted and ruled."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cards.wording.cards import language_tag
from foundation.requests.policy import ordinary
from foundation.saving.declaring import unversioned
from tournaments.desk import deck_checks, players, tables, tally_sheet
from tournaments.desk.log import RefusedError, add_now, history_of
from tournaments.forms.desk import CountForm, OutcomeForm, TallyForm
from tournaments.judging.checks import Check
from tournaments.judging.entries import Action, Discard, Finish, Resume
from tournaments.judging.piles import Order
from tournaments.judging.policy import SECTIONS
from tournaments.labels import ORDERS
from tournaments.models import DeckCheck, Event
from tournaments.offline import records, results
from tournaments.views.access import number_in, staff_page
from tournaments.views.log import adds_entries, form_key, page_context

_PER_PAGE = 50
VIEW_CHOICES: dict[str, Any] = {"orders": ORDERS, "languages": tally_sheet.CARD_LANGUAGES}
_BUTTONS: dict[str, Action] = {"finish": Finish(), "resume": Resume(), "discard": Discard()}


@ordinary
@staff_page
def log(request: HttpRequest, event: Event) -> HttpResponse:
    checks = DeckCheck.objects.filter(registration__event=event).order_by("-started_at", "-pk")
    pages = Paginator(checks.select_related("judge", "ruled_by", "registration"), _PER_PAGE)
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
@unversioned("It stores nothing, and only leads to a player.")
def pick(request: HttpRequest, event: Event) -> HttpResponse:
    """This leads to the player, since the clock must not start before the judge has the deck."""
    if registration := deck_checks.pick_unchecked(event):
        messages.info(request, _("Picked at random from the players who have had no deck check."))
        return redirect(registration)
    messages.info(request, _("No unchecked player is left."))
    return redirect("tournaments:checks", event.code)


@ordinary
@staff_page
@require_POST
@adds_entries
def start(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    round_ = asked if (asked := number_in(request.POST, "round")) in tables.rounds(event) else None
    try:
        return redirect(deck_checks.start(registration, request.user, round_, *form_key(request)))
    except RefusedError as error:
        messages.error(request, str(error))
        return redirect(registration)


# The Back button must not show an older tally to count on from.
@ordinary
@staff_page
@never_cache
@adds_entries
def check(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    checks = DeckCheck.with_discarded.select_related("registration__event", "ruled_by")
    found = get_object_or_404(checks, pk=pk, registration__event=event)
    player = players.of(found.registration)
    history = history_of(player)
    counted, form = history.checks[found.key], None
    if request.method == "POST":
        key, seen = form_key(request)
        if request.POST.get("kind") == "rule":
            form = OutcomeForm(request.POST)
            actions: list[Action] = [form.action] if form.is_valid() else []
        else:
            actions = _counting(request, counted, history.seen if seen is None else seen)
        try:
            add_now(player, request.user, actions, subject=found.key, key=key, seen=seen)
            if form is None:
                return redirect(found.registration if Discard() in actions else found)
            if actions:
                messages.success(request, _("The outcome was recorded."))
                return redirect(_after_ruling(found))
        except RefusedError as error:
            messages.error(request, str(error))
    reader = "" if get_language() == settings.LANGUAGE_CODE else get_language()
    order = request.session.get("tournaments.order", Order.TYPE)
    language = request.session.get("tournaments.names", reader)
    shown = {
        "subject": found.key,
        "cards": records.cards(event, {each.name for each in counted.listed}),
        "next": _after_ruling(found),
    }
    context = page_context(request, player, history, SECTIONS.values(), **shown)
    context |= VIEW_CHOICES | results.of_check(found, history)
    context |= {
        "revision": found.registration.revisions.get(number=found.revision),
        "sheet": tally_sheet.lay_out(event, counted, Order(order), language),
        "order": order,
        "language": language,
        "language_tag": language_tag(language),
        "outcome_form": form or OutcomeForm(initial=context["suggested"]),
    }
    return render(request, "tournaments/check.html", context)


def _counting(request: HttpRequest, counted: Check, seen: int) -> list[Action]:
    """Reads the tally and the buttons around it, as a browser without scripts sends them."""
    # A judge sorts every deck the same way, so the choice lasts for the session.
    for name, choices in ("order", ORDERS), ("names", ["", *tally_sheet.CARD_LANGUAGES]):
        if request.POST.get(name) in choices:
            request.session[f"tournaments.{name}"] = request.POST[name]
    if (settling := CountForm(request.POST)).is_valid():
        return [settling.action]
    known = [each for each in counted.entries if each.number <= seen]
    tally = TallyForm(request.POST, Check(counted.start, known, counted.card_name))
    if not tally.is_valid():
        messages.error(
            request, _("A count is not a whole number from 0 up, or a name is too long.")
        )
        return list(tally.actions())
    button = _BUTTONS.get(request.POST.get("kind", ""))
    return [*tally.actions(), button] if button else list(tally.actions())


def _after_ruling(found: DeckCheck) -> str:
    event = found.registration.event
    if found.round in tables.rounds(event) and found.table is not None:
        return reverse("tournaments:table", args=[event.code, found.round, found.table])
    return reverse("tournaments:checks", args=[event.code])
