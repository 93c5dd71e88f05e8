"""Makes registration sheets in the reader's language, as downloads."""

from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.translation import pgettext

from cards.decklists.model import Zone
from cards.legality.problems import Kind
from cards.legality.report import Report
from cards.sheets.model import Labels, Paper, Sheet, SheetCard
from cards.sheets.pdf import render_sheets
from cards.wording import format_name
from foundation.requests.attachments import download


def sheet_for(
    report: Report,
    *,
    player: str = "",
    player_id: str = "",
    event: str = "",
    deck_name: str = "",
    note: str = "",
) -> Sheet:
    """Return the list as the report read it, dated on the day for which it was checked."""
    unknown = report.unknown_names
    return Sheet(
        cards=[
            SheetCard(card.zone, card.name, card.quantity, known=card.name not in unknown)
            for card in report.cards
        ],
        player=player,
        player_id=player_id,
        event=event,
        date=report.date.isoformat(),
        format=str(report.house_format or format_name(report.format)),
        deck_name=deck_name,
        unread_lines=[
            str(p.facts["text"]) for p in report.problems if p.kind is Kind.UNREADABLE_LINE
        ],
        note=str(note),
    )


def sheets_response(sheets: Iterable[Sheet], title: str, paper: Paper = Paper.A4) -> HttpResponse:
    """Return one PDF of all the sheets, in a file named after `title`."""
    return download(render_sheets(sheets, sheet_labels(), paper), "application/pdf", title, "pdf")


def sheet_labels() -> Labels:
    return Labels(
        title=pgettext("sheet", "Deck registration sheet"),
        player=pgettext("sheet", "Player"),
        player_id=pgettext("sheet", "Player ID"),
        initial=pgettext("sheet", "Last name initial"),
        event=pgettext("sheet", "Event"),
        date=pgettext("sheet", "Date"),
        deck_name=pgettext("sheet", "Deck name"),
        zones={
            Zone.MAIN: pgettext("sheet", "Main deck"),
            Zone.SIDEBOARD: pgettext("sheet", "Sideboard"),
            Zone.COMMANDER: pgettext("sheet", "Command zone"),
            Zone.COMPANION: pgettext("sheet", "Companion"),
            Zone.HYPERSPATIAL: pgettext("sheet", "Hyperspatial zone"),
            Zone.GR: pgettext("sheet", "GR zone"),
        },
        deck_with_commander=pgettext("sheet", "Deck with command zone"),
        sideboard_with_companion=pgettext("sheet", "Sideboard with companion"),
        unread_lines=pgettext("sheet", "Lines that could not be read"),
        continued=pgettext("sheet", "(continued)"),
        judge=pgettext("sheet", "For the judge: deck check, round, result"),
        unknown_card_note=pgettext("sheet", "(?) marks a name that was not recognised."),
        missing_character_note=pgettext(
            "sheet", "[U+…] stands for a character that cannot be printed: add it by hand."
        ),
    )
