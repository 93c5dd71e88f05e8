"""Turns a checked deck into a file for another app, and says first what the file will lose."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.text import format_lazy
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from cards import catalogue
from cards.analysis.other_formats import likelier_format
from cards.checking import Checked, Checker, CheckError, examine
from cards.decklists.writers import WRITERS, ListedCard
from cards.decks.today import deck_today
from cards.editing.conversion import (
    Loss,
    Lost,
    in_own_zones,
    left_out_of,
    listed_cards,
    losses,
    with_commander,
)
from cards.legality.formats import FORMATS
from cards.legality.problems import Kind
from cards.legality.report import Report
from cards.legality.validation import validate
from cards.models import Deck
from cards.wording.problems import name_list
from foundation.requests.attachments import download

# These are the files on offer, with their labels.
# A key is a writer's, with the language of the card names after a hyphen.
_FOR_APPS = {key: writer.label for key, writer in WRITERS.items()} | {"text": _("Plain text")}
_TRANSLATED = _("Text with translated names")
_BY_LANGUAGE = {
    f"text-{code}": name for code, name in settings.LANGUAGES if code != settings.LANGUAGE_CODE
}
EXPORTS = _FOR_APPS | {
    key: format_lazy("{} ({})", _TRANSLATED, name) for key, name in _BY_LANGUAGE.items()
}
# The pages' buttons stand in these groups, each under its heading if it has one.
EXPORT_GROUPS = (("", _FOR_APPS), (_TRANSLATED, _BY_LANGUAGE))


_LOSSES = {
    Lost.COMMAND_ZONE: _(
        "This file has no command zone. The app will put these with the sideboard: %(cards)s."
    ),
    Lost.UNMARKED_COMMANDER: _(
        "The list does not mark a commander, so these go in the sideboard: %(cards)s. To keep a "
        "commander, put it under a “Commander” heading."
    ),
    Lost.COMPANION: _("This file cannot mark a companion. %(cards)s goes in the sideboard."),
    Lost.LINES: _("These are not part of the deck, and will be left out: %(cards)s."),
    Lost.MTGO_IDS: _(
        "Magic Online needs its own number for each card of a .dek file, and may crash without it. "
        "Use the text file instead. The card data has no number for: %(cards)s."
    ),
}


@dataclass(frozen=True)
class Export:
    """Holds a file that is ready to be written, with what it will lose."""

    key: str
    title: str
    cards: list[ListedCard]
    losses: list[Loss]
    # A published list withholds its unknown lines, so only their number can be given.
    withheld_lines: int
    # This says why no file can be written, and is empty if one can.
    refusal: str

    @property
    def label(self) -> str:
        return str(EXPORTS[self.key])

    @property
    def warnings(self) -> dict[str, str]:
        """Return a sentence for each loss, by its code."""
        found = {
            loss.kind.value: _LOSSES[loss.kind] % {"cards": name_list(loss.names)}
            for loss in self.losses
        }
        if count := self.withheld_lines:
            found["unknown_lines"] = ngettext(
                "%(count)s line that names no known card will be left out.",
                "%(count)s lines that name no known card will be left out.",
                count,
            ) % {"count": count}
        return found

    @property
    def consent(self) -> str:
        """Return a value that accepts exactly these losses, and none that arise later."""
        return sha256(repr((self.key, self.losses, self.withheld_lines)).encode()).hexdigest()[:16]

    @property
    def text(self) -> str:
        return WRITERS[self.key.partition("-")[0]].write(self.cards, self.title)

    def response(self) -> HttpResponse:
        writer = WRITERS[self.key.partition("-")[0]]
        media_type = f"{writer.media_type}; charset=utf-8"
        return download(self.text.encode(), media_type, self.title, writer.extension)


def prepare_export(deck: Checked | Report, key: str, title: str, withheld_lines: int = 0) -> Export:
    """Prepare any download of a list. Pass the bare report where the text is private or lost."""
    left_out: tuple[str, ...] = ()
    if isinstance(deck, Report):
        report, may_hold_commander = deck, False
    else:
        source, rules, report = deck.source, deck.rules, deck.report
        if likelier := likelier_format(source, rules, report):
            # The format may be only the form's default, and must not cost the list its zones.
            rules = rules.rulebook.on(likelier, rules.day)
            report = validate(source, rules)
        report, may_hold_commander = with_commander(source, rules, report)
        left_out = left_out_of(source, report)
    writer_key, _hyphen, language = key.partition("-")
    found = losses(writer_key, _cards(report, "en"), left_out, may_hold_commander)
    cards = _cards(report, language or "en")
    return Export(key, title, cards, found, withheld_lines, export_refusal(report))


def stored_deck_export(deck: Deck, key: str) -> Export:
    try:
        return prepare_export(examine(deck.decklist, Checker().rules(deck.format)), key, deck.name)
    except CheckError:  # A later release may refuse a text that an earlier one stored.
        return prepare_export(deck_today(deck).report, key, deck.name)


def download_or_warn(
    request: HttpRequest, export: Export, warning_page: Callable[[], HttpResponse]
) -> HttpResponse:
    """Send the file if it loses nothing, or if the visitor has accepted just what it loses."""
    if export.warnings and request.GET.get("accept") != export.consent:
        return warning_page()
    return export.response()


def export_refusal(report: Report) -> str:
    """Say why the deck cannot be written as another app's file, or return "" if it can."""
    if any(problem.kind is Kind.UNREADABLE_LINE for problem in report.problems):
        return gettext("Fix the unreadable lines first: the file would lack them.")
    return ""


def _cards(report: Report, language: str) -> list[ListedCard]:
    pool = catalogue.current().pools[FORMATS[report.format].game]
    return listed_cards(in_own_zones(report), pool, language, report.unknown_names)
