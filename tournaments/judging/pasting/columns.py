"""A table read by its header."""

import re
from dataclasses import dataclass
from enum import Enum

from cards.legality.pool.names import fold
from tournaments.judging.pasting import cells
from tournaments.judging.pasting.model import Kind, Named
from tournaments.judging.players import name_words

_WHO = (
    "(?:team)?(?:players?|spieler(?:in)?|jogadora?|teilnehmer|participante?|jugadora?|joueur"
    "|giocatore|プレイヤー|参加者)"
)
_OPPONENT = "(?:opponent|gegner(?:in)?|oponente|adversari[oa]|adversaire|avversario|対戦相手)"
_WHOSE = f"(?:(?:{_WHO}|{_OPPONENT})[ab]?)?[1-9]?"
_LETTERED = re.compile(r" ([AB])\b")

_NO_COUNTER = re.compile("score|result|record|wins|won|games|seed|pod|seat|siege|vitorias|^w$")
_NUMBERED = re.compile(r"(?:\d| [AB])$")


class Role(Enum):
    """Each value matches the folded titles of such a column."""

    TABLE = "(?:table|tbl|tisch|mesa|tavolo|テーブル)(?:no|nr|number|nummer)?"
    RANK = (
        "rank|standing|place|position|pos|rang|platz|posicao|classificacao|colocacao|#|posicion"
        "|puesto|classement|posizione|順位"
    )
    ROUND = "(?:round|runde|rodada|ronda|ronde)(?:number)?"
    FIRST = f"{_WHOSE}(?:first(?:name)?|givenname|vorname|primeironome|prenom)"
    LAST = f"{_WHOSE}(?:last(?:name)?|surname|familyname|nachname|sobrenome|apellidos?|cognome)"
    ID = f"{_WHOSE}(?:id|dci(?:number)?|(?:wizards)?account(?:id)?)[1-9]?|iddojogador"
    EMAIL = f"{_WHOSE}(?:email(?:address|adresse)?|correo|courriel|メール)[1-9]?"
    POINTS = f"{_WHOSE}(?:(?:match)?points|pts|punkte|pontos|puntos|punti|ポイント)[1-9]?"
    NAME = f"(?:{_WHO}|{_OPPONENT})[1-9ab]?|{_WHOSE}name|nome(?:dojogador)?|nombre|nom|名前|氏名"
    FULL_NAME = f"{_WHOSE}(?:(?:full|real|legal)name|name(?:lastfirst|firstlast))|nomecompleto"
    HANDLE = f"{_WHOSE}(?:(?:display|screen|nick)name|nick|handle|alias|apelido|spitzname)"
    USERNAME = f"{_WHOSE}username"


_NAMES = (Role.NAME, Role.FULL_NAME, Role.FIRST, Role.LAST, Role.HANDLE, Role.USERNAME)
_OF_THE_ROW = (Role.TABLE, Role.RANK, Role.ROUND)


@dataclass(frozen=True)
class Header:
    separator: str
    width: int
    # Each column, by its role and the player in the row whom it describes.
    columns: dict[tuple[Role, int], int]
    has_opponents: bool
    # The first column may number the rows, since its title names no other figure.
    counts_rows: bool

    def has(self, *roles: Role) -> bool:
        return any(role in roles for role, _seat in self.columns)

    @property
    def names_players(self) -> bool:
        return bool(self.seats)

    @property
    def has_only_ids(self) -> bool:
        return self.has(Role.ID, Role.EMAIL) and not self.names_players

    @property
    def seats(self) -> list[int]:
        return sorted({seat for role, seat in self.columns if role in _NAMES})

    def reaches_second_player(self, row: list[str]) -> bool:
        return any(
            at < len(row)
            for (role, seat), at in self.columns.items()
            if role in _NAMES and seat > 1
        )

    def heads_another_report(self, kind: Kind) -> bool:
        """A page that is copied whole may hold both the pairings and the standings."""
        seats_players = self.has(Role.TABLE) or len(self.seats) > 1
        if kind is Kind.STANDINGS:
            # A team's standings name several players too, but no opponent.
            return self.has_opponents or (seats_players and not self.has(Role.RANK))
        return kind is Kind.PAIRINGS and self.has(Role.RANK) and not seats_players

    def number(self, row: list[str], kind: Kind) -> int | None:
        """Read the table or the rank. A first column with a title like "No." may hold either."""
        role = Role.TABLE if kind is Kind.PAIRINGS else Role.RANK
        if self.has(role):
            return cells.number_in(self.cell(row, role))
        return cells.number_in(row[0]) if self.counts_rows else None

    def cell(self, row: list[str], role: Role, seat: int = 1) -> str:
        index = self.columns.get((role, seat), len(row))
        return row[index] if index < len(row) else ""

    def players(self, row: list[str]) -> list[Named]:
        found = []
        for seat in self.seats:
            if name := self._name(row, seat):
                ids = (self.cell(row, role, seat) for role in (Role.ID, Role.EMAIL, Role.USERNAME))
                player_id = next(filter(None, ids), "")
                points = cells.number_in(self.cell(row, Role.POINTS, seat))
                found.append(Named(name, player_id, points))
        return found

    def _name(self, row: list[str], seat: int) -> str:
        """A handle counts only where the row has no real name."""
        first, last, name, full, handle, username = (
            self.cell(row, role, seat)
            for role in (
                Role.FIRST,
                Role.LAST,
                Role.NAME,
                Role.FULL_NAME,
                Role.HANDLE,
                Role.USERNAME,
            )
        )
        halves = f"{first} {last}".strip()
        if set(name_words(halves)) <= set(name_words(name)):
            return (name if halves else full or name) or halves or handle or username
        if full or all((role, seat) in self.columns for role in (Role.FIRST, Role.LAST)):
            return full or halves
        # Beside "Vorname" or "Sobrenome" alone, "Name" is the other half.
        return " ".join(filter(None, (first, name, last)))


