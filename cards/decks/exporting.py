"""A checked deck as a file for another app."""

from django.http import HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards import catalogue
from cards.decklists.writers import WRITERS
from cards.legality.conversion import listed_cards
from cards.legality.formats import FORMATS
from cards.legality.problems import Kind
from cards.legality.report import Report
from cards.views.attachments import download

# Each file on offer, with its label.
# A key is a writer's, with the language of the card names after a hyphen.
EXPORTS = {key: writer.label for key, writer in WRITERS.items()} | {
    "text": _("Plain text"),
    "text-pt": _("Text with Portuguese names"),
    "text-de": _("Text with German names"),
}


def export_refusal(report: Report) -> str:
    """Why the deck cannot be written as another app's file, or "" if it can."""
    if any(problem.kind is Kind.UNREADABLE_LINE for problem in report.problems):
        return gettext("Fix the unreadable lines first: the file would lack them.")
    return ""


def export_response(report: Report, key: str, title: str) -> HttpResponse:
    writer_key, _hyphen, language = key.partition("-")
    writer, pool = WRITERS[writer_key], catalogue.current().pools[FORMATS[report.format].game]
    text = writer.write(listed_cards(report.cards, pool, language or "en"), title)
    return download(text.encode(), f"{writer.media_type}; charset=utf-8", title, writer.extension)
