"""Who may read an event's lists, and what they see of them."""

from typing import Any

from django.db.models import F
from msgspec.structs import replace

from cards.legality.problems import Severity
from cards.legality.report import Report
from foundation.saving.versions import version_of
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event

FIELDS = ("published", "publish_top", "top_cut")


def version(event: Event) -> str:
    """It covers the standings, since they say whose lists a number of ranks opens."""
    standings = event.pastes.filter(kind=Kind.STANDINGS).first()
    return version_of(event.publishing_revision, standings and standings.version)


def choose(event: Event, **chosen: Any) -> None:
    """Stores any of `FIELDS`. Making the lists private closes those of the top cut too."""
    if chosen.get("published") is False:
        chosen["top_cut"] = None
    revision = F("publishing_revision") + 1
    Event.objects.filter(pk=event.pk).update(**chosen, publishing_revision=revision)
    event.refresh_from_db(fields=[*FIELDS, "publishing_revision"])


def public_report(report: Report) -> Report:
    """Keeps only real cards, since any other line may hold an ID or an address."""
    unknown = report.unknown_names
    return replace(
        report,
        cards=[card for card in report.cards if card.name not in unknown],
        problems=[
            replace(problem, suggestions=())
            for problem in report.problems
            if problem.severity is Severity.ERROR and unknown.isdisjoint(problem.cards)
        ],
    )


def lines_left_out(report: Report) -> int:
    codes = ("unknown_card", "ambiguous_card", "unreadable_line")
    return len({line for p in report.problems if p.code in codes for line in p.lines})
