"""Verdicts under an event's own format, date and house bans, kept current without a job queue.

Each registration carries the stamp of all that its verdict rested on. Whatever shows verdicts
first rechecks the registrations whose stamp is out of date.
"""

from collections import defaultdict
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from msgspec import json
from msgspec.structs import replace

from cards.checking import Checker, CheckError
from cards.legality.checks.dates import NEARBY
from cards.legality.report import Report, Verdict
from cards.legality.shortening import headline, is_shortened, shortened
from cards.wording.checks import data_age_warning
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import tokens

_BATCH = 500
_LISTS_IN_MEMORY = 20
_LONG_LIST = 20_000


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

    @property
    def data_age(self) -> str:
        """A warning, if the card data is from well before the event."""
        rules = self._checker.rules(self._event.format, self._event.date)
        as_of = rules.pool.data.as_of
        is_old = not rules.format.any_card and rules.day - as_of > NEARBY
        return data_age_warning(as_of, rules.known_until) if is_old else ""

    def report_now(self, revision: Revision) -> Report:
        if revision.stamp == self.stamp and not is_shortened(revision.report_given):
            return revision.report_given
        try:
            return self.check(revision.decklist)
        except CheckError:
            # A later release may refuse a text that an earlier one read.
            return replace(revision.report_given, verdict=Verdict.UNVERIFIED)

    def report_in_brief(self, registration: Registration) -> Report:
        """For listing many after `recheck`: a list far longer than any deck is not read again."""
        if registration.headline and len(registration.latest.decklist) > _LONG_LIST:
            return Report.from_stored(registration.headline)
        return shortened(self.report_now(registration.latest))


def roster_fields(report: Report) -> dict[str, Any]:
    """What a registration copies from its current report."""
    return {
        "verdict": report.verdict,
        "headline": None if report.verdict is Verdict.LEGAL else headline(report).to_stored(),
        "fault_count": len(report.faults),
    }


def recheck(event: Event) -> EventChecker:
    """Bring the verdicts up to date. Returns the checker that they now agree with."""
    checker = EventChecker(event)
    # Earlier releases stored no headline.
    has_headline = Q(verdict=Verdict.LEGAL) | Q(headline__isnull=False)
    current = Q(stamp=checker.stamp) & has_headline
    stale = list(event.registrations.exclude(current).values_list("pk", flat=True))
    for start in range(0, len(stale), _BATCH):
        _recheck_batch(stale[start : start + _BATCH], checker)
    return checker


def _recheck_batch(ids: list[int], checker: EventChecker) -> None:
    newest = Revision.objects.filter(registration__in=ids, number=F("registration__revision"))
    results = defaultdict(list)
    for revision in newest.defer("report").iterator(_LISTS_IN_MEMORY):
        fields = json.encode(roster_fields(checker.report_now(revision)))
        results[fields, revision.number].append(revision.registration_id)
    with transaction.atomic():
        for (fields, number), registrations in results.items():
            # A list that was revised meanwhile has a newer verdict than this one.
            unchanged = Registration.objects.filter(pk__in=registrations, revision=number)
            unchanged.update(**json.decode(fields), stamp=checker.stamp)
