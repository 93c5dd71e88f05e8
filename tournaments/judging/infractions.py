"""The Infraction Procedure Guide's infractions, and the penalty that it gives for each."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from importlib.resources import files

import msgspec

from tournaments.judging.policy import Level, Penalty

# An evening's event may run past midnight, so a day of play ends in the small hours.
_DAY_STARTS = timedelta(hours=4)


class Upgrade(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    # The section that says so.
    section: str
    # How many earlier penalties for the same infraction it takes.
    after: int
    to: Penalty
    # Only Warnings count, and only that day's.
    warnings_of_the_day: bool


class Infraction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    section: str
    penalty: Penalty
    upgrade: str = ""

    @property
    def chapter(self) -> str:
        return self.section.removeprefix("IPG ").partition(".")[0]


class _Guide(msgspec.Struct, frozen=True):
    edition: date
    upgrades: dict[str, Upgrade]
    infractions: list[Infraction]


_GUIDE = msgspec.toml.decode((files(__package__) / "infractions.toml").read_bytes(), type=_Guide)
INFRACTIONS = {each.section: each for each in _GUIDE.infractions}


@dataclass(frozen=True)
class Earlier:
    section: str
    penalty: str
    # This is by the venue's clock.
    at: datetime


@dataclass(frozen=True)
class Advised:
    penalty: Penalty
    # The earlier penalties that count towards an upgrade, and the rule if they are enough.
    counted: int = 0
    upgrade: Upgrade | None = None


def advise_penalty(
    section: str, level: Level, earlier: Iterable[Earlier], now: datetime
) -> Advised:
    if level is Level.REGULAR:
        return Advised(Penalty.NONE)
    infraction = INFRACTIONS[section]
    if (rule := upgrade_of(section)) is None:
        return Advised(infraction.penalty)
    counted = sum(_counts(each, rule, now) for each in earlier if each.section == section)
    if counted < rule.after:
        return Advised(infraction.penalty, counted)
    # A Missed Trigger has no penalty to upgrade, unless the judge finds it detrimental.
    return Advised(Penalty.NONE if infraction.penalty is Penalty.NONE else rule.to, counted, rule)


def upgrade_of(section: str) -> Upgrade | None:
    return _GUIDE.upgrades.get(INFRACTIONS[section].upgrade)


def penalties_that_count(rule: Upgrade) -> list[Penalty]:
    given: list[Penalty] = [each for each in Penalty if each is not Penalty.NONE]
    return [Penalty.WARNING] if rule.warnings_of_the_day else given


def start_of_play(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone) + _DAY_STARTS


def _counts(earlier: Earlier, rule: Upgrade, now: datetime) -> bool:
    same_day = (earlier.at - _DAY_STARTS).date() == (now - _DAY_STARTS).date()
    is_recent = same_day or not rule.warnings_of_the_day
    return is_recent and earlier.penalty in penalties_that_count(rule)
