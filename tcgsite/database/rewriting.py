"""Rewrites SQLite's file after personal data was deleted.

SQLite overwrites a deleted row, but a page that it once rearranged can still hold a copy. Only
`VACUUM` removes those, and writers have to wait for it. So it runs when nobody is writing.
"""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from foundation.models import PendingErasure
from tcgsite.database.checkpoints import checkpoint, seconds_since_last_write
from tcgsite.database.locks import exclusively

QUIET_SECONDS = 30
# The docs promise an hour. The rest of it is for a backup that may be reading the old pages.
LONGEST_DELAY = timedelta(minutes=45)


def rewrite_if_due(*, at_once: bool = False) -> None:
    """One rewrite serves all the erasures that are waiting."""
    if not PendingErasure.objects.exists():
        return
    with exclusively("rewrite"):
        waiting = PendingErasure.objects.filter(is_rewritten=False).order_by("pk")
        first, last = waiting.first(), waiting.last()
        if first and last and (at_once or _is_due(first)):
            with connection.cursor() as cursor:
                cursor.execute("VACUUM")
            waiting.filter(pk__lte=last.pk).update(is_rewritten=True)
        # The old pages stay in the files until the log has been emptied.
        rewritten = PendingErasure.objects.filter(is_rewritten=True)
        if rewritten.exists() and checkpoint():
            rewritten.delete()


def _is_due(erasure: PendingErasure) -> bool:
    is_overdue = timezone.now() - erasure.requested_at >= LONGEST_DELAY
    return is_overdue or seconds_since_last_write() >= QUIET_SECONDS
