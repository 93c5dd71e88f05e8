"""Fills a problem's sentence with its cards, numbers and dates."""

from collections.abc import Callable
from datetime import date

from django.utils.translation import gettext as _

from cards.legality.brackets.rating import ReasonKind
from cards.legality.house_rules import HOUSE
from cards.legality.pool.card import Game
from cards.legality.problems import Kind, Problem
from cards.legality.report import Report
from cards.wording import labels, sentences
from cards.wording.brackets import REASON_NAMES
from cards.wording.reading import FAULTS, REASONS, REMARKS
from foundation.punctuation import separator

_MOST_NAMES = 12


def message(problem: Problem, report: Report) -> str:
    facts = problem.facts
    if problem.kind is Kind.FILE_REMARK:
        return str(REMARKS[str(facts["remark"])])
    sentence = sentences.SENTENCES[problem.kind]
    if problem.kind is Kind.TOO_MANY_COPIES and facts.get("sideboard"):
        sentence = sentences.COPIES_WITH_SIDEBOARD
    elif problem.kind is Kind.NOT_IN_FORMAT and report.rests_on_old_data:
        sentence = sentences.NOT_IN_FORMAT_THEN
    elif "since" in facts and problem.kind in sentences.WITH_DATE:
        sentence = sentences.WITH_DATE[problem.kind]
    text = (sentence % _Values(problem, report)).strip()
    if problem.code == "bans_confirmed" and facts["name"]:
        text += " " + _("Signed: %(name)s") % facts
    return _("House rule: %(problem)s") % {"problem": text} if problem.rule == HOUSE else text


class _Values(dict[str, object]):
    """A problem's placeholders, each formatted only when the sentence uses it."""

    def __init__(self, problem: Problem, report: Report) -> None:
        super().__init__((key, value) for key, value in problem.facts.items() if key not in _WORDED)
        self._problem, self._report = problem, report

    def __missing__(self, key: str) -> object:
        if key in _WORDED:
            return _WORDED[key](str(self._problem.facts[key]))
        return _DERIVED[key](self._problem, self._report)


def _day(iso: str) -> str:
    return labels.long_date(date.fromisoformat(iso))


def name_list(names: tuple[str, ...]) -> str:
    # Card names hold commas.
    shown = separator("; ").join(names[:_MOST_NAMES])
    if len(names) <= _MOST_NAMES:
        return shown
    return _("%(cards)s and %(count)s more") % {"cards": shown, "count": len(names) - _MOST_NAMES}


def _gap(problem: Problem, other: str) -> int:
    return abs(int(problem.facts["count"]) - int(problem.facts[other]))


_WORDED: dict[str, Callable[[str], object]] = {
    "since": _day,
    "until": _day,
    "zone": labels.zone_name,
    "colors": labels.identity_name,
    "identity": labels.identity_name,
    "game": lambda game: labels.GAME_NAMES[Game(game)],
    "leader": sentences.LEADERS.__getitem__,
    "effect": lambda effect: REASON_NAMES[ReasonKind(effect)],
    "reason": REASONS.__getitem__,
    "fault": lambda fault: FAULTS.get(fault, ""),
}
_DERIVED: dict[str, Callable[[Problem, Report], object]] = {
    "card": lambda problem, report: problem.cards[0],
    "cards": lambda problem, report: name_list(problem.cards),
    "difference": lambda problem, report: _gap(problem, "limit"),
    "main": lambda problem, report: _gap(problem, "sideboard"),
    "condition": lambda problem, report: sentences.CONDITIONS[str(problem.facts["companion"])],
    "format": lambda problem, report: report.house_format or labels.format_name(report.format),
    "date": lambda problem, report: labels.long_date(report.date),
    "as_of": lambda problem, report: labels.long_date(report.card_data.as_of),
}
