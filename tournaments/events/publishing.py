"""What the public may see of an event's lists."""

from msgspec.structs import replace

from cards.legality.problems import Severity
from cards.legality.report import Report


def public_report(report: Report) -> Report:
    """Only real cards. Any other line may hold an ID or an address."""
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
