"""Checks a list against formats other than the one that was chosen."""

from cards.decklists.model import Decklist
from cards.legality.formats import FORMATS, Format
from cards.legality.pool.card import Game
from cards.legality.problems import Kind, Severity
from cards.legality.report import Report, Verdict
from cards.legality.rulebook import FormatDay
from cards.legality.validation import is_legal, validate

_OPEN_FORMATS = {Game.MAGIC: FORMATS["constructed"], Game.DUEL_MASTERS: FORMATS["duel-masters"]}


def other_legal_formats(source: Decklist, rules: FormatDay) -> list[Format]:
    """The game's other formats in which the list is legal on the same day."""
    if not all(rules.pool.get(entry.name) for entry in source.entries):
        return []
    return [
        other
        for other in FORMATS.values()
        if other.game is rules.format.game
        and other.key != rules.format.key
        # Nearly any list is a Limited deck, given the right pool.
        and "limited_pool" not in other.checks
        and is_legal(source, rules.in_format(other))
    ]


def likelier_format(source: Decklist, rules: FormatDay, report: Report) -> Format | None:
    """The format that the player probably meant, if the list is another kind of deck altogether."""
    kinds = {problem.kind: problem for problem in report.problems}
    if Kind.WRONG_GAME in kinds:
        return _OPEN_FORMATS[Game(str(kinds[Kind.WRONG_GAME].facts["game"]))]
    if report.verdict is not Verdict.ILLEGAL or rules.format.game is not Game.MAGIC:
        return None
    if not rules.format.leader:
        other = FORMATS["commander"]
    elif {Kind.COMMANDER_MISSING, Kind.TOO_MANY_COPIES} <= kinds.keys():
        other = _OPEN_FORMATS[Game.MAGIC]
    else:
        return None
    faults = _errors(validate(source, rules.in_format(other)))
    fits = {"deck_too_small", "deck_too_large"}.isdisjoint(faults)
    return other if fits and 2 * len(faults) < len(_errors(report)) else None


def _errors(report: Report) -> list[str]:
    return [problem.code for problem in report.problems if problem.severity is Severity.ERROR]
