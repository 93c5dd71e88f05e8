"""Verdicts by today's cards and bans. The report given on arrival stays in its revision.

Each verdict is stored with the version of all that it depended on. Code that shows verdicts first
rechecks the registrations whose version is out of date. A stored report is about its list
alone, and what it shares with teammates is added whenever it is shown.

A request rechecks only so many lists. The others are stored as pending, so that no page can show
their old verdict, and the background or later requests finish them.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from typing import Any

from django.db import transaction
from django.db.models import F
from msgspec import json
from msgspec.structs import replace

from cards import checking
from cards.checking import Checker, CheckError, examine
from cards.legality.checks.dates import NEARBY
from cards.legality.report import Report, Verdict
from cards.legality.shortening import headline, is_shortened, shortened
from cards.legality.teams import with_teammates
from cards.wording.checks import data_age_warning
from tournaments.events import tokens
from tournaments.events.ban_confirmation import confirmation_of
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import teams

# This is stored in place of a verdict that is out of date.
PENDING = "pending"
MOST_IN_A_REQUEST = 500

_BATCH = 100
_LISTS_IN_MEMORY = 20
_LONG_LIST = 20_000

# A group is a team or a single registration, with the team version that each member should have.
_Group = dict[int, str]
# These are the events in which this process has seen pending verdicts.
_unfinished: set[int] = set()


class EventChecker:
    """Checks any number of an event's lists against one version of the cards and rules."""

    def __init__(self, event: Event) -> None:
        self._event = event
        checker = Checker()
        today, confirmation = checking.current_day(event.zone), confirmation_of(event)
        self.rules = checker.rulebook.on(event.deck_format, event.date, today, confirmation)
        # A Limited team shares a pool, not a limit on its decks.
        self.unifies_decks = event.has_teams and not event.takes_pools
        house = json.encode([event.house_rules, event.team_size], order="sorted").decode()
        inputs = (
            checker.data_version,
            event.format,
            event.date.isoformat(),
            house,
            # The passing of days alone can make a verdict unverified.
            json.encode([self.rules.bans_are_known, confirmation]).decode(),
            *event.house_bans,
        )
        self.version = tokens.hashed(*inputs)[:16]

    def check(self, decklist: str, pool: str = "") -> Report:
        bans = self._event.house_bans
        return examine(decklist, self.rules, house_bans=bans, limited_pool=pool).report

    @property
    def data_age(self) -> str:
        """Returns a warning if the card data is from well before the event."""
        rules, as_of = self.rules, self.rules.pool.data.as_of
        is_old = not rules.format.any_card and rules.day - as_of > NEARBY
        return data_age_warning(as_of, rules.known_until) if is_old else ""

    def report_now(self, revision: Revision) -> Report:
        report = self.report_alone(revision)
        if not self.unifies_decks:
            return report
        mates = teams.teammates(revision.registration)
        return self.in_team(
            report, [(each.player, self.report_alone(each.latest)) for each in mates]
        )

    def in_team(self, report: Report, teammates: list[tuple[str, Report]]) -> Report:
        return with_teammates(report, teammates, self._event.team_size, self.rules.pool)

    def report_alone(self, revision: Revision) -> Report:
        if revision.checked_with == self.version and not is_shortened(revision.report_given):
            return revision.report_given
        return self.check_again(revision)

    def check_again(self, revision: Revision) -> Report:
        try:
            return self.check(revision.decklist, revision.pool)
        except CheckError:
            # A later release may refuse a text that an earlier one read.
            return replace(revision.report_given, verdict=Verdict.UNVERIFIED)

    def report_in_brief(self, registration: Registration) -> Report:
        """Call `recheck` first. A list far longer than any deck is then not read again."""
        if registration.headline and len(registration.latest.decklist) > _LONG_LIST:
            return Report.from_stored(registration.headline)
        return shortened(self.report_now(registration.latest))


def roster_fields(report: Report) -> dict[str, Any]:
    """Returns what a registration copies from its current report."""
    return {
        "verdict": report.verdict,
        "headline": None if report.verdict is Verdict.LEGAL else headline(report).to_stored(),
        "fault_count": len(report.faults),
    }


def report_digest(report: Report) -> int:
    """It has 40 bits, so that a database can add up those of a whole event."""
    # The sentence for a fault may name the day of the card data, so there all of it counts.
    kept = report if report.faults else report.cards
    return int.from_bytes(blake2b(json.encode(kept), digest_size=5).digest())


def recheck(event: Event) -> EventChecker:
    """Make each stored verdict current or pending. Returns the checker that they now agree with."""
    checker = EventChecker(event)
    if groups := _outdated(event, checker):
        _mark_pending(event, groups, checker)
        if sum(map(len, groups)) > MOST_IN_A_REQUEST:
            _unfinished.add(event.pk)
            # Processes that work on one event at the same time then seldom pick the same lists.
            groups = random.sample(groups, min(_BATCH, len(groups)))
        _recheck_batch(groups, checker)
    return checker


