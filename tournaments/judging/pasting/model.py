"""What a paste was understood to hold."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

MAX_CHARACTERS = 1_000_000
# The copied pairings page takes three lines a player.
MAX_LINES = 20_000
MAX_PLAYERS = 10_000
MAX_LINE_LENGTH = 2_000
LONGEST_NAME = 100
LAST_ROUND = 99

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Kind(StrEnum):
    ENROLMENT = "enrolment"
    PAIRINGS = "pairings"
    STANDINGS = "standings"


class Cause(StrEnum):
    TOO_LARGE = "too_large"
    BAD_JSON = "bad_json"
    NO_NAME_COLUMN = "no_name_column"
    NO_SUCH_ROUND = "no_such_round"
    NO_TABLE_NUMBERS = "no_table_numbers"
    SEVERAL_RANKINGS = "several_rankings"


class PasteError(ValueError):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Named:
    name: str
    player_id: str = ""
    points: int | None = None

    @property
    def is_plausible(self) -> bool:
        return (
            any(map(str.isalnum, self.name))
            and max(len(self.name), len(self.player_id)) <= LONGEST_NAME
            and not _CONTROL.search(self.name + self.player_id)
        )


@dataclass(frozen=True)
class Source:
    """A line of text, or an item of JSON."""

    line: int
    text: str


@dataclass(frozen=True)
class Row:
    source: Source
    # The table or the rank. A bye and an enrolled player have none.
    number: int | None
    players: tuple[Named, ...]
    round: int | None = None


@dataclass
class Reading:
    """Every line that is not blank belongs to a row, or is in one of the two other lists."""

    rows: list[Row] = field(default_factory=list)
    # Titles, headers, legends, other rounds and reports, and tables that are printed twice.
    skipped: list[Source] = field(default_factory=list)
    unread: list[Source] = field(default_factory=list)

    @property
    def seats(self) -> list[tuple[int | None, Named]]:
        return [(row.number, player) for row in self.rows for player in row.players]

    @property
    def round(self) -> int | None:
        """The round that the paste says it is."""
        return next((row.round for row in self.rows if row.round), None)
