"""Reads the pictures of an event's staff, which go first in the queue. Nothing is stored."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from msgspec import Meta, json

from cards.decklists.model import Zone
from cards.views.pictures import answer_editor, answer_script, as_json, read_sent, reads_pictures
from tournaments.judging.photos import Listed, surely_seen
from tournaments.models import Event
from tournaments.registrations.verdicts import EventChecker
from tournaments.views.access import staff_page

_lists = json.Decoder(Annotated[list[Listed], Meta(max_length=2_000)])


@reads_pictures
@staff_page
@never_cache
@require_POST
def paper_list(request: HttpRequest, event: Event) -> HttpResponse:
    return answer_editor(request, staff=True)


@reads_pictures
@staff_page
@never_cache
@require_POST
def deck_check(request: HttpRequest, event: Event) -> HttpResponse:
    """The phone sends the list along, since its check may not have reached the site yet."""
    try:
        listed = _lists.decode(request.POST.get("listed", ""))
        extras = _lists.decode(request.POST.get("extras", "[]"))
    except ValueError as error:
        return JsonResponse({"error": str(error)}, status=400)
    pile = Zone.SIDEBOARD if request.POST.get("pile") == Zone.SIDEBOARD else Zone.MAIN

    def read() -> dict[str, Any]:
        expected = "\n".join(f"{copies} {name}" for _zone, name, copies in listed)
        reading = read_sent(
            request, lambda: EventChecker(event).rules, expected=expected, staff=True
        )
        pool = EventChecker(event).rules.pool
        # An extra card that was added without a connection has the name that was typed.
        typed = {name: card.name for _zone, name, _n in extras if (card := pool.get(name))}
        return as_json(reading) | {"seen": surely_seen(reading.lines, listed, pile), "typed": typed}

    return answer_script(read)
