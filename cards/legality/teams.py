"""Unified Deck Construction: no two decks of a team may hold the same card but a basic land."""

from collections.abc import Sequence

from msgspec.structs import replace

from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.traits import traits
from cards.legality.problems import Kind, Problem
from cards.legality.report import Check, CheckCode, Outcome, Report, verdict_of

RULE = "MTR 8.4"


def with_teammates(
    report: Report, teammates: Sequence[tuple[str, Report]], team_size: int, pool: CardPool
) -> Report:
    """Return the report, with an error for each card that a teammate's list also has."""
    clashes = []
    for player, other in teammates:
        for name in sorted({c.name for c in report.cards} & {c.name for c in other.cards}):
            if (card := pool.get(name)) and "Basic" not in traits(card).types:
                lines = sorted(n for held in report.cards if held.name == name for n in held.lines)
                clashes.append(
                    Problem(Kind.SHARED_BY_TEAM, RULE, (name,), tuple(lines), {"player": player})
                )
    is_known = len(teammates) + 1 >= team_size and not report.unknown_names
    is_known = is_known and not any(other.unknown_names for _, other in teammates)
    status = Outcome.FAILED if clashes else Outcome.PASSED if is_known else Outcome.UNVERIFIED
    problems, checks = (
        clashes + report.problems,
        [*report.checks, Check(CheckCode.TEAM, status, RULE)],
    )
    return replace(report, verdict=verdict_of(problems), problems=problems, checks=checks)
