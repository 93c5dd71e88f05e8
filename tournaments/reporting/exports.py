"""An event's lists and penalties as downloads: spreadsheets, and registration sheets."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from django.http import HttpResponse
from django.utils.translation import gettext as _

from cards import wording
from cards.decklists.lines.cells import escape_cell
from cards.decklists.model import Zone
from cards.legality.report import Report
from cards.sheets.from_report import sheet_for, sheets_response
from cards.sheets.model import Paper, Sheet
from foundation.requests.attachments import download
from tournaments.desk import penalties, roster
from tournaments.events.schedule import zone_name
from tournaments.models import Event, Registration
from tournaments.registrations.verdicts import EventChecker

# Programs read these, so they stay the same in every language.
COLUMNS = (
    "id",
    "player",
    "player_id",
    "verdict",
    "submitted_verdict",
    "revision",
    "submitted_at",
    "deck_size",
    "sideboard_size",
    "namesake",
    "deck_checked",
    "problems",
    "decklist",
)
# After those, for an event that uses any of them.
FURTHER_COLUMNS = ("deck_name", "team", "pool")


PENALTY_COLUMNS = (
    "id",
    "time",
    "round",
    "player",
    "player_id",
    "section",
    "infraction",
    "penalty",
    "advised",
    "judge",
    "void",
    "corrections",
    "note",
)


def spreadsheet(event: Event, registrations: Iterable[Registration]) -> HttpResponse:
    return _table(event.name, "csv", _columns(event), _rows(event, registrations))


def penalty_log(event: Event, extension: str) -> HttpResponse:
    rows: Iterator[Sequence[str | int]] = (
        (
            each.pk,
            each.at.astimezone(event.zone).isoformat(timespec="seconds"),
            each.round or "",
            each.player.name,
            each.player.player_id,
            each.infraction,
            each.infraction_name,
            each.penalty,
            each.advised,
            each.judge.get_username() if each.judge else "",
            int(each.is_void),
            each.correction_count,
            each.note,
        )
        for each in penalties.given_at(event).reverse()
    )
    return _table(f"{event.name} {_('Penalties')}", extension, PENALTY_COLUMNS, rows)


def _table(
    title: str, extension: str, heading: Sequence[str], rows: Iterable[Sequence[str | int]]
) -> HttpResponse:
    if extension == "xlsx":
        from tournaments.reporting import workbook as excel  # noqa: PLC0415 (openpyxl is large.)

        return download(excel.write_workbook(heading, rows), excel.CONTENT_TYPE, title, extension)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(heading)
    writer.writerows([escape_cell(str(cell)) for cell in row] for row in rows)
    # Without the byte order mark, Excel garbles every accent.
    return download(text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8", title, "csv")


def workbook(event: Event, registrations: Iterable[Registration]) -> HttpResponse:
    """Unlike CSV, it needs no apostrophe before `=1+1` and keeps the zeros of an ID like 007."""
    return _table(event.name, "xlsx", _columns(event), _rows(event, registrations))


def sheets(event: Event, registrations: Iterable[Registration], paper: str | None) -> HttpResponse:
    checker = EventChecker(event)
    pages = (_sheet(event, each, checker) for each in registrations)
    return as_pdf(pages, event.name, paper)


def as_pdf(pages: Iterable[Sheet], title: str, paper: str | None) -> HttpResponse:
    """One PDF, on A4 unless `paper` asks for Letter."""
    return sheets_response(pages, title, Paper.LETTER if paper == Paper.LETTER else Paper.A4)


def _columns(event: Event) -> tuple[str, ...]:
    names_decks = event.registrations.exclude(deck_name="").exists()
    return COLUMNS + FURTHER_COLUMNS * (event.has_teams or event.takes_pools or names_decks)


def _rows(event: Event, registrations: Iterable[Registration]) -> Iterator[tuple[str | int, ...]]:
    checker, further = EventChecker(event), _columns(event)[len(COLUMNS) :]
    for entry in roster.entries(event, registrations, lists=False):
        latest = entry.registration.latest
        yield (
            *_cells(entry, checker.report_now(latest)),
            *(latest.deck_name, entry.registration.team_name, latest.pool)[: len(further)],
        )


def _cells(entry: roster.Entry, report: Report) -> tuple[str | int, ...]:
    registration = entry.registration
    latest = registration.latest
    return (
        registration.pk,
        latest.player,
        latest.player_id,
        report.verdict,
        registration.submitted_verdict,
        latest.number,
        latest.submitted_at.astimezone(registration.event.zone).isoformat(timespec="seconds"),
        report.count(Zone.MAIN, Zone.COMMANDER),
        report.count(Zone.SIDEBOARD, Zone.COMPANION),
        int(entry.has_namesake),
        int(entry.is_checked),
        "\n".join(wording.message(problem, report) for problem in report.faults),
        latest.decklist,
    )


def _sheet(event: Event, registration: Registration, checker: EventChecker) -> Sheet:
    latest = registration.latest
    report = checker.report_now(latest)
    sent = latest.submitted_at.astimezone(event.zone)
    note = _("Registration %(id)s, revision %(revision)s, sent %(time)s. Verdict: %(verdict)s.") % {
        "id": registration.public_id,
        "revision": latest.number,
        "time": f"{sent:%Y-%m-%d %H:%M} {zone_name(sent)}",
        "verdict": wording.verdict_name(report.verdict),
    }
    return sheet_for(
        report,
        player=latest.player,
        player_id=latest.player_id,
        event=event.name,
        note=note,
        deck_name=" · ".join(filter(None, (latest.deck_name, registration.team_name))),
    )
