"""Reads a picture for the editor or the search box. It proposes, and stores nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST
from msgspec import json

from cards.checking import Checker, CheckError
from cards.editing.line_edits import NotEditableError
from cards.editing.pictures import ReadLine, with_lines
from cards.legality.formats import FORMATS
from cards.legality.pool.card import Game
from cards.legality.rulebook import FormatDay
from cards.picture_reading import BusyError, notice_text, place_in_queue, read_picture
from cards.pictures.model import Line, Reading
from foundation.requests.policy import Allowance, Lane, Policy

reads_pictures = Policy(Lane.PICTURES, allowance=Allowance.OWN, stores=False)
_quick = Policy(Lane.REPORTS, allowance=Allowance.OWN, stores=False)


def read_sent(
    request: HttpRequest,
    rules_now: Callable[[], FormatDay],
    *,
    expected: str = "",
    staff: bool = False,
) -> Reading:
    """Read the picture that a request carries, or raise `CheckError`."""
    if (file := request.FILES.get("file")) is None:
        raise CheckError(_("Choose a picture first."), "required", "file")
    ticket = request.POST.get("ticket", "")
    return read_picture(file, rules_now, expected=expected, staff=staff, ticket=ticket)


def as_json(reading: Reading) -> dict[str, Any]:
    """Return what `static/js/pictures/picker.js` shows of any reading."""
    rows = reading.text.split("\n")
    lines = [
        {
            "zone": line.zone,
            "name": line.name,
            "quantity": line.quantity,
            "sure": line.sure,
            "number": line.number,
            "text": rows[line.number - 1],
            "boxes": line.boxes,
        }
        for line in reading.lines
    ]
    return {"text": reading.text, "lines": lines, "notice": notice_text(reading)}


def answer_script(work: Callable[[], dict[str, Any]]) -> JsonResponse:
    try:
        return JsonResponse(work())
    except CheckError as error:
        is_busy = isinstance(error, BusyError)
        return JsonResponse({"error": error.message}, status=429 if is_busy else 400)


# A list must not be lost to an expired token.
@reads_pictures
@csrf_exempt
@never_cache
@require_POST
def read_list(request: HttpRequest) -> HttpResponse:
    return answer_editor(request)


def answer_editor(request: HttpRequest, *, staff: bool = False) -> HttpResponse:
    """Answer the editor's script, or show the list on a page that leads back to its form."""
    rules_now = partial(_rules, request)
    if not request.accepts("text/html"):
        return answer_script(lambda: as_json(read_sent(request, rules_now, staff=staff)))
    typed, back = request.POST.get("decklist", ""), request.POST.get("picture_for", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    context: dict[str, Any] = {
        "text": typed,
        "back": back if is_ours else reverse("cards:validator"),
        # The form's own token goes back with it, so another site gains none through this page.
        "fields": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in ("decklist", "picture_for")
        ],
    }
    try:
        reading = read_sent(request, rules_now, staff=staff)
        context |= {"reading": as_json(reading), "is_added": bool(typed.strip() and reading.lines)}
        if context["is_added"]:
            lines = [ReadLine(x.zone, x.name, x.quantity, x.sure) for x in reading.lines]
            context["text"], _doubtful = _added(typed, lines, rules_now())
        elif reading.lines:
            context["text"] = reading.text
    except CheckError as error:
        context |= {"error": error.message, "is_added": False}
    return render(request, "cards/pictures/list.html", context)


@_quick
@csrf_exempt
@require_POST
def add_lines(request: HttpRequest) -> HttpResponse:
    """Add a picture's lines to the editor's text. Reading is slow, so this is a second request."""
    try:
        lines = json.decode(request.POST.get("lines", ""), type=list[ReadLine])
    except ValueError as error:
        return JsonResponse({"error": str(error)}, status=400)

    def add() -> dict[str, Any]:
        text, doubtful = _added(request.POST.get("decklist", ""), lines, _rules(request))
        return {"text": text, "doubtful": doubtful}

    return answer_script(add)


@reads_pictures
@csrf_exempt
@never_cache
@require_POST
def read_card(request: HttpRequest) -> HttpResponse:
    """Lead to the one card that was surely seen. Any other reading is left for the reader."""
    game = next((each for each in Game if each == request.POST.get("game")), Game.MAGIC)
    own = next(key for key, each in FORMATS.items() if each.game is game)

    def rules_now() -> FormatDay:
        return Checker().rules("vintage" if game is Game.MAGIC else own)

    def link(line: Line) -> dict[str, str]:
        url = reverse("cards:card", args=[game, line.name])
        return {"name": line.name, "url": f"{url}?lang={get_language()}"}

    def find() -> dict[str, Any]:
        reading, pool = read_sent(request, rules_now), rules_now().pool
        named = {line.name: line for line in reading.lines if pool.get(line.name)}
        links = [link(line) for line in named.values()]
        is_sure = len(named) == 1 and any(line.sure_quantity for line in named.values())
        return as_json(reading) | {"cards": links, "url": links[0]["url"] if is_sure else ""}

    if not request.accepts("text/html"):
        return answer_script(find)
    try:
        found = find()
    except CheckError as error:
        found = {"error": error.message}
    if found.get("url"):
        return redirect(found["url"])
    return render(request, "cards/pictures/card.html", found)


@_quick
@never_cache
@require_GET
def place(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"ahead": place_in_queue(request.GET.get("ticket", ""))})


def _rules(request: HttpRequest) -> FormatDay:
    return Checker().rules(request.POST.get("format") or request.GET.get("format", ""))


def _added(text: str, lines: list[ReadLine], rules: FormatDay) -> tuple[str, list[int]]:
    try:
        return with_lines(text, lines, rules)
    except NotEditableError as error:
        message = _("The picture's cards cannot be added to this text, which stays as it was.")
        raise CheckError(message, "not_editable") from error
