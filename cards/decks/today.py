"""Judges stored decks by today's cards and bans. Nothing is cached, so nothing is stale."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import F
from django.utils import timezone
from msgspec.structs import replace

from cards.analysis.differences import Difference, compare
from cards.analysis.losses import Loss, coming_losses
from cards.checking import Checked, Checker, CheckError, examine
from cards.legality.problems import Problem, Severity
from cards.legality.report import Report, Verdict
from cards.legality.shortening import is_shortened
from cards.models import Deck, DeckRevision
from cards.wording import message


@dataclass(frozen=True)
class DeckToday:
    deck: Deck
    saved: Report
    report: Report
    # This is None if the list can no longer be read.
    checked: Checked | None

    @cached_property
    def losses(self) -> list[Loss]:
        return coming_losses(self.report, self.checked.rules) if self.checked else []

    @property
    def new_problems(self) -> list[Problem]:
        """Return what a ban, a rotation or new card data has broken since the list was saved."""
        if is_shortened(self.saved) and self.saved.verdict == self.report.verdict:
            return []
        old = {fault for problem in self.saved.problems for fault in _faults(problem)}
        return [problem for problem in self.report.problems if not old >= _faults(problem)]

    @property
    def changes(self) -> list[str]:
        return [message(problem, self.report) for problem in self.new_problems]


def decks_today(decks: Sequence[Deck]) -> list[DeckToday]:
    """Judge any number of decks in a few queries. One deleted meanwhile is left out."""
    checker = Checker()
    latest = DeckRevision.objects.filter(deck__in=decks, number=F("deck__revision"))
    saved = dict(latest.values_list("deck", "report"))
    return [
        _judge(checker, deck, Report.from_stored(saved[deck.pk]))
        for deck in decks
        if deck.pk in saved
    ]


def deck_today(deck: Deck) -> DeckToday:
    return _judge(Checker(), deck, deck.revisions.get(number=deck.revision).report_given)


def differences(old: DeckRevision, new: DeckRevision) -> list[Difference]:
    """Compare two revisions under today's card data, so that a newly known name is no change."""
    checker = Checker()
    before, after = (_recheck(checker, each, each.report_given)[0] for each in (old, new))
    return compare(before.cards, after.cards)


def _judge(checker: Checker, deck: Deck, saved: Report) -> DeckToday:
    return DeckToday(deck, saved, *_recheck(checker, deck, saved))


def _recheck(
    checker: Checker, stored: Deck | DeckRevision, saved: Report
) -> tuple[Report, Checked | None]:
    try:
        checked = examine(stored.decklist, checker.rules(stored.format))
    except CheckError:
        # A later release may refuse a text that this one took. The deck must still open.
        day = timezone.localdate()
        return replace(saved, verdict=Verdict.UNVERIFIED, date=day, problems=[]), None
    return checked.report, checked


def _faults(problem: Problem) -> set[tuple[str, str]]:
    if problem.severity is Severity.NOTE:
        return set()
    return {(problem.code, card) for card in problem.cards or [""]}
