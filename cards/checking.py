"""Checks a list against the site's data. Pages, routes and commands all come here."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, tzinfo
from typing import IO, Any

from django.core.files import File
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.rulebook import current_rulebook
from cards.decklists.decoding import to_text
from cards.decklists.model import MAX_BYTES, Cause, Decklist, UnreadableListError
from cards.house.saved import as_format, find_house_format
from cards.legality.formats import FORMATS, Format, with_house_rules
from cards.legality.history.confirmations import Confirmation
from cards.legality.house_rules import HouseRules
from cards.legality.report import Report
from cards.legality.rulebook import FormatDay
from cards.legality.validation import read, validate
from cards.wording.reading import CAUSES


class CheckError(ValueError):
    """The list could not be checked at all. `field` names the input at fault."""

    def __init__(self, message: str, code: str, field: str = "decklist") -> None:
        super().__init__(message)
        self.message, self.code, self.field = message, code, field

    @classmethod
    def refusing(
        cls, cause: Cause, line: int | None = None, field: str = "decklist"
    ) -> "CheckError":
        message = str(CAUSES[cause])
        if line:
            message += " " + _("The fault is in line %(line)s.") % {"line": line}
        return cls(message, cause.value, field)


@dataclass(frozen=True)
class Checked:
    """A report, with the list as it was read and the rules that it was held to."""

    source: Decklist
    rules: FormatDay
    report: Report


def current_day(zone: tzinfo | None = None) -> date:
    """The day that verdicts take to be today, by default in the active time zone."""
    return timezone.localdate(timezone=zone)


class Checker:
    """Checks any number of lists against the data as it was when the checker was made."""

    def __init__(self) -> None:
        self.rulebook, self.data_version = current_rulebook()
        self.today = current_day()

    def rules(
        self,
        format_key: str,
        on: date | None = None,
        house: HouseRules | None = None,
        confirmation: Confirmation | None = None,
    ) -> FormatDay:
        """`house` takes the place of any house rules that the format has."""
        deck_format = find_format(format_key)
        if house:
            deck_format = with_house_rules(FORMATS[deck_format.key], house)
        return self.rulebook.on(deck_format, on or self.today, self.today, confirmation)

    def check(
        self,
        text: str,
        format_key: str,
        on: date | None = None,
        *,
        house_bans: Collection[str] = (),
        limited_pool: str = "",
    ) -> Report:
        rules = self.rules(format_key, on)
        return examine(text, rules, house_bans=house_bans, limited_pool=limited_pool).report


def examine(
    text: str, rules: FormatDay, *, house_bans: Collection[str] = (), limited_pool: str = ""
) -> Checked:
    """Read and check a list, or raise `CheckError`. Every report is made here."""
    source = read_text(text, rules)
    return Checked(
        source, rules, validate(source, rules, house_bans, read_pool(limited_pool, rules))
    )


def check_list(
    text: str,
    format_key: str,
    on: date | None = None,
    *,
    house_bans: Collection[str] = (),
    limited_pool: str = "",
) -> Report:
    return Checker().check(text, format_key, on, house_bans=house_bans, limited_pool=limited_pool)


def find_format(key: str) -> Format:
    if deck_format := FORMATS.get(key) or FORMATS.get(key.strip().lower()):
        return deck_format
    if saved := find_house_format(key):
        return as_format(saved)
    values = {"format": key[:40], "formats": ", ".join(FORMATS)}
    message = _("Unknown format “%(format)s”. Use one of: %(formats)s.") % values
    raise CheckError(message, "unknown_format", "format")


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        message = _("“%(date)s” is not a date. Write it as year-month-day, such as 2026-05-10.")
        raise CheckError(message % {"date": text[:40]}, "bad_date", "date") from error


def read_text(text: str, rules: FormatDay, field: str = "decklist") -> Decklist:
    try:
        return read(text, rules)
    except UnreadableListError as error:
        raise CheckError.refusing(error.cause, error.line, field) from error


def read_pool(text: str, rules: FormatDay) -> Decklist | None:
    """Read the cards that were opened, if any are given and the format asks for them."""
    wanted = "limited_pool" in rules.format.checks and text.strip()
    return read_text(text, rules, "pool") if wanted else None


def read_upload(file: "File[Any] | IO[bytes]") -> str:
    """The text of a list in any file format, as the editor shows it and the site stores it."""
    try:
        # One byte past the limit is enough for the reader to refuse it.
        return to_text(file.read(MAX_BYTES + 1))
    except UnreadableListError as error:
        raise CheckError.refusing(error.cause, error.line, "file") from error