def has_pending(event: Event) -> bool:
    return event.registrations.filter(verdict=PENDING).exists()


def find_unfinished_rechecks() -> None:
    """Take over what a process that has since stopped left pending."""
    pending = Registration.objects.filter(verdict=PENDING)
    _unfinished.update(pending.values_list("event", flat=True).distinct())


def finish_rechecks() -> None:
    """Call this in the background. With nothing to do, it makes no query."""
    while _unfinished:
        if event := Event.objects.filter(pk=_unfinished.pop()).first():
            recheck(event)


def _outdated(event: Event, checker: EventChecker) -> list[_Group]:
    outdated = event.registrations.exclude(checked_with=checker.version)
    stale = set(outdated.values_list("pk", flat=True))
    return list(_stale_teams(event, stale)) if checker.unifies_decks else [{pk: ""} for pk in stale]


def _pending_mark(checker: EventChecker) -> str:
    """Name the version that a pending verdict waits for, so that no older recheck fills it in."""
    return f"?{checker.version[1:]}"


def _mark_pending(event: Event, groups: list[_Group], checker: EventChecker) -> None:
    mark = _pending_mark(checker)
    unmarked = set(event.registrations.exclude(checked_with=mark).values_list("pk", flat=True))
    wanted = [pk for group in groups for pk in group if pk in unmarked]
    for start in range(0, len(wanted), MOST_IN_A_REQUEST):
        Registration.objects.filter(pk__in=wanted[start : start + MOST_IN_A_REQUEST]).update(
            verdict=PENDING, checked_with=mark, headline=None, fault_count=0
        )


def _stale_teams(event: Event, stale: set[int]) -> Iterator[_Group]:
    """Yields each team's members, with the team version that they should have."""
    members = defaultdict(list)
    columns = "pk", "revision", "team_version", "team", "status"
    for pk, revision, version, team_id, status in event.registrations.order_by("pk").values_list(
        *columns
    ):
        is_member = status == Registration.Status.ACTIVE and team_id
        members[(team_id, 0 if is_member else pk)].append((pk, revision, version))
    for team in members.values():
        wanted = tokens.hashed(str([each[:2] for each in team]))[:16] if len(team) > 1 else ""
        if any(pk in stale or version != wanted for pk, _, version in team):
            yield dict.fromkeys((pk for pk, _, _ in team), wanted)


def _recheck_batch(groups: list[_Group], checker: EventChecker) -> None:
    group_of = {pk: group for group in groups for pk in group}
    newest = Revision.objects.filter(registration__in=group_of, number=F("registration__revision"))
    newest = newest.order_by("registration__team") if checker.unifies_decks else newest
    results, digests = defaultdict(list), {}
    # A team's lists wait here until the last of them has been read.
    waiting = defaultdict(list)
    for revision in newest.defer("report").iterator(_LISTS_IN_MEMORY):
        group = group_of[revision.registration_id]
        waiting[id(group)].append((revision, checker.check_again(revision)))
        team = waiting.pop(id(group)) if len(waiting[id(group)]) == len(group) else []
        for own, report in team:
            if mates := [(each.player, other) for each, other in team if each is not own]:
                report = checker.in_team(report, mates)
            results[json.encode(roster_fields(report)), own.number].append(own.registration_id)
            digests[own.registration_id, own.number] = report_digest(report)
    own_versions = [_pending_mark(checker), checker.version]
    with transaction.atomic():
        for (fields, number), registrations in results.items():
            # A list that was revised meanwhile has a newer verdict than this one.
            unchanged = Registration.objects.filter(pk__in=registrations, revision=number)
            unchanged.filter(checked_with__in=own_versions).update(
                **json.decode(fields), checked_with=checker.version
            )
        _store_digests(digests, checker)
        if checker.unifies_decks:
            _store_team_versions(group_of)


def _store_digests(digests: dict[tuple[int, int], int], checker: EventChecker) -> None:
    """The keys are a registration and the revision that was checked. Most digests stay the same."""
    rechecked = Registration.objects.filter(
        pk__in=[pk for pk, _number in digests], checked_with=checker.version
    )
    changed = [
        Registration(pk=pk, report_digest=digests[pk, number])
        for pk, number, stored in rechecked.values_list("pk", "revision", "report_digest")
        if digests.get((pk, number), stored) != stored
    ]
    Registration.objects.bulk_update(changed, ["report_digest"], batch_size=100)


def _store_team_versions(group_of: dict[int, _Group]) -> None:
    stored = Registration.objects.filter(pk__in=group_of).values_list("pk", "team_version")
    wanted = {pk: group_of[pk][pk] for pk, version in stored if version != group_of[pk][pk]}
    changed = [Registration(pk=pk, team_version=version) for pk, version in wanted.items()]
    Registration.objects.bulk_update(changed, ["team_version"], batch_size=100)
