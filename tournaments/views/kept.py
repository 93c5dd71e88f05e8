"""The desk without a connection: keeping an event, the page that shows it, and what it sends."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from foundation.requests.policy import ordinary
from tournaments import labels
from tournaments.desk.tally_sheet import CARD_LANGUAGES
from tournaments.forms.desk import LONGEST_NOTE
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import LAST_ROUND
from tournaments.judging.tally import EXTRA_MINUTES
from tournaments.models import Event
from tournaments.offline import arrivals, pack
from tournaments.offline.forms import KeptPenaltyForm, StartForm
from tournaments.views.access import staff_page
from tournaments.views.checks import save_tally


@ordinary
@require_safe
def shell(request: HttpRequest) -> HttpResponse:
    """The same for everyone. Its script fills it from what the device keeps."""
    context = {
        "orders": labels.ORDERS,
        "languages": CARD_LANGUAGES,
        "penalties": labels.PENALTIES,
        "infractions": {section: labels.infraction_name(section) for section in INFRACTIONS},
        "verdicts": ("legal", "illegal", "unverified"),
        "longest_note": LONGEST_NOTE,
        "last_round": LAST_ROUND,
        "extra_minutes": EXTRA_MINUTES,
    }
    return render(request, "tournaments/kept/shell.html", context)


@ordinary
@staff_page
@require_safe
@ensure_csrf_cookie
def keep(request: HttpRequest, event: Event) -> HttpResponse:
    return render(request, "tournaments/kept/keep.html", {"event": event, "days": pack.DAYS_KEPT})


@ordinary
@never_cache
def contents(request: HttpRequest, code: str) -> HttpResponse:
    """A refusal makes the phone erase the event, so a proxy's error page must not pass for one."""
    try:
        return _contents(request, code)
    except (Http404, PermissionDenied) as error:
        return JsonResponse({"erase": True}, status=404 if isinstance(error, Http404) else 403)


@staff_page
@require_safe
@gzip_page
def _contents(request: HttpRequest, event: Event) -> HttpResponse:
    """204 if the phone has this version, or with `have=any` only asks whether it may keep it."""
    if (have := request.GET.get("have")) and (have == "any" or have == pack.version(event)):
        return HttpResponse(status=204)
    return JsonResponse(pack.build(event), json_dumps_params={"ensure_ascii": False})


@ordinary
@staff_page
@require_POST
def check(request: HttpRequest, event: Event, pk: int, key: str) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    try:
        found = arrivals.check_for(registration, request.user, key, StartForm(request.POST).start)
    except arrivals.NeverStartedError:
        return _refusal(_("The site does not know which list this check is of. Start it again."))
    return save_tally(request, found, list(arrivals.notes_on_check(found)))


@ordinary
@staff_page
@require_POST
def penalty(request: HttpRequest, event: Event, pk: int, key: str) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    form = KeptPenaltyForm(request.POST)
    if not form.is_valid():
        return _refusal(" ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))
    sent = form.cleaned_data
    ruling = {name: sent[name] for name in ("infraction", "round", "penalty", "note")}
    known, at = sent["last_known"] or 0, sent["given_ago"]
    given = arrivals.penalty_for(registration, request.user, key, known, **ruling, at=at)
    notes = arrivals.notes_on_penalty(given, known, sent["advice_shown"])
    answer = {"stored": True, "id": given.pk, "url": given.get_absolute_url(), "notes": list(notes)}
    return JsonResponse(answer)


def _refusal(fault: str) -> HttpResponse:
    return JsonResponse({"stored": False, "fault": fault}, status=409)
