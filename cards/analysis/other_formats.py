"""Checks a list against formats other than the one that was chosen."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from cards.decklists.model import Decklist
from cards.legality.formats import FORMATS, Format
from cards.legality.pool.card import Game
from cards.legality.problems import Kind, Problem, Severity
from cards.legality.report import Report, Verdict
from cards.legality.rulebook import FormatDay
from cards.legality.validation import faults_of, is_legal, validate

# A list narrowly misses a format if no more than this many cards are all that is wrong.
MOST_IN_THE_WAY = 4
_ABOUT_CARDS = ("banned", "restricted", "not_in_format", "too_many_copies")
_OPEN_FORMATS = {Game.MAGIC: FORMATS["constructed"], Game.DUEL_MASTERS: FORMATS["duel-masters"]}


class FormatVerdict(Struct, frozen=True):
    key: str
    verdict: Verdict
    # These are the cards that keep the list out, if it is a near miss.
    in_the_way: tuple[str, ...] = ()


def format_verdicts(source: Decklist, rules: FormatDay, report: Report) -> list[FormatVerdict]:
    """Return the list's verdict in its own format, and then in the game's others."""
    house = rules.format.house
    own = _verdict(house.key if house and house.key else rules.format.key, report.faults)
    others = _others(rules, own.key)
    return [own, *(_verdict(o.key, faults_of(source, rules.in_format(o))) for o in others)]


def other_legal_formats(source: Decklist, rules: FormatDay) -> list[Format]:
    """The game's other formats in which the list is legal on the same day."""
    if not all(rules.pool.get(entry.name) for entry in source.entries):
        return []
    others = _others(rules, rules.format.key)
    return [other for other in others if is_legal(source, rules.in_format(other))]


def _others(rules: FormatDay, own_key: str) -> Iterator[Format]:
    for other in FORMATS.values():
        # Nearly any list is a Limited deck, given the right pool.
        is_limited = "limited_pool" in other.checks
        if other.game is rules.format.game and other.key != own_key and not is_limited:
            yield other


def _verdict(key: str, faults: Iterable[Problem]) -> FormatVerdict:
    """Stop reading the faults as soon as the list is more than a near miss."""
    verdict = Verdict.LEGAL
    in_the_way: dict[str, None] = {}
    for fault in faults:
        if fault.severity is Severity.UNVERIFIED:
            verdict = Verdict.UNVERIFIED
            continue
        in_the_way |= dict.fromkeys(fault.cards)
        is_about_cards = fault.cards and fault.code in _ABOUT_CARDS
        if not is_about_cards or len(in_the_way) > MOST_IN_THE_WAY:
            return FormatVerdict(key, Verdict.ILLEGAL)
    return FormatVerdict(key, Verdict.ILLEGAL if in_the_way else verdict, tuple(in_the_way))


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
    errors = _errors(validate(source, rules.in_format(other)))
    fits = {"deck_too_small", "deck_too_large"}.isdisjoint(errors)
    return other if fits and 2 * len(errors) < len(_errors(report)) else None


def _errors(report: Report) -> list[str]:
    return [problem.code for problem in report.problems if problem.severity is Severity.ERROR]
