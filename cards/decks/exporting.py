"""A checked deck as a file for another app."""

from django.conf import settings
from django.http import HttpResponse
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards import catalogue
from cards.checking import Checked
from cards.decklists.writers import WRITERS, ListedCard
from cards.editing.conversion import Lost, in_own_zones, listed_cards, losses
from cards.legality.formats import FORMATS
from cards.legality.problems import Kind
from cards.legality.report import Report
from cards.wording.problems import name_list
from foundation.requests.attachments import download

# Each file on offer, with its label.
# A key is a writer's, with the language of the card names after a hyphen.
EXPORTS = {key: writer.label for key, writer in WRITERS.items()} | {
    "text": _("Plain text"),
    **{
        f"text-{code}": format_lazy("{} ({})", _("Text with translated names"), name)
        for code, name in settings.LANGUAGES
        if code != settings.LANGUAGE_CODE
    },
}


_LOSSES = {
    Lost.COMMAND_ZONE: _(
        "This file has no command zone. The app will put these with the sideboard: %(cards)s."
    ),
    Lost.COMPANION: _("This file cannot mark a companion. %(cards)s goes in the sideboard."),
    Lost.LINES: _("These are not part of the deck, and will be left out: %(cards)s."),
    Lost.MTGO_IDS: _(
        "Magic Online needs its own number for each card of a .dek file, and may crash without it. "
        "Use the text file instead. The card data has no number for: %(cards)s."
    ),
}


def export_warnings(checked: Checked, key: str) -> list[str]:
    """What the file cannot hold."""
    report = checked.report
    found = losses(key.partition("-")[0], _cards(report, "en"), checked.source, report)
    return [_LOSSES[loss.kind] % {"cards": name_list(loss.names)} for loss in found]


def export_refusal(report: Report) -> str:
    """Why the deck cannot be written as another app's file, or "" if it can."""
    if any(problem.kind is Kind.UNREADABLE_LINE for problem in report.problems):
        return gettext("Fix the unreadable lines first: the file would lack them.")
    return ""


def export_response(report: Report, key: str, title: str) -> HttpResponse:
    writer_key, _hyphen, language = key.partition("-")
    writer = WRITERS[writer_key]
    text = writer.write(_cards(report, language or "en"), title)
    return download(text.encode(), f"{writer.media_type}; charset=utf-8", title, writer.extension)


def _cards(report: Report, language: str) -> list[ListedCard]:
    pool = catalogue.current().pools[FORMATS[report.format].game]
    return listed_cards(in_own_zones(report), pool, language, report.unknown_names)
