"""What judges must be told because they acted without seeing each other's work.

A notice is worked out from the log like everything else, so it lasts until a judge who has seen
all the entries acts again.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations
from typing import Any

from tournaments.judging.checks import Check
from tournaments.judging.entries import Entry
from tournaments.judging.history import A_ROUND, Given, History


class Kind(StrEnum):
    COUNTS_DIFFER = auto()
    RULING_OUTDATED = auto()
    RULING_REPLACED = auto()
    CHECKED_TWICE = auto()
    ADVICE_CHANGED = auto()
    CORRECTION_REPLACED = auto()
    GIVEN_TWICE = auto()


@dataclass(frozen=True)
class Notice:
    kind: Kind
    about: Check | Given
    judges: set[int]


def notices_in(history: History) -> Iterator[Notice]:
    checks = [each for each in history.checks.values() if not each.is_discarded]
    for check in checks:
        yield from _on_check(check)
    for one, other in combinations([each for each in checks if not each.ruling], 2):
        if _are_unaware(one.start, other.start) and _is_one_incident(one.start, other.start):
            yield Notice(Kind.CHECKED_TWICE, other, _judges(one.start, other.start))
    for given in history.penalties.values():
        yield from _on_penalty(given, history)


def _on_check(check: Check) -> Iterator[Notice]:
    if check.ruling_is_outdated:
        yield Notice(Kind.RULING_OUTDATED, check, _judges(*check.entries))
    elif check.disagreements:
        both = [entry for each in check.disagreements for entry in (each.earlier, each.later)]
        yield Notice(Kind.COUNTS_DIFFER, check, _judges(*both))
    if last := check.ruling:
        unseen = [
            each for each in check.rulings if not last.saw(each) and each.action != last.action
        ]
        if unseen:
            yield Notice(Kind.RULING_REPLACED, check, _judges(last, *unseen))


def _on_penalty(given: Given, history: History) -> Iterator[Notice]:
    unseen = [each.entry for each in given.states[:-1] if not given.last.saw(each.entry)]
    if unseen and not given.check:
        yield Notice(Kind.CORRECTION_REPLACED, given, _judges(given.last, *unseen))
    if given.now.is_void:
        return
    alike = [each for each in history.penalties.values() if _is_alike(each, given)]
    if given.last.advised and given.advised not in (given.last.advised, given.now.penalty):
        yield Notice(Kind.ADVICE_CHANGED, given, _judges(*(each.last for each in alike)))
    for other in alike[: alike.index(given)]:
        is_known = given.last.saw(other.first) or other.last.saw(given.first)
        is_near = abs(given.first.at - other.first.at) < A_ROUND
        if is_near and given.now.round == other.now.round and not (is_known or other.now.is_void):
            yield Notice(Kind.GIVEN_TWICE, given, _judges(given.first, other.first))
            break


def _is_alike(one: Given, other: Given) -> bool:
    return one.now.infraction == other.now.infraction


def _are_unaware(one: Entry[Any], other: Entry[Any]) -> bool:
    return not (one.saw(other) or other.saw(one))


def _is_one_incident(one: Entry[Any], other: Entry[Any]) -> bool:
    return one.round == other.round and abs(one.at - other.at) < A_ROUND


def _judges(*entries: Entry[Any]) -> set[int]:
    return {each.judge for each in entries if each.judge is not None}
