"""A report with a player or a table on each line."""

import re

from cards.decklists.typography import one_line
from tournaments.judging.pasting import cells, frames, hand_typed
from tournaments.judging.pasting.columns import Header, Role, header_in
from tournaments.judging.pasting.model import (
    MAX_LINE_LENGTH,
    Cause,
    Kind,
    Named,
    PasteError,
    Reading,
    Row,
    Source,
)

_LEADING_NUMBER = re.compile(r"(?:(?i:table|tisch|mesa) )?(#?\d{1,5}(?:[.):ºª°]|st|nd|rd|th)?)\s+")
_VERSUS = re.compile(r"\s(?:vs?\.?|versus|gegen|contra|[x×–—-])\s")
_ID_AFTER_NAME = re.compile(r"(.+?) ?[(\[<,] ?([^\s,]*[\d@][^\s,)\]>]*)[)\]>]?")
# Spares most lines the full reading as a header.
_TITLE_WORD = re.compile(
    "player|name|nome|table|tbl|tisch|mesa|spieler|jogador|teilnehmer|participant|last|nick|handle"
    r"|mail|\bid\b|dci|\bnom|jugador|joueur|giocatore|tavolo|apellido|corre|courriel|名|プレイヤー|参加者",
    re.IGNORECASE,
)
_OPPOSED = re.compile(r"\s(?:vs\.?|versus|gegen)\s", re.IGNORECASE)
_COUNTRY = re.compile("[A-Z]{2,3}")


def read_lines(lines: list[Source], kind: Kind) -> Reading:
    reading = Reading()
    headers = {each.line: header_in(each.text) for each in lines if _may_be_header(each.text)}
    first_header = next((line for line, found in headers.items() if found), 0)
    header, rounds = None, frames.rounds_by_line(lines)
    for source in lines:
        header = headers.get(source.line) or header
        if len(source.text) > MAX_LINE_LENGTH:
            reading.unread.append(source)
        elif headers.get(source.line) or frames.is_frame(source.text):
            reading.skipped.append(source)
            if header and header.heads_another_report(kind) and frames.names_report(source.text):
                header = None
        elif header and header.heads_another_report(kind):
            reading.skipped.append(source)
        elif header and header.has_only_ids and kind is Kind.ENROLMENT:
            reading.unread.append(source)
        elif (row := _row(source, header, kind, rounds[source.line])) and not (
            # Above the header, a line without a number is a title as likely as a name.
            (source.line < first_header and row.number is None) or _may_be_printed(row, header)
        ):
            reading.rows.append(row)
        elif frames.starts_with_print_mark(source.text) and not _is_in_columns(source, header):
            reading.skipped.append(source)
        else:
            reading.unread.append(source)
    if header and header.has_only_ids and not reading.rows:
        raise PasteError(Cause.NO_NAME_COLUMN)
    return reading


def _may_be_printed(row: Row, header: Header | None) -> bool:
    """Tell whether the row may be the header or footer that a browser prints on each page."""
    if any(frames.has_print_mark(player.name) for player in row.players):
        return True
    is_loose = row.number is None and not _is_in_columns(row.source, header)
    return is_loose and frames.has_print_mark(row.source.text)


def _is_in_columns(source: Source, header: Header | None) -> bool:
    if header is None or header.width == 1:
        return "\t" in source.text or ";" in source.text
    cell_count = len(cells.split(source.text, header.separator))
    # Spaces also part the two ends of a footer.
    return cell_count == header.width > (2 if header.separator == cells.SPACES else 1)


def _may_be_header(text: str) -> bool:
    return len(text) <= MAX_LINE_LENGTH and bool(_TITLE_WORD.search(text))


