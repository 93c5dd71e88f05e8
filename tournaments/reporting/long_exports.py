"""Goes through an event's lists for a download, giving way to players and telling how far it is."""

import time
from collections.abc import Iterator

from django.http import HttpRequest

from tournaments.desk import roster
from tournaments.events import tokens
from tournaments.models import Event, ExportProgress, Registration

# Where `serve` puts a function that waits a moment while any list is being sent.
GIVE_WAY = "deckwarden.give_way"
_SECONDS_BETWEEN_REPORTS = 1


def all_lists(request: HttpRequest, event: Event) -> Iterator[Registration]:
    """In name order, with their lists. The query's `job` names the progress."""
    registrations = list(roster.in_name_order(event).defer("headline"))
    total, job, reported = len(registrations), _job(request), time.monotonic()
    give_way = request.META.get(GIVE_WAY, lambda: None)
    # Each is let go once it is written, and its list with it.
    registrations.reverse()
    try:
        for done, each in enumerate(roster.with_lists(registrations.pop() for _ in range(total))):
            give_way()
            if "job" in request.GET and time.monotonic() - reported >= _SECONDS_BETWEEN_REPORTS:
                ExportProgress(job=job, event=event, percent=100 * done // total).save()
                reported = time.monotonic()
            yield each
    finally:
        ExportProgress.objects.filter(job=job).delete()


def percent_done(request: HttpRequest, event: Event) -> int:
    rows = ExportProgress.objects.filter(job=_job(request), event=event)
    return rows.values_list("percent", flat=True).first() or 0


def _job(request: HttpRequest) -> str:
    return tokens.hashed(request.GET.get("job", ""))
