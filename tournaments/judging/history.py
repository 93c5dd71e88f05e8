"""One player's checks and penalties, with the advice on each, worked out from the log."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from cards.legality.formats import Format
from tournaments.judging.checks import Check
from tournaments.judging.entries import Action, Correct, Entry, Give, Rule, Start, in_order, of_kind
from tournaments.judging.infractions import Advised, Earlier, advise_penalty
from tournaments.judging.policy import SECTIONS, Level, Penalty, advise

# Two penalties that are further apart than the length of a round are about different incidents.
A_ROUND = timedelta(hours=1)


@dataclass(frozen=True)
class Setting:
    """What the results and the advice depend on, apart from the entries."""

    # This is None for a game that has no penalty guide.
    level: Level | None
    zone: tzinfo
    deck_format: Format
    card_name: Callable[[str], str]


@dataclass(frozen=True)
class State:
    """What a penalty was after an entry."""

    entry: Entry[Any] = field(compare=False)
    infraction: str
    round: int | None
    penalty: str
    note: str
    is_void: bool = False


@dataclass
class Given:
    key: str
    states: list[State]
    # The newest entry about this penalty, even if it only confirmed it.
    last: Entry[Any]
    # The key of the check whose ruling this penalty follows, if any.
    check: str = ""
    advised: str = ""

    @property
    def first(self) -> Entry[Any]:
        return self.states[0].entry

    @property
    def now(self) -> State:
        return self.states[-1]

    def change_to(self, state: State) -> None:
        self.last = state.entry
        if state != self.now:
            self.states.append(state)


class History:
    def __init__(self, entries: Iterable[Entry[Action]], setting: Setting) -> None:
        self.setting = setting
        self.entries = in_order(entries)
        about = defaultdict(list)
        for each in self.entries:
            about[each.subject].append(each)
        self.checks = {
            start.id: Check(start, about[start.id], setting.card_name)
            for start in of_kind(self.entries, Start)
        }
        # These are in the order in which they were given.
        self.penalties: dict[str, Given] = {}
        for each in self.entries:
            self._apply(each)
        for given in self.penalties.values():
            given.advised = self._advised(given)

    @property
    def seen(self) -> int:
        """What a page that shows this history has seen."""
        return max((each.number for each in self.entries), default=0)

    def advice(self, section: str, at: datetime, before: Given | None = None) -> Advised:
        """The advice for an infraction, counting the penalties ahead of `before`, or else all."""
        if self.setting.level is None:
            return Advised(Penalty.NONE)
        zone, earlier = self.setting.zone, []
        for each in self.penalties.values():
            if each is before:
                break
            if not each.now.is_void:
                moment = each.first.at.astimezone(zone)
                earlier.append(Earlier(each.now.infraction, each.now.penalty, moment))
        return advise_penalty(section, self.setting.level, earlier, at.astimezone(zone))

    def advice_in_check(self, check: Check, section: str, now: datetime) -> Advised:
        """The check's own penalty, and whatever came after it, is no earlier penalty."""
        own = self._own_penalty(check, section)
        return self.advice(section, own.first.at if own else now, own)

    def given_during(self, check: Check) -> list[Given]:
        """The penalties for the deck or its list that were given during a check, apart from it."""
        ends = (check.finished_at or check.start.at) + A_ROUND
        later = [each.start.at for each in self.checks.values() if each.start.at > check.start.at]
        return [
            each
            for each in self.penalties.values()
            if not (each.check or each.now.is_void)
            and each.now.infraction in SECTIONS.values()
            and len({each.now.round, check.start.round} - {None}) < 2
            and check.start.at < each.first.at < min([ends, *later])
        ]

    def _own_penalty(
        self, check: Check, section: str, ruling: Entry[Any] | None = None
    ) -> Given | None:
        """A ruling takes over a penalty for its infraction that its judge saw ahead of it."""
        own = [each for each in self.penalties.values() if each.check == check.key]
        own += [
            each
            for each in self.given_during(check)
            if each.now.infraction == section and (ruling is None or ruling.saw(each.first))
        ]
        return own[0] if own else None

    def _apply(self, entry: Entry[Action]) -> None:
        match entry.action:
            case Give(infraction, penalty, note, check):
                state = State(entry, infraction, entry.round, penalty, note)
                self.penalties[entry.id] = Given(entry.id, [state], entry, check)
            case Correct(infraction, penalty, note, is_void) if entry.subject in self.penalties:
                state = State(entry, infraction, entry.round, penalty, note, is_void)
                self.penalties[entry.subject].change_to(state)
            case Rule(is_logged=False) as ruling if entry.subject in self.checks:
                self._follow(entry, ruling, self.checks[entry.subject])

    def _follow(self, entry: Entry[Action], ruling: Rule, check: Check) -> None:
        section = SECTIONS.get(ruling.outcome, "")
        is_infraction = bool(section) or ruling.penalty is not Penalty.NONE
        state = State(entry, section, check.start.round, ruling.penalty, ruling.note)
        if own := self._own_penalty(check, section, entry):
            own.check = check.key
            if is_infraction:
                own.change_to(replace(state, round=own.now.round))
            else:
                own.change_to(replace(own.now, entry=entry, is_void=True))
        elif is_infraction:
            self.penalties[check.key] = Given(check.key, [state], entry, check.key)

    def _advised(self, given: Given) -> str:
        section, level = given.now.infraction, self.setting.level
        if not section:
            return ""
        if level and (check := self.checks.get(given.check)):
            readings = advise(level, check.verdict, check.findings, self.setting.deck_format)
            found = {each.penalty for each in readings if each.section == section}
            # The findings decide alone where they allow one reading, and it is not a Warning.
            if len(found) == 1 and Penalty.WARNING not in found:
                return found.pop()
        return self.advice(section, given.first.at, given).penalty
