from functools import cached_property
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.books.documents import store_document
from rules.books.editions import import_edition
from rules.books.storing import OlderEditionError, Outcome
from rules.citations import Book
from rules.comprehensive.download import download_rules, fetch
from rules.comprehensive.parsing import MAX_BYTES, RulesError
from rules.policy.document import TITLES, Document
from rules.policy.download import document_links
from rules.policy.reading import is_document, read_document

BOOKS = (Book.COMPREHENSIVE, *TITLES)
_WAITING = "Stored the {}. The site will start to use this edition on that day."


class Command(BaseCommand):
    help = (
        "Imports the Comprehensive Rules' TXT file, or the PDF of the MTR, IPG or JAR. "
        "With no file, downloads all four."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group()
        source.add_argument("file", nargs="?", type=Path, help="recognised by its content")
        source.add_argument(
            "--book",
            action="append",
            choices=[book.value for book in BOOKS],
            help="download only this book; may be repeated",
        )
        parser.add_argument(
            "--force", action="store_true", help="replace the edition in use with an older one"
        )

    def handle(
        self, *args: Any, file: Path | None, book: list[str] | None, force: bool, **options: Any
    ) -> None:
        self._force = force
        if file is None:
            self._download_each([Book(name) for name in book or BOOKS])
            return
        try:
            data = self._read(file)
            if is_document(data):
                self._store(read_document(data))
            else:
                self._import_rules(data)
        except RulesError as error:
            raise CommandError(f"{error} Nothing was imported.") from error
        except OlderEditionError as error:
            raise CommandError(
                f"{error} Nothing was imported. To go back to the older edition, add --force."
            ) from error

    def _read(self, file: Path) -> bytes:
        try:
            with file.open("rb") as stream:
                return stream.read(MAX_BYTES + 1)
        except OSError as error:
            raise RulesError(f"Could not read {file}: {error.strerror}.") from error

    def _download_each(self, books: list[Book]) -> None:
        """A book that fails does not hold up the others."""
        failures: dict[str, list[Book]] = {}
        for book in books:
            try:
                self._download(book)
            except RulesError as error:
                failures.setdefault(str(error), []).append(book)
            except OlderEditionError as error:
                title = TITLES.get(book, "Comprehensive Rules")
                self.stdout.write(f"Kept the {title} of {error.in_use}, which is newer.")
        if failures:
            causes = (f"{', '.join(failed)}: {cause}" for cause, failed in failures.items())
            raise CommandError(
                f"{' '.join(causes)} Any earlier edition stays in use. Save the file with a "
                "browser (TXT for the CR, else PDF), then run `deckwarden import_rules FILE`."
            )

    def _download(self, book: Book) -> None:
        if book is Book.COMPREHENSIVE:
            self.stdout.write(f"Looking for the current rules at {settings.RULES_PAGE_URL}")
            self._import_rules(download_rules(settings.RULES_PAGE_URL))
            return
        if book not in self._links:
            raise RulesError(f"The page {settings.DOCUMENTS_PAGE_URL} has no link to the PDF.")
        document = read_document(fetch(self._links[book])[0])
        if document.book is not book:
            raise RulesError(f"{self._links[book]} holds the {document.title} instead.")
        self._store(document)

    @cached_property
    def _links(self) -> dict[Book, str]:
        return document_links(settings.DOCUMENTS_PAGE_URL)

    def _store(self, document: Document) -> None:
        name = f"{document.title} of {document.effective}"
        outcome = store_document(document, force=self._force)
        if outcome is Outcome.WAITING:
            self.stdout.write(_WAITING.format(name))
        elif outcome is Outcome.IMPORTED:
            self.stdout.write(f"Imported the {name}: {len(document.sections)} sections.")
        else:
            self.stdout.write(f"Already in use: the {name}.")

    def _import_rules(self, data: bytes) -> None:
        result = import_edition(data, force=self._force)
        rulebook = result.rulebook
        name = f"Comprehensive Rules of {rulebook.effective}"
        if result.outcome is Outcome.WAITING:
            self.stdout.write(_WAITING.format(name))
        elif result.outcome is Outcome.IMPORTED:
            count = sum("." in number for number in rulebook.rules)
            self.stdout.write(
                f"Imported the {name}: {count:,} rules "
                f"and {len(rulebook.definitions):,} glossary terms."
            )
        else:
            self.stdout.write(f"The {name} are already in use.")
