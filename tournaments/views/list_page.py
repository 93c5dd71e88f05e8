"""What every page with a list form does: offer stored decks, preview, send, and keep the text."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.checking import CheckError
from cards.models import Deck
from tournaments.forms.lists import ListForm
from tournaments.models import Event, Revision
from tournaments.registrations.registering import RefusedError, Submission
from tournaments.registrations.verdicts import EventChecker


def list_page(
    request: HttpRequest,
    event: Event,
    template: str,
    context: dict[str, Any],
    send: Callable[[ListForm], HttpResponse],
    *,
    form_class: type[ListForm] = ListForm,
    start_from: Revision | None = None,
) -> HttpResponse:
    decks = Deck.objects.filter(owner=request.user.pk) if request.user.is_authenticated else None
    previewing = "preview" in request.POST
    if request.method == "POST":
        form = form_class(request.POST, request.FILES)
        if previewing:
            for name, field in form.fields.items():
                field.required = name == "decklist"
    else:
        initial = asdict(Submission.of(start_from)) if start_from else {}
        picked = request.GET.get("deck", "")
        if decks is not None and picked.isdecimal() and len(picked) < 19:
            initial |= decks.filter(pk=int(picked)).values("decklist").first() or {}
        form = form_class(initial=initial)

    status, preview = 200, None
    try:
        if form.is_valid() and not previewing:
            return send(form)
    except CheckError as error:
        form.add_error("decklist", error.message)
    except RefusedError as error:
        form.add_error(None, error.message)
        status = 409
    if "decklist" not in form.errors and (text := form["decklist"].value()):
        try:
            preview = EventChecker(event).check(text)
        except CheckError as error:
            if form.is_bound:
                form.add_error("decklist", error.message)
    context = context | {
        "event": event,
        "form": form,
        "preview": preview,
        "decks": decks.defer("decklist") if decks is not None else (),
    }
    return render(request, template, context, status=status)