def _row(source: Source, header: Header | None, kind: Kind, round_: int | None) -> Row | None:
    row = _cells_under(header, source.text) if header and header.names_players else None
    if header and row is not None:
        number, players = header.number(row, kind), header.players(row)
        if kind is Kind.PAIRINGS and len(header.seats) > len(players):
            # An empty cell is a bye, but a line that ends early may have been cut off.
            if len(players) == 1 and not header.reaches_second_player(row):
                return None
            players.append(Named(""))
        round_ = cells.number_in(header.cell(row, Role.ROUND)) or round_
    elif header and header.names_players and header.separator in ",;" and header.width > 1:
        return None
    else:
        number, players = _by_shape(source.text, kind, header)
    seated = tuple(player for player in players if not cells.is_nobody(player.name))
    if kind is Kind.PAIRINGS and len(players) > len(seated) == 1:
        return Row(source, None, seated, round_)
    if kind is Kind.STANDINGS and _OPPOSED.search(source.text):
        return None
    if not seated or (number is None and kind is not Kind.ENROLMENT):
        return None
    return Row(source, None if kind is Kind.ENROLMENT else number, seated, round_)


def _cells_under(header: Header, text: str) -> list[str] | None:
    """None if the cells cannot be told apart by their place."""
    row = cells.split(text, header.separator)
    if header.separator == cells.SPACES:
        fits = len(row) == header.width and not any(
            cells.is_figure(player.name) for player in header.players(row)
        )
        return row if fits else None
    return row if row and not any(row[header.width :]) else None


def _by_shape(text: str, kind: Kind, header: Header | None) -> tuple[int | None, list[Named]]:
    """A number first, then names, then figures."""
    row = [cell for cell in _loose_cells(text, kind) if cell]
    if row and (lead := _LEADING_NUMBER.match(row[0] + " ")):
        number = cells.number_in(lead[1].rstrip(":"))
        rest = list(filter(None, [row[0][lead.end() :], *row[1:]]))
    else:
        number, rest = None, row
    if kind is Kind.PAIRINGS:
        return number, _opponents(rest)
    if kind is Kind.STANDINGS:
        return number, _ranked(rest, header, has_columns=len(row) > 1)
    return number, _enrolled(rest or row, header)


def _loose_cells(text: str, kind: Kind) -> list[str]:
    for separator in cells.SEPARATORS:
        row = cells.split(text, separator)
        # A bare comma may be that of "Lima, Ana".
        by_comma = bool(row) and (cells.is_figure(row[0]) or text.lstrip().startswith('"'))
        if len(row) > 1 and (separator != "," or by_comma):
            return row
    return cells.split(text, "\t") if kind is Kind.ENROLMENT else [one_line(text)]


def _opponents(row: list[str]) -> list[Named]:
    names = [name.strip() for cell in row for name in _VERSUS.split(f" {cell} ")]
    names = [name for name in names if not cells.is_figure(name)]
    if len(names) > 2:
        names = [name for name in names if not _COUNTRY.fullmatch(name) or cells.is_bye(name)]
    # Two names that one space parts cannot be told from one.
    return [Named(name) for name in names] if len(names) > 1 else []


def _ranked(row: list[str], header: Header | None, *, has_columns: bool) -> list[Named]:
    if not row:
        return []
    typed = Named(row[0]) if header else hand_typed.ranked_player(row[0])
    words, figures = typed.name.split(), " ".join(row[1:]).split()
    after_name = header.width - header.columns.get((Role.NAME, 1), 1) - 1 if header else None
    # A long name leaves one space before the next column.
    while (
        len(words) > 1
        and cells.is_figure(words[-1])
        and (len(figures) < after_name if after_name is not None else not has_columns)
    ):
        figures.insert(0, words.pop())
    points = figures[0] if len(figures) == 1 and not header else ""
    if header and (column := header.columns.get((Role.POINTS, 1))):
        points = "".join(
            figures[column - header.width :][:1] * (len(figures) >= header.width - column)
        )
    name = " ".join(words)
    stated = (typed.points, hand_typed.points_in(" ".join(row)), cells.number_in(points))
    first_stated = next((each for each in stated if each is not None), None)
    return [] if cells.is_figure(name) else [Named(name, "", first_stated)]


def _enrolled(row: list[str], header: Header | None) -> list[Named]:
    ids = [cell for cell in row[1:] if re.search(r"[\d@]", cell)]
    name = " ".join(row[:1] + [cell for cell in row[1:] if cell not in ids])
    if found := _ID_AFTER_NAME.fullmatch(name):
        return [Named(found[1], found[2])]
    # Under a header without an ID, a figure is a table or a score.
    has_ids = header is None or header.has(Role.ID, Role.EMAIL)
    return [Named(name, ids[0] if ids and has_ids else "")] if name else []
