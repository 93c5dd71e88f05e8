"""What every page with a list form does: offer stored decks, preview, send, and keep the text."""

import secrets
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from cards.checking import CheckError
from cards.legality.report import Report
from cards.models import Deck
from foundation.saving.versions import StaleError, conflict_in
from tournaments.events import tokens
from tournaments.forms.lists import ListForm
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import teams
from tournaments.registrations.registering import RefusedError, Submission
from tournaments.registrations.retries import FormSend
from tournaments.registrations.verdicts import EventChecker

_OPENED_COOKIE = "registration-opened"
_DECKS_ON_BUTTONS = 4


def list_page(
    request: HttpRequest,
    event: Event,
    template: str,
    context: dict[str, Any],
    send: Callable[[ListForm, FormSend | None], HttpResponse],
    *,
    form_class: type[ListForm] = ListForm,
    start_from: Revision | None = None,
) -> HttpResponse:
    previewing = "preview" in request.POST or "use_deck" in request.POST
    form = _form(request, event, form_class, start_from)
    if previewing:
        for name, field in form.fields.items():
            field.required = name == "decklist"
    status, conflict = 200, None
    try:
        if form.is_valid() and not previewing:
            return _as_asked(request, send(form, _form_send(request, form)))
    except CheckError as error:
        form.add_error(error.field, error.message)
    except RefusedError as error:
        form.add_error(None, error.message)
        status = 409
    except StaleError as error:
        status, conflict = 409, conflict_in(form, error)
    user, formats = request.user, (event.format, event.format_key)
    decks = Deck.objects.filter(owner=user.pk).defer("decklist") if user.pk else ()
    context = context | {
        "event": event,
        "form": form,
        "conflict": conflict,
        "previewing": previewing,
        # A page that shows the stored list has its report already.
        "preview": _preview(form, event) if form.is_bound or "report" not in context else None,
        "decks": decks,
        "fitting_decks": [deck for deck in decks if deck.format in formats][:_DECKS_ON_BUTTONS],
    }
    return render(request, template, context, status=status)


def note_opened(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Marks a page that shows a stored registration, whose reader has thus had their answer.

    A form's key ends in this cookie as it was when the form was shown.
    """
    secure = request.is_secure()
    response.set_cookie(
        _OPENED_COOKIE, secrets.token_hex(4), secure=secure, httponly=True, samesite="Lax"
    )
    return response


def _form_send(request: HttpRequest, form: ListForm) -> FormSend | None:
    if not (key := form.cleaned_data["key"]):
        return None
    is_reused = key.partition(".")[2] != request.COOKIES.get(_OPENED_COOKIE, "")
    return FormSend(key, form.cleaned_data["sent_at"] or 0, is_reused)


def _as_asked(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """A script is told where to go. Following a redirect would use up that page's messages."""
    if request.accepts("text/html") or not response.has_header("Location"):
        return response
    answer = JsonResponse({"url": response["Location"]})
    answer.cookies = response.cookies
    return answer


def _form(
    request: HttpRequest, event: Event, form_class: type[ListForm], start_from: Revision | None
) -> ListForm:
    if request.method != "POST":
        stored = asdict(Submission.of(start_from)) if start_from else {}
        version = {"base_revision": start_from.number} if start_from else {}
        if start_from:
            stored["team"] = start_from.registration.team_name
        if (link := request.GET.get("team")) and (team := teams.behind_link(event, link)):
            stored |= {"team": team.name, "team_link": team.code}
        key = f"{tokens.new_token()}.{request.COOKIES.get(_OPENED_COOKIE, '')}"
        deck = _picked_deck(request, request.GET.get("deck", ""))
        return form_class(event, initial=stored | version | deck | {"key": key})
    data = request.POST.copy()
    if "use_deck" in data:
        data.update(_picked_deck(request, data.get("use_deck") or data.get("deck", "")))
        # Staff enter other people's lists, so only a player's own form gets their name.
        if form_class is ListForm and not data.get("player"):
            data.update(_last_name_and_id(request, data.get("player_id", "")))
    return form_class(event, data, request.FILES)


def _picked_deck(request: HttpRequest, picked: str) -> dict[str, str]:
    if not (request.user.is_authenticated and picked.isdecimal() and len(picked) < 19):
        return {}
    deck = Deck.objects.filter(owner=request.user.pk, pk=int(picked)).first()
    return {"decklist": deck.decklist} if deck else {}


def _last_name_and_id(request: HttpRequest, typed_id: str) -> dict[str, str]:
    last = Registration.objects.filter(user=request.user.pk or 0).order_by("pk").last()
    return {"player": last.player, "player_id": typed_id or last.player_id} if last else {}


def _preview(form: ListForm, event: Event) -> Report | None:
    if "decklist" in form.errors or not (text := form["decklist"].value()):
        return None
    try:
        return EventChecker(event).check(
            text, form["pool"].value() or "" if event.takes_pools else ""
        )
    except CheckError as error:
        if form.is_bound:
            form.add_error(error.field, error.message)
        return None
