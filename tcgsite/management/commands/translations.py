"""Lists what a translator has left to do."""

from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.languages import review
from rules.languages.files import ENGLISH, ContentError, languages_with
from tcgsite.languages.review import faulty_strings, missing_strings


class Command(BaseCommand):
    help = "Lists the translations that are missing, faulty, or older than their English text."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "language",
            nargs="?",
            choices=[code for code in languages_with("terms.toml") if code != ENGLISH],
            help="It need not be in the settings yet. The default is all that are.",
        )
        parser.add_argument(
            "--record",
            nargs="?",
            const="",
            metavar="PART",
            help="Record that the language is up to date, or only the parts that start so.",
        )

    def handle(self, *args: Any, language: str | None, record: str | None, **options: Any) -> None:
        codes = [language] if language else [c for c, _ in settings.LANGUAGES if c != ENGLISH]
        try:
            if record is None:
                if count := sum(map(self._list, codes)):
                    raise CommandError(f"Left to do: {count}.")
                self.stdout.write("Nothing is missing, faulty or out of date.")
            elif language:
                self.stdout.write(f"Recorded as up to date: {review.record(language, record)}.")
            else:
                raise CommandError("Name the language to record.")
        except ContentError as error:
            raise CommandError(error) from error

    def _list(self, code: str) -> int:
        lines = [f"missing {each}" for each in review.missing(code) + missing_strings(code)]
        lines += [f"faulty {each}" for each in review.faults(code) + faulty_strings(code)]
        lines += [f"outdated {each}" for each in review.outdated(code)]
        for line in lines:
            self.stdout.write(f"{code} {line}")
        return len(lines)
