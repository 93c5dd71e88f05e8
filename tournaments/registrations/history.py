"""A registration's revisions, each with what it changed."""

from collections.abc import Collection
from dataclasses import dataclass

from cards.analysis.differences import Difference, compare
from cards.legality.shortening import is_shortened
from tournaments.models import Intervention, Registration, Revision


@dataclass(frozen=True)
class Step:
    revision: Revision
    # This is None for the first revision, and for a list too long for its stored report.
    differences: list[Difference] | None
    # This is None where the player sent the list.
    by_staff: Intervention | None


def steps(registration: Registration, numbers: Collection[int]) -> list[Step]:
    stored = registration.revisions.filter(number__range=(min(numbers) - 1, max(numbers)))
    revisions = {revision.number: revision for revision in stored}
    kinds = Intervention.Kind.ENTERED, Intervention.Kind.CORRECTED
    changes = registration.interventions.filter(kind__in=kinds).select_related("by")
    by_staff = {change.revision: change for change in changes}
    return [
        Step(
            revisions[number],
            _differences(revisions[number - 1], revisions[number]) if number > 1 else None,
            by_staff.get(number),
        )
        for number in numbers
    ]


def _differences(old: Revision, new: Revision) -> list[Difference] | None:
    if is_shortened(old.report_given) or is_shortened(new.report_given):
        return None
    return compare(old.report_given.cards, new.report_given.cards)
