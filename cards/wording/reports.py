"""A whole report, as the API's JSON or as text for a terminal."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import to_builtins

from cards.decklists.model import Zone
from cards.legality.problems import Severity
from cards.legality.report import Outcome, Report
from cards.wording.checks import check_text
from cards.wording.labels import format_name, long_date, verdict_name, zone_name
from cards.wording.problems import message

_MARKS = {Severity.ERROR: "x", Severity.UNVERIFIED: "?", Severity.NOTE: "-"}
OUTCOME_MARKS = {Outcome.PASSED: "✓", Outcome.FAILED: "✕", Outcome.UNVERIFIED: "?"}
_MOST_LINES = 6


def report_json(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict.value,
        "format": report.format,
        "date": report.date.isoformat(),
        "cards": to_builtins(report.cards),
        "problems": [
            {
                "code": problem.code,
                "severity": problem.severity.value,
                "message": message(problem, report),
                "rule": problem.rule,
                "cards": list(problem.cards),
                "lines": list(problem.lines),
                "suggestions": list(problem.suggestions),
            }
            for problem in report.problems
        ],
        "checks": [
            {
                "code": check.code.value,
                "status": check.status.value,
                "text": check_text(check),
                "rule": check.rule,
            }
            for check in report.checks
        ],
        "card_data": to_builtins(report.card_data),
        "known_until": (report.known_until or report.card_data.as_of).isoformat(),
    }


def report_text(report: Report) -> str:
    heading = f"{format_name(report.format)}, {long_date(report.date)}"
    lines = [f"{verdict_name(report.verdict).upper()}: {heading}", zone_counts(report)]
    for problem in report.problems:
        where = "; ".join(filter(None, (line_numbers(problem.lines), problem.rule)))
        lines.append(f"{_MARKS[problem.severity]} {message(problem, report)} ({where})")
        if problem.suggestions:
            lines.append(f"  {_('Did you mean:')} {'; '.join(problem.suggestions)}")
    if passed := [check for check in report.checks if check.status is Outcome.PASSED]:
        lines.append(_("Passed: %(checks)s") % {"checks": " · ".join(map(check_text, passed))})
    # A list's own text must not drive the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def zone_counts(report: Report) -> str:
    zones = [zone for zone in Zone if zone is Zone.MAIN or report.count(zone)]
    return " · ".join(f"{zone_name(zone)} {report.count(zone)}" for zone in zones)


def line_numbers(lines: Sequence[int]) -> str:
    """Format line numbers as “Line 3” or “Lines 1, 7–9”."""
    runs: list[list[int]] = []
    for line in lines:
        if runs and line <= runs[-1][1] + 1:
            runs[-1][1] = line
        else:
            runs.append([line, line])
    parts = [str(first) if first == last else f"{first}–{last}" for first, last in runs]
    numbers = ", ".join(parts[:_MOST_LINES]) + (", …" if len(parts) > _MOST_LINES else "")
    sentence = ngettext("Line %(numbers)s", "Lines %(numbers)s", len(lines))
    return sentence % {"numbers": numbers} if lines else ""
