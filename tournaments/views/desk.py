"""The judge's desk: the roster and the downloads."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST

from cards import wording
from cards.legality.problems import Kind
from cards.legality.report import Report
from foundation.requests.policy import Lane, Policy, ordinary
from foundation.saving.declaring import unversioned
from tournaments.desk import roster
from tournaments.events import crowding
from tournaments.events.schedule import deadline_warning
from tournaments.models import Event
from tournaments.registrations.verdicts import recheck
from tournaments.reporting import exports, long_exports
from tournaments.views.access import staff_page

_PER_PAGE = 50
_FILTERS = {
    "all": pgettext_lazy("roster", "All"),
    "illegal": pgettext_lazy("roster", "Illegal"),
    "unverified": pgettext_lazy("roster", "Unverified"),
    "legal": pgettext_lazy("roster", "Legal"),
    "changed": pgettext_lazy("roster", "Verdict changed"),
    "namesakes": pgettext_lazy("roster", "Same name"),
    "same_id": pgettext_lazy("roster", "Same ID"),
    "not_enrolled": pgettext_lazy("roster", "Not enrolled"),
    "checked": pgettext_lazy("roster", "Checked"),
    "withdrawn": pgettext_lazy("roster", "Withdrawn"),
}
_ALWAYS_SHOWN = {"all", "illegal", "unverified", "legal"}


@ordinary
@staff_page
def desk(request: HttpRequest, event: Event) -> HttpResponse:
    checker = recheck(event)
    text = request.GET.get("q", "").replace("\0", "")[:100]
    show = show if (show := request.GET.get("show", "")) in _FILTERS else "all"
    counts = roster.counts(event)
    page = Paginator(roster.search(event, text, show), _PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "event": event,
        "q": text,
        "show": show,
        "counts": counts,
        "missing": roster.missing(event),
        "unlisted": roster.unlisted(event, text),
        "filters": [
            (key, label, counts[key])
            for key, label in _FILTERS.items()
            if counts[key] or key in _ALWAYS_SHOWN
        ],
        "rules": checker.rules,
        "data_age": checker.data_age,
        "is_refusing": crowding.is_refusing(event),
        "deadline_warning": deadline_warning(event),
        "page": page,
        "rows": [
            (entry, _worst_fault(entry)) for entry in roster.entries(event, page, lists=False)
        ],
    }
    return render(request, "tournaments/desk.html", context)


def _worst_fault(entry: roster.Entry) -> str:
    if not entry.registration.fault_count:
        return ""
    report = Report.from_stored(entry.registration.headline or {})
    worst = report.faults[0]
    # The notice above the roster says this once for all the lists.
    if worst.code == Kind.BANS_NOT_KNOWN.code and entry.registration.fault_count == 1:
        return ""
    return wording.message(worst, report)


@Policy(Lane.EXPORTS)
@staff_page
def spreadsheet(request: HttpRequest, event: Event) -> HttpResponse:
    return exports.spreadsheet(event, long_exports.all_lists(request, event))


@Policy(Lane.EXPORTS)
@staff_page
def workbook(request: HttpRequest, event: Event) -> HttpResponse:
    return exports.workbook(event, long_exports.all_lists(request, event))


@ordinary
@staff_page
def export_progress(request: HttpRequest, event: Event) -> HttpResponse:
    return JsonResponse({"percent": long_exports.percent_done(request, event)})


@ordinary
@staff_page
@require_POST
@unversioned("Lifting the limits again only makes them last longer.")
def lift_limits(request: HttpRequest, event: Event) -> HttpResponse:
    crowding.lift(event)
    messages.success(request, _("The limits are lifted for this event for twelve hours."))
    return redirect("tournaments:desk", event.code)


@Policy(Lane.EXPORTS)
@staff_page
def sheets(request: HttpRequest, event: Event) -> HttpResponse:
    return exports.sheets(event, long_exports.all_lists(request, event), request.GET.get("paper"))


@ordinary
@staff_page
def player_sheet(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    return exports.sheets(event, [registration], request.GET.get("paper"))
