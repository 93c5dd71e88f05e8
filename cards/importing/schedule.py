"""Decides when card data is downloaded, and which of Scryfall's files."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from cards.importing.progress import ImportFailedError, explained
from cards.legality.pool.card import Game
from cards.models import Download, Edition, ImportRun

ENGLISH_FILE, FILE_WITH_TRANSLATIONS = "default-cards", "all-cards"
# The English file has every ban at a fifth of the size, so the other is needed only for new names.
TRANSLATIONS_MAX_AGE = timedelta(days=7)
COMBOS_FILE = "combos"
COMBOS_MAX_AGE = timedelta(days=7)
PAUSE_AFTER_FAILURE = timedelta(days=1)


def download_due() -> bool:
    """Whether a game has only starter data or old data, and nobody is importing any."""
    return bool(games_due()) and not ImportRun.objects.running().exists()


def games_due() -> list[Game]:
    oldest = timezone.localdate() - timedelta(days=settings.CARD_DATA_MAX_AGE_DAYS)
    fresh = {
        edition.game
        for edition in Edition.objects.live()
        # Duel Masters' cards do not change, so its data never grows old.
        if not edition.is_starter and (edition.game != Game.MAGIC or edition.as_of >= oldest)
    }
    return [game for game in Game if game not in fresh]


def translations_due() -> bool:
    recent = timezone.now() - TRANSLATIONS_MAX_AGE
    fresh = Download.objects.filter(kind=FILE_WITH_TRANSLATIONS, imported_at__gt=recent)
    return not fresh.exists()


def combos_due() -> bool:
    recent = timezone.now() - COMBOS_MAX_AGE
    return not Download.objects.filter(kind=COMBOS_FILE, imported_at__gt=recent).exists()


def refuse_if_failed_lately(kind: str, version: str) -> None:
    """Raise `ImportFailedError` if this file arrived within the last day and was not imported.

    A newer version may have mended the fault, so it is fetched unless it is of the largest file.
    """
    failed = Download.objects.filter(kind=kind, failed_at__gt=timezone.now() - PAUSE_AFTER_FAILURE)
    if kind != FILE_WITH_TRANSLATIONS:
        failed = failed.filter(failed_version=version)
    if last := failed.first():
        message = (
            f"The last {kind} file could not be imported, so it is not fetched again for a day. "
            "Run `import_cards` to try now."
        )
        raise ImportFailedError(ImportRun.Failure(last.failure), message)


def record_failure(kind: str, version: str, failure: ImportRun.Failure) -> None:
    failed = {"failed_at": timezone.now(), "failed_version": version, "failure": failure}
    Download.objects.update_or_create(kind=kind, defaults=failed)


@contextmanager
def importing_download(kind: str, version: str) -> Iterator[None]:
    """Record whether the block imports the file that has just arrived."""
    # The failure is written first, since a process that runs out of memory writes nothing more.
    record_failure(kind, version, ImportRun.Failure.INTERRUPTED)
    record = Download.objects.filter(kind=kind)
    try:
        with explained():
            yield
    except ImportFailedError as error:
        record.update(failure=error.failure)
        raise
    except (KeyboardInterrupt, SystemExit):
        # The operator stopped the site, which says nothing about the file.
        record.update(failed_at=None, failed_version="", failure="")
        raise
    record.update(imported_at=timezone.now(), failed_at=None, failed_version="", failure="")
