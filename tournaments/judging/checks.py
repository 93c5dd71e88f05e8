"""The state of one deck check, worked out from its entries."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from tournaments.judging.entries import (
    Action,
    Count,
    Discard,
    Entry,
    Extra,
    Finish,
    Resume,
    Rule,
    Start,
    of_kind,
)
from tournaments.judging.tally import Copies, Findings, compare

Counted = Entry[Count] | Entry[Extra]


@dataclass(frozen=True)
class Disagreement:
    """Two judges counted a card differently, and the later had not seen the earlier count."""

    earlier: Counted
    later: Counted


@dataclass(frozen=True)
class Check:
    start: Entry[Start]
    # These are in the order of events.
    entries: Sequence[Entry[Action]]
    # This gives a card's English name for any of its names, and other text unchanged.
    card_name: Callable[[str], str]

    @property
    def key(self) -> str:
        return self.start.id

    @cached_property
    def listed(self) -> list[Copies]:
        return [Copies(*card) for card in self.start.action.cards]

    @cached_property
    def counts(self) -> list[Copies]:
        return _copies(entries[-1] for entries in self._by_card(Count).values())

    @cached_property
    def extras(self) -> list[Copies]:
        """One card may have a row for each of its names, if the judge saw the other rows."""
        found: list[Counted] = []
        for entries in self._by_card(Extra).values():
            rows: dict[str, Counted] = {}
            for entry in entries:
                rows = {name: row for name, row in rows.items() if entry.saw(row)}
                rows[entry.action.name.casefold()] = entry
            found += rows.values()
        return _copies(found)

    @cached_property
    def findings(self) -> Findings:
        spelling = {card.name.casefold(): card.name for card in self.listed}
        extras = [
            replace(each, name=spelling.get(each.name.casefold()) or self.card_name(each.name))
            for each in self.extras
        ]
        return compare(self.listed, [*self.counts, *extras])

    @cached_property
    def rulings(self) -> list[Entry[Rule]]:
        return of_kind(self.entries, Rule)

    @property
    def ruling(self) -> Entry[Rule] | None:
        return self.rulings[-1] if self.rulings else None

    @property
    def verdict(self) -> str:
        """The list's verdict at the newest ruling, or else at the start."""
        return (self.ruling or self.start).action.verdict

    @cached_property
    def finished_at(self) -> datetime | None:
        """The first judge to finish stops the clock, and after a ruling it stays stopped."""
        finished = None
        for each in self.entries:
            if isinstance(each.action, Resume):
                finished = None
            elif isinstance(each.action, Finish | Rule):
                finished = finished or max(each.at, self.start.at)
            if isinstance(each.action, Rule):
                break
        return finished

    @cached_property
    def is_discarded(self) -> bool:
        """Nobody discards a ruling, or work that they have not seen."""
        work = [each for each in self.entries if not isinstance(each.action, Discard)]
        discards = of_kind(self.entries, Discard)
        return not self.rulings and any(all(map(each.saw, work)) for each in discards)

    @property
    def ruling_is_outdated(self) -> bool:
        """Whether the findings are no longer those that the ruling judge saw."""
        if not self.ruling:
            return False
        known = [each for each in self.entries if self.ruling.saw(each)]
        return Check(self.start, known, self.card_name).findings != self.findings

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        """A new count of the card settles one, as does a ruling by a judge who saw both counts."""
        found = []
        for entries in (*self._by_card(Count).values(), *self._by_card(Extra).values()):
            last = entries[-1]
            for other in {each.phone: each for each in entries}.values():
                is_settled = self.ruling and self.ruling.saw(other) and self.ruling.saw(last)
                if other.action.copies != last.action.copies and not (
                    last.saw(other) or is_settled
                ):
                    found.append(Disagreement(other, last))
        return found

    def _by_card(self, kind: type[Count] | type[Extra]) -> dict[tuple[str, str], list[Counted]]:
        found: dict[tuple[str, str], list[Counted]] = defaultdict(list)
        counted: Sequence[Counted] = (
            of_kind(self.entries, Count) if kind is Count else of_kind(self.entries, Extra)
        )
        for each in counted:
            name = each.action.name
            card = self.card_name(name).casefold() if kind is Extra else name
            found[each.action.zone, card].append(each)
        return found


def _copies(entries: Iterable[Counted]) -> list[Copies]:
    actions = (each.action for each in entries)
    return [Copies(each.zone, each.name, each.copies) for each in actions if each.copies]