def header_in(line: str) -> Header | None:
    separator = max(cells.SEPARATORS, key=lambda each: len(_columns(_titles(line, each))))
    titles = _titles(line, separator)
    header = Header(
        separator,
        len(titles),
        _columns(titles),
        has_opponents=any(
            _role(each) is Role.NAME and re.match(_OPPONENT, fold(each)) for each in titles
        ),
        counts_rows=bool(titles)
        and _role(titles[0]) in (None, Role.RANK)
        and not _NO_COUNTER.search(fold(titles[0])),
    )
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
    may_be_name = separator == "," and len(titles) == 2 and ", " in line
    is_of_people = header.names_players or header.has(Role.ID, Role.EMAIL)
    return header if is_sure or is_first or (is_of_people and not may_be_name) else None


def _titles(line: str, separator: str) -> list[str]:
    titles = cells.split(line, separator)
    if separator != cells.SPACES:
        return titles
    # A title that fills its column is one space from the next: "Points OMW%".
    return [word for title in titles for word in _run_together(title) or [title]]


def _run_together(title: str) -> list[str]:
    words = title.split()
    known = [_role(word) or word.endswith("%") or fold(word) == "pod" for word in words]
    return words if not _role(title) and all(known) and not re.search("[,;|]", title) else []


def _role(title: str) -> Role | None:
    key = "" if "%" in title else fold(title)
    return next((role for role in Role if re.fullmatch(role.value, key)), None)


def _columns(titles: list[str]) -> dict[tuple[Role, int], int]:
    """Find whose each column is, in whatever order the columns stand."""
    columns: dict[tuple[Role, int], int] = {}
    known = [(role, index) for index, title in enumerate(titles) if (role := _role(title))]
    seat, unowned = 1, []
    for role, index in known:
        owner = _owner(titles[index])
        if role in _OF_THE_ROW:
            columns.setdefault((role, 1), index)
        elif role in _NAMES:
            seat = owner or seat
            # "Player, Player" and "Opponent, Opponent" each name two people.
            while role is Role.NAME and owner and (role, seat) in columns:
                if re.search("[1-9]", titles[index]):
                    break
                seat += 1
            columns.setdefault((role, seat), index)
        else:
            unowned.append((role, index, owner))
    seats = [*dict.fromkeys(seat for role, seat in columns if role in _NAMES)] or [1]
    # A plain "Points" belongs to the first player in the row who has none yet.
    for role, index, owner in sorted(unowned, key=lambda each: each[2] is None):
        free = [seat for seat in seats if (role, seat) not in columns]
        if free:
            columns[role, owner if owner in free else free[0]] = index
    return columns


def _owner(title: str) -> int | None:
    """Return the player whom a title speaks of: 2 for "Points 2", "Player B" or "Opponent ID"."""
    key = fold(title)
    is_opponent = bool(re.match(_OPPONENT, key))
    if digit := re.search("[1-9]", key):
        return int(digit[0]) + is_opponent
    if letter := _LETTERED.search(title):
        return "AB".index(letter[1]) + 1
    return 2 if is_opponent else 1 if re.match(_WHO, key) else None
