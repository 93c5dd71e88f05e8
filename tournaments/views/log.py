"""How entries reach the log: from a phone's script, or from a form without one."""

import secrets
from collections.abc import Iterable
from functools import wraps
from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_http_methods

from foundation.requests.policy import Allowance, Lane, Policy
from foundation.saving.declaring import checks_itself
from tournaments.desk import log
from tournaments.events import tokens
from tournaments.forms.desk import EntryFields
from tournaments.judging.history import History
from tournaments.models import Event, Player
from tournaments.offline import records, results, uploads
from tournaments.views.access import View, number_in, staff_page

adds_entries = checks_itself(
    "Each entry has its own ID and says what its judge had seen, and none overwrites another."
)


def for_phones(view: View) -> View:
    """A refusal makes a phone erase the event, so a proxy's error page must not pass for one."""
    guarded = staff_page(view)

    @wraps(view)
    def answering(request: HttpRequest, code: str) -> HttpResponse:
        try:
            response = guarded(request, code)
        except (Http404, PermissionDenied) as error:
            status = 404 if isinstance(error, Http404) else 403
            response = JsonResponse({"erase": True}, status=status)
        add_never_cache_headers(response)
        return response

    return answering


@Policy(Lane.PAGES, allowance=Allowance.OWN)
@for_phones
@require_http_methods(["GET", "POST"])
@adds_entries
def entries(request: HttpRequest, event: Event) -> HttpResponse:
    """Stores what a POST carries, and answers with the work of the players concerned.

    A page names the `player` and the `subject` that it shows, and gets those too.
    """
    try:
        batch = uploads.read(request.body) if request.method == "POST" else []
    except ValueError as error:
        return JsonResponse({"detail": str(error)}, status=400)
    touched, refused = uploads.store(event, request.user, batch)
    shown = number_in(request.GET, "player")
    ids = [each.pk for each in touched] + [shown or 0]
    found = {each.pk: each for each in event.players.filter(pk__in=ids).select_related("same_as")}
    concerned = found | {each.main.pk: each.main for each in found.values()}
    answer = records.news(event, request.user) | {
        "refused": refused,
        "work": records.work(event, list(concerned.values())),
    }
    if shown in found and (subject := request.GET.get("subject")):
        main = found[shown].main
        answer["result"] = results.as_json(event, main, log.history_of(main), subject)
    return JsonResponse(answer, json_dumps_params={"ensure_ascii": False})


def form_key(request: HttpRequest) -> tuple[str, int | None]:
    """The key of a form's entries, which is the same for a second send, and what its page saw."""
    fields = EntryFields(request.POST)
    if not fields.is_valid():
        raise BadRequest
    sent = sorted(each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken")
    key = tokens.hashed(request.get_full_path(), str(request.user.pk), ascii(sent))[:32]
    is_marked = fields.cleaned_data["entry"]
    return key if is_marked else secrets.token_hex(16), fields.cleaned_data["seen"]


def page_context(
    request: HttpRequest, player: Player, history: History, sections: Iterable[str], **shown: Any
) -> dict[str, Any]:
    """What a page needs in order to make entries, with scripts and without."""
    event = player.event
    data = records.news(event, request.user) | shown
    data["facts"] = records.facts(event, request.user, sections)
    data["work"] = records.work(event, [player])
    if "subject" in shown:
        data["result"] = results.as_json(event, player, history, shown["subject"])
    return {
        "event": event,
        "player": player,
        "entry_fields": EntryFields.showing(history),
        "desk_data": data,
    }
