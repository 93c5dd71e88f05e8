"""Checks one list, or a file of many."""

import gzip
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import IO, Any, cast
from zlib import error as zlib_error

import msgspec
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import translation
from django.utils.translation import gettext as _

from cards.checking import Checker, CheckError, parse_day, read_upload
from cards.legality.report import Verdict
from cards.wording import report_json, report_text

EXIT_STATUS = {Verdict.LEGAL: 0, Verdict.ILLEGAL: 1, Verdict.UNVERIFIED: 3}
COULD_NOT_RUN = 2
_GZIP_MAGIC = b"\x1f\x8b"


class _Request(msgspec.Struct):
    decklist: str
    format: str | None = None
    date: str | None = None
    pool: str = ""


class Command(BaseCommand):
    help = "Checks a decklist. Exit status: 0 legal, 1 illegal, 2 could not run, 3 unverified."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("file", nargs="?", help="the list, or - for standard input")
        source.add_argument(
            "--batch",
            metavar="FILE",
            help="JSON Lines of {format, date, decklist}, plain or gzipped; prints a report a line",
        )
        parser.add_argument("--format", help="such as modern or commander")
        parser.add_argument("--date", help="the day whose legality applies (default: today)")
        parser.add_argument("--pool", metavar="FILE", help="for limited: the cards opened")
        parser.add_argument("--lang", choices=dict(settings.LANGUAGES), default="en")
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def run_from_argv(self, argv: list[str]) -> None:
        # The locale's encoding may lack the letters of a card's name.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        with translation.override(options["lang"]):
            try:
                if options["batch"]:
                    self._check_batch(options)
                elif status := self._check_one(options):
                    sys.exit(status)
            except CheckError as error:
                raise CommandError(error.message, returncode=COULD_NOT_RUN) from error

    def _check_one(self, options: dict[str, Any]) -> int:
        day = parse_day(options["date"]) if options["date"] else None
        key = _format_key(options["format"])
        pool = _text_of(options["pool"]) if options["pool"] else ""
        report = Checker().check(_text_of(options["file"]), key, day, limited_pool=pool)
        self.stdout.write(_json(report_json(report)) if options["json"] else report_text(report))
        return EXIT_STATUS[report.verdict]

    def _check_batch(self, options: dict[str, Any]) -> None:
        checker = Checker()
        with _opened(options["batch"]) as file:
            zipped = cast(BufferedReader, file).peek(2)[:2] == _GZIP_MAGIC
            for line in gzip.GzipFile(fileobj=file) if zipped else file:
                if line.strip():
                    self.stdout.write(_json(_answer(checker, line, options)))


def _answer(checker: Checker, line: bytes, options: dict[str, Any]) -> dict[str, Any]:
    """A line that cannot be checked still gets its line of output, so that the two stay in step."""
    try:
        request = msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"), type=_Request)
        written = request.date or options["date"]
        day = parse_day(written) if written else None
        key = _format_key(request.format or options["format"])
        return report_json(checker.check(request.decklist, key, day, limited_pool=request.pool))
    except CheckError as error:
        return {"error": error.message, "code": error.code}
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return {"error": str(error), "code": "bad_json"}


def _format_key(given: str | None) -> str:
    if not given:
        raise CheckError(_("Name the format, such as --format modern."), "no_format", "format")
    return given


def _text_of(name: str) -> str:
    with _opened(name) as file:
        return read_upload(file)


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    try:
        if name == "-":
            yield sys.stdin.buffer
        else:
            with Path(name).open("rb") as file:
                yield file
    except (OSError, EOFError, zlib_error) as error:
        values = {"file": name, "cause": getattr(error, "strerror", None) or error}
        message = _("Cannot read %(file)s: %(cause)s") % values
        raise CheckError(message, "unreadable_file", "file") from error


def _json(value: dict[str, Any]) -> str:
    return msgspec.json.encode(value).decode()
