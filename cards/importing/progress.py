"""Reports an import's progress and result to the database and to its caller."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError
from django.utils import timezone

from cards.models import ImportRun
from cards.sources.model import CardFileError

Listener = Callable[[ImportRun], None]

_SECONDS_BETWEEN_REPORTS = 1
_RUNS_KEPT = 50


class ImportFailedError(Exception):
    """An import that changed nothing. The message is for the operator."""

    def __init__(self, failure: ImportRun.Failure, message: str) -> None:
        super().__init__(message)
        self.failure = failure


class Progress:
    def __init__(self, run: ImportRun, listener: Listener | None) -> None:
        self.run = run
        self._listener = listener
        self._done = self._total = 0
        self._reported = 0.0

    def begin(self, stage: ImportRun.Stage, total: int) -> None:
        self.run.stage, self._done, self._total = stage, 0, total
        self._report()

    def advance(self, amount: int) -> None:
        self._done += amount
        if time.monotonic() - self._reported >= _SECONDS_BETWEEN_REPORTS:
            self._report()

    def _report(self) -> None:
        self.run.percent = min(100, 100 * self._done // self._total) if self._total > 0 else 0
        self.run.heard_at = timezone.now()
        self.run.save()
        self._reported = time.monotonic()
        if self._listener:
            self._listener(self.run)


@contextmanager
def recorded(run: ImportRun, listener: Listener | None) -> Iterator[Progress]:
    """Record how the block ends. A fault that an operator can fix becomes `ImportFailedError`."""
    try:
        with explained():
            yield Progress(run, listener)
    except ImportFailedError as error:
        _end(run, error.failure, str(error))
        raise
    except BaseException as error:
        _end(run, ImportRun.Failure.INTERRUPTED, repr(error))
        raise
    _end(run, "", run.detail)


@contextmanager
def explained() -> Iterator[None]:
    """Turn a bad file or a failing disk into an `ImportFailedError`."""
    try:
        yield
    except CardFileError as error:
        raise ImportFailedError(ImportRun.Failure.BAD_FILE, f"Cannot import {error}") from error
    except (DatabaseError, OSError) as error:
        message = f"Cannot store the cards: {error}."
        raise ImportFailedError(ImportRun.Failure.STORAGE, message) from error


def printable(text: str) -> str:
    """Replace the characters that a database or a terminal cannot take, as in a file's name."""
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in text)


def _end(run: ImportRun, failure: str, detail: str) -> None:
    run.stage = ImportRun.Stage.FAILED if failure else ImportRun.Stage.DONE
    run.failure, run.detail, run.heard_at = failure, printable(detail), timezone.now()
    # If the result cannot be saved, the run counts as interrupted after `SILENCE_LIMIT`.
    with suppress(DatabaseError):
        run.save()
        ImportRun.objects.filter(id__lte=run.id - _RUNS_KEPT).delete()
