"""The result of checking a list, free of any language."""

import datetime
from enum import StrEnum
from typing import Any

from msgspec import Struct, convert, to_builtins

from cards.decklists.model import Zone
from cards.legality.problems import Kind, Problem, Severity


class Verdict(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    UNVERIFIED = "unverified"


class DeckCard(Struct, frozen=True, gc=False):
    """All copies of one card in one zone, under its full English name or, if unknown, as typed."""

    zone: Zone
    name: str
    quantity: int
    lines: tuple[int, ...] = ()


class CheckCode(StrEnum):
    DECK_SIZE = "deck_size"
    SIDEBOARD_SIZE = "sideboard_size"
    COPIES = "copies"
    CARD_POOL = "card_pool"
    BANS = "bans"
    COMMANDER = "commander"
    COLOR_IDENTITY = "color_identity"
    COMPANION = "companion"
    OPENED_POOL = "opened_pool"
    POINTS = "points"
    GAME_CHANGERS = "game_changers"
    TEAM = "team"
    BRACKET = "bracket"


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNVERIFIED = "unverified"


class Check(Struct, frozen=True, gc=False):
    """One rule that the format applies, and how the deck fared."""

    code: CheckCode
    status: Outcome
    rule: str
    facts: dict[str, int] = {}


class DataUsed(Struct, frozen=True):
    source: str
    as_of: datetime.date


class Report(Struct, frozen=True):
    verdict: Verdict
    format: str
    date: datetime.date
    cards: list[DeckCard]
    problems: list[Problem]
    card_data: DataUsed
    checks: list[Check] = []
    # The last day whose bans were known. Reports of the first release do not say.
    known_until: datetime.date | None = None
    # None without house rules, and "" for ones that have no name.
    house_format: str | None = None

    @property
    def rests_on_old_data(self) -> bool:
        """Whether the pool or the bans were known only up to a day well before `date`."""
        return any(problem.kind is Kind.CARD_DATA_OLD for problem in self.problems)

    @property
    def waits_only_for_bans(self) -> bool:
        """Whether the list would be legal if the bans were known."""
        return [problem.code for problem in self.faults] == ["bans_not_known"]

    @property
    def unknown_names(self) -> set[str]:
        """The names that stand as they were typed, because they mean no one card."""
        codes = ("unknown_card", "ambiguous_card")
        return {name for p in self.problems if p.code in codes for name in p.cards}

    @property
    def faults(self) -> list[Problem]:
        """The problems that bear on the verdict, which notes do not."""
        return [problem for problem in self.problems if problem.severity is not Severity.NOTE]

    def count(self, *zones: Zone) -> int:
        return sum(card.quantity for card in self.cards if card.zone in zones)

    def to_stored(self) -> dict[str, Any]:
        """Return the report for a JSON column. A new field needs a default, for old reports."""
        stored: dict[str, Any] = to_builtins(self)
        return stored

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Report":
        return convert(stored, cls)


def verdict_of(problems: list[Problem]) -> Verdict:
    severities = {problem.kind.severity for problem in problems}
    if Severity.ERROR in severities:
        return Verdict.ILLEGAL
    return Verdict.UNVERIFIED if Severity.UNVERIFIED in severities else Verdict.LEGAL
