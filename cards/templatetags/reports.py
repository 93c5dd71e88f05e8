"""Shows reports and their parts in templates."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from cards import catalogue, wording
from cards.analysis.grouping import group_by_type
from cards.decklists.model import Zone
from cards.editing.changes import Rename, Reread, Trim, encode
from cards.editing.fixes import fixes_for
from cards.legality.formats import FORMATS
from cards.legality.house_rules import HOUSE
from cards.legality.problems import Kind, Problem
from cards.legality.report import Report
from cards.wording.checks import check_text, data_age_warning
from cards.wording.reports import OUTCOME_MARKS, line_numbers, zone_counts
from cards.wording.subjects import subject_of

register = template.Library()

# A page shows this many problems and says how many more there are.
_MOST_PROBLEMS = 100
_CITED_DOCUMENTS = ("CR ", "MTR ", "IPG ", "DM ")
_BADGES = {"legal": ("good", "✓"), "illegal": ("bad", "✕"), "unverified": ("warn", "?")}

for _filter in (
    wording.format_name,
    wording.group_name,
    wording.long_date,
    wording.status_name,
    wording.verdict_name,
    wording.zone_name,
    line_numbers,
    zone_counts,
):
    register.filter(_filter)


@register.simple_tag
def verdict_badge(verdict: str) -> str:
    tone, mark = _BADGES[verdict]
    markup = '<span class="badge badge-{}"><span aria-hidden="true">{}</span> {}</span>'
    return format_html(markup, tone, mark, wording.verdict_name(verdict))


@register.simple_tag
def rule_link(rule: str, code: str = "") -> str:
    """A link to the rule. A community format's own rules are cited by the format's name."""
    if rule.startswith(_CITED_DOCUMENTS):
        about = subject_of(code, rule)
        url = reverse("rules:cite", args=[rule], query={"about": about} if about else None)
    elif key := next((key for key, known in FORMATS.items() if known.name == rule), None):
        url = reverse("cards:format", args=[key])
    else:
        # A stored report may cite a format by a name that it no longer has.
        return _("House rule") if rule == HOUSE else rule
    return format_html('<a href="{}">{}</a>', url, rule)


@register.inclusion_tag("cards/report/_panel.html")
def report_panel(report: Report, editable: bool = False, cards: bool = True) -> dict[str, Any]:
    """The verdict and the problems; then, with `cards`, the deck grouped by type."""
    game = FORMATS[report.format].game
    pool = catalogue.current().pools[game]
    # The banner says how old the data is.
    listed = [problem for problem in report.problems if problem.kind is not Kind.CARD_DATA_OLD]
    # If unknown bans are all that is wrong, the banner says that instead.
    only_fault = report.faults[0] if report.waits_only_for_bans else None
    listed = [problem for problem in listed if problem is not only_fault]
    problems = [
        {
            "severity": problem.severity,
            "message": wording.message(problem, report),
            "rule": problem.rule,
            "kind": problem.kind.value,
            "lines": problem.lines,
            "cards": [card.name for name in problem.cards[:3] if (card := pool.get(name))],
            "suggestions": _suggestions(problem),
            "fixes": _fixes(problem, report) if editable else [],
        }
        for problem in listed[:_MOST_PROBLEMS]
    ]
    return {
        "report": report,
        "game": game,
        "editable": editable,
        "problems": problems,
        "more": len(listed) - len(problems),
        "to_fix": sum(problem.code != "bans_not_known" for problem in report.faults),
        "waits_for_bans": only_fault and wording.message(only_fault, report),
        "checks": [
            (check, OUTCOME_MARKS[check.status], check_text(check)) for check in report.checks
        ],
        "data_age": report.rests_on_old_data
        and data_age_warning(report.card_data.as_of, report.known_until or report.card_data.as_of),
        "groups": group_by_type(report.cards, pool, report.unknown_names) if cards else [],
        "flagged": {name for problem in report.faults for name in problem.cards},
    }


def _suggestions(problem: Problem) -> list[tuple[str, str]]:
    if not problem.cards:
        return []
    typed = str(problem.facts.get("typed", problem.cards[0]))
    return [(name, encode(Rename(typed, name))) for name in problem.suggestions]


def _fixes(problem: Problem, report: Report) -> list[tuple[str, str]]:
    """Return the label and the encoded change of each button that a problem offers."""
    buttons = _other_reading(problem)
    for change, count in fixes_for(problem, report):
        if isinstance(change, Trim):
            label = _("Remove %(count)s × %(card)s")
        elif change.to is Zone.SIDEBOARD:
            label = _("Move %(card)s to the sideboard")
        else:
            label = _("Move %(card)s to the deck")
        buttons.append((label % {"count": count, "card": change.name}, encode(change)))
    return buttons


def _other_reading(problem: Problem) -> list[tuple[str, str]]:
    if not problem.other_reading:
        return []
    lines, zone = problem.other_reading
    if zone is Zone.COMMANDER:
        label = _("Make %(card)s the commander") % {"card": problem.suggestions[0]}
    elif zone is Zone.SIDEBOARD:
        label = _("Read as the sideboard instead")
    else:
        label = _("Read as part of the deck instead")
    return [(label, encode(Reread(lines, zone)))]
