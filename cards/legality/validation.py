"""Turns a list into a report. Every page, route and command takes this path."""

from collections.abc import Collection, Iterator
from functools import partial

from cards.decklists.model import Decklist
from cards.decklists.reading import read_list
from cards.legality.checklist import checklist
from cards.legality.checks import CHECKS
from cards.legality.checks.extras import check_extras
from cards.legality.checks.reading import check_lines, check_names
from cards.legality.deck import Deck, build_deck
from cards.legality.matching.suggestions import is_misspelt
from cards.legality.problems import Kind, Problem, Severity
from cards.legality.report import DataUsed, Report, verdict_of
from cards.legality.rulebook import FormatDay

_ORDER = {kind: list(Severity).index(kind.severity) for kind in Kind}


def read(text: str, rules: FormatDay) -> Decklist:
    """Read a list, or raise `UnreadableListError` if the text is no list at all."""
    house = rules.format.house
    points_of = partial(_points_of, rules, dict(house.points)) if house and house.points else None
    return read_list(text, rules.pool.knows, lambda name: is_misspelt(rules.pool, name), points_of)


def _points_of(rules: FormatDay, points: dict[str, int], name: str) -> int | None:
    card = rules.pool.get(name)
    return points.get(card.name, 0) if card and rules.copy_limit(card) == 1 else None


def validate(
    source: Decklist,
    rules: FormatDay,
    house_bans: Collection[str] = (),
    limited_pool: Decklist | None = None,
) -> Report:
    deck = build_deck(source, rules, limited_pool)
    deck.house_bans = house_bans
    problems = sorted(_problems(deck), key=lambda problem: _ORDER[problem.kind])
    cards = [card for held in deck.zones.values() for card in held.values()]
    data = DataUsed(rules.pool.data.source, rules.pool.data.as_of)
    verdict, checks = verdict_of(problems), checklist(deck, problems)
    key, house = rules.format.key, rules.format.house.name if rules.format.house else None
    return Report(verdict, key, rules.day, cards, problems, data, checks, rules.known_until, house)


def is_legal(source: Decklist, rules: FormatDay) -> bool:
    """Whether `validate` would call the list legal. This stops at the first fault."""
    return next(faults_of(source, rules), None) is None


def faults_of(source: Decklist, rules: FormatDay) -> Iterator[Problem]:
    """Yield the problems that bear on the verdict, each only when it is asked for."""
    problems = _problems(build_deck(source, rules, None))
    return (problem for problem in problems if problem.severity is not Severity.NOTE)


def _problems(deck: Deck) -> Iterator[Problem]:
    yield from deck.notes
    if deck.source.other_lines or deck.source.remarks or deck.source.uncounted:
        yield from check_lines(deck)
    if deck.to_check:
        yield from check_names(deck)
    if deck.extras:
        yield from check_extras(deck)
    for name in deck.rules.format.checks:
        yield from CHECKS[name](deck)
