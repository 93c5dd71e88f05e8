"""Verdicts under an event's own format, date and house bans, kept current without a job queue.

Each registration carries the stamp of all that its verdict rested on. Whatever shows verdicts
first rechecks the registrations whose stamp is out of date.
"""

from collections import defaultdict

from django.db import transaction
from django.db.models import F
from msgspec.structs import replace

from cards.checking import Checker, CheckError
from cards.legality.report import Report, Verdict
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import tokens

_BATCH = 500


class EventChecker:
    """Checks any number of an event's lists on one look at the cards."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._checker = Checker()
        grounds = self._checker.stamp, event.format, event.date.isoformat(), *event.house_bans
        self.stamp = tokens.hashed(*grounds)[:16]

    def check(self, decklist: str) -> Report:
        event = self._event
        return self._checker.check(decklist, event.format, event.date, house_bans=event.house_bans)

    def report_now(self, revision: Revision) -> Report:
        if revision.stamp == self.stamp:
            return revision.report_given
        try:
            return self.check(revision.decklist)
        except CheckError:
            # A later release may refuse a text that an earlier one read.
            return replace(revision.report_given, verdict=Verdict.UNVERIFIED)


def recheck(event: Event) -> EventChecker:
    """Bring the verdicts up to date. Returns the checker that they now agree with."""
    checker = EventChecker(event)
    stale = list(event.registrations.exclude(stamp=checker.stamp).values_list("pk", flat=True))
    for start in range(0, len(stale), _BATCH):
        _recheck_batch(stale[start : start + _BATCH], checker)
    return checker


def _recheck_batch(ids: list[int], checker: EventChecker) -> None:
    newest = Revision.objects.filter(registration__in=ids, number=F("registration__revision"))
    results = defaultdict(list)
    for revision in newest.defer("report"):
        verdict = checker.report_now(revision).verdict
        results[verdict, revision.number].append(revision.registration_id)
    with transaction.atomic():
        for (verdict, number), registrations in results.items():
            # A list that was revised meanwhile has a newer verdict than this one.
            unchanged = Registration.objects.filter(pk__in=registrations, revision=number)
            unchanged.update(verdict=verdict, stamp=checker.stamp)
