"""A table read by its header."""

import re
from dataclasses import dataclass
from enum import Enum

from cards.legality.pool.names import fold
from tournaments.judging.pasting import cells
from tournaments.judging.pasting.model import Named

_WHO = "(?:team)?(?:players?|spieler(?:in)?|jogadora?|teilnehmer|participante?)"
_OPPONENT = "(?:opponent|gegner(?:in)?|oponente|adversari[oa])"
_WHOSE = f"(?:{_WHO}|{_OPPONENT})?[1-9]?"


_NUMBERED = re.compile(r"(?:\d| [AB])$")


class Role(Enum):
    """Each value matches the folded titles of such a column."""

    TABLE = "(?:table|tbl|tisch|mesa)(?:no|nr|number|nummer)?"
    RANK = "rank|standing|place|position|pos|rang|platz|posicao|classificacao|colocacao|#"
    ROUND = "(?:round|runde|rodada)(?:number)?"
    FIRST = f"{_WHOSE}(?:first(?:name)?|givenname|vorname|primeironome)"
    LAST = f"{_WHOSE}(?:last(?:name)?|surname|familyname|nachname|sobrenome)"
    ID = f"{_WHOSE}(?:id|dci(?:number)?|username|(?:wizards)?account(?:id)?|email)|iddojogador"
    POINTS = f"{_WHOSE}(?:(?:match)?points|pts|punkte|pontos)"
    NAME = (
        f"(?:{_WHO}|{_OPPONENT})[1-9ab]?|{_WHOSE}(?:full|display)?name|nome(?:completo|dojogador)?"
    )


@dataclass(frozen=True)
class Header:
    separator: str
    width: int
    # Each column, by its role and the player in the row whom it describes.
    columns: dict[tuple[Role, int], int]

    def has(self, *roles: Role) -> bool:
        return any(role in roles for role, _seat in self.columns)

    @property
    def names_players(self) -> bool:
        return self.has(Role.NAME, Role.FIRST, Role.LAST)

    def cell(self, row: list[str], role: Role, seat: int = 1) -> str:
        index = self.columns.get((role, seat), len(row))
        return row[index] if index < len(row) else ""

    def players(self, row: list[str]) -> list[Named]:
        found = []
        for seat in sorted({seat for _role, seat in self.columns}):
            first, name, last, player_id, points = (
                self.cell(row, role, seat)
                for role in (Role.FIRST, Role.NAME, Role.LAST, Role.ID, Role.POINTS)
            )
            # Beside "Vorname" or "Sobrenome" alone, "Name" is the other half.
            parts = [name] if name and first and last else [first, name, last]
            if whole := " ".join(filter(None, parts)):
                found.append(Named(whole, player_id, cells.number_in(points)))
        return found


def header_in(line: str) -> Header | None:
    separator = max(cells.SEPARATORS, key=lambda each: len(_columns(_titles(line, each))))
    titles = _titles(line, separator)
    header = Header(separator, len(titles), _columns(titles))
    if not header.columns or any(map(cells.number_in, titles)):
        return None
    # "Player 1" is a title only beside another kind of column.
    if all(
        role is Role.NAME and _NUMBERED.search(titles[at])
        for (role, _), at in header.columns.items()
    ):
        return None
    # One title alone may be somebody's name, as in "Mesa, Ana".
    is_sure = len(header.columns) > 1 or (header.names_players and len(titles) == 1)
    is_first = (Role.TABLE, 1) in header.columns and len(titles) > 2
    return header if is_sure or is_first or (header.names_players and separator != ",") else None


def _titles(line: str, separator: str) -> list[str]:
    titles = cells.split(line, separator)
    if separator != cells.SPACES:
        return titles
    # A title that fills its column is one space from the next: "Points OMW%".
    return [word for title in titles for word in _run_together(title) or [title]]


def _run_together(title: str) -> list[str]:
    words = title.split()
    known = [_role(word) or word.endswith("%") or fold(word) == "pod" for word in words]
    return words if not _role(title) and all(known) else []


def _role(title: str) -> Role | None:
    key = fold(title)
    return next((role for role in Role if re.fullmatch(role.value, key)), None)


def _columns(titles: list[str]) -> dict[tuple[Role, int], int]:
    columns: dict[tuple[Role, int], int] = {}
    seat = 1
    for index, title in enumerate(titles):
        role, key = _role(title), fold(title)
        if role in (Role.TABLE, Role.RANK, Role.ROUND):
            columns.setdefault((role, 1), index)
        elif role:
            if digit := re.search("[1-9]", key):
                seat = int(digit[0])
            elif role is Role.NAME and re.fullmatch(f"(?:{_WHO}|{_OPPONENT})[ab]?(?:name)?", key):
                seat += (role, seat) in columns
            columns.setdefault((role, seat), index)
    return columns
