"""Downloading both games' cards and Magic's rulings, one download at a time across all machines."""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from cards.importing.fetching import fetch
from cards.importing.files import read_and_install
from cards.importing.progress import ImportFailedError, Listener, Progress, explained, recorded
from cards.importing.rulings import replacing_rulings, rulings_summary
from cards.importing.schedule import ENGLISH_FILE, FILE_WITH_TRANSLATIONS
from cards.legality.pool.card import Game
from cards.models import Edition, ImportRun, RulingSet
from cards.models.import_runs import SILENCE_LIMIT, UNDER_WAY
from cards.sources.files import CardFile
from cards.sources.model import CardFileError
from cards.wording.labels import GAME_NAMES

_MAX_DESCRIPTION_SIZE = 1 << 20


class _BulkData(msgspec.Struct):
    updated_at: datetime
    jsonl_download_uri: str


def download_cards(games: Iterable[Game] = Game, listener: Listener | None = None) -> ImportRun:
    """Download and import each game. One that fails does not keep the other from its cards."""
    run = _claim()
    # Always the same file, so that the next download clears up after one that was killed.
    path = Path(settings.DATA_DIR) / "card-download.part"
    with recorded(run, listener) as progress:
        outcomes, failure = [], None
        for game in games:
            try:
                if game is Game.MAGIC:
                    _try_english_first(path, progress)
                with explained():
                    outcomes.append(_download(game, settings.SCRYFALL_BULK_TYPE, path, progress))
                if game is Game.MAGIC:
                    outcomes.append(_try_rulings(path, progress))
            except ImportFailedError as error:
                failure = failure or error.failure
                outcomes.append(f"{error} The {GAME_NAMES[game]} cards are unchanged.")
            finally:
                path.unlink(missing_ok=True)
        run.detail = "\n".join(outcomes)
        if failure:
            raise ImportFailedError(failure, run.detail)
    return run


def _claim() -> ImportRun:
    ImportRun.objects.filter(UNDER_WAY, heard_at__lt=timezone.now() - SILENCE_LIMIT).update(
        stage=ImportRun.Stage.FAILED, failure=ImportRun.Failure.INTERRUPTED
    )
    try:
        with transaction.atomic():
            return ImportRun.objects.create(
                is_download=True, origin="download", stage=ImportRun.Stage.DOWNLOADING
            )
    except IntegrityError as error:
        message = (
            "Another download of cards is running. If it was killed, "
            f"try again in {SILENCE_LIMIT.seconds // 60} minutes."
        )
        raise ImportFailedError(ImportRun.Failure.REFUSED, message) from error


def _try_english_first(path: Path, progress: Progress) -> None:
    """A site on its starter pool gets verdicts sooner from this file, a fifth of the size."""
    edition = Edition.objects.live().filter(game=Game.MAGIC).first()
    if settings.SCRYFALL_BULK_TYPE != FILE_WITH_TRANSLATIONS or (
        edition and not edition.is_starter
    ):
        return
    try:
        with explained():
            _download(Game.MAGIC, ENGLISH_FILE, path, progress)
    except ImportFailedError as error:
        # The other file has all that this one has, so only a dead network ends the download.
        if error.failure == ImportRun.Failure.UNREACHABLE:
            raise


def _download(game: Game, kind: str, path: Path, progress: Progress) -> str:
    live = Edition.objects.live().filter(game=game)
    up_to_date = f"{GAME_NAMES[game]}: the cards are up to date."
    if game is Game.MAGIC:
        bulk = _describe_bulk_data(kind, path, progress)
        version = f"{kind} {bulk.updated_at.isoformat()}"
        if live.filter(version=version, keeps_oracle_ids=True).exists():
            return up_to_date
        file = CardFile(path, bulk.updated_at.date(), bulk.jsonl_download_uri)
        fetch(file.url, path, progress)
    else:
        file = CardFile(path, url=settings.DUEL_MASTERS_URL)
        fetch(file.url, path, progress)
        with path.open("rb") as content:
            version = hashlib.file_digest(content, "sha256").hexdigest()
        if live.filter(version=version).exists():
            return up_to_date
    return read_and_install([file], progress, version, only=game)


def _try_rulings(path: Path, progress: Progress) -> str:
    """No verdict needs the rulings, so a failure here is reported and the import still succeeds."""
    try:
        with explained():
            return _download_rulings(path, progress)
    except ImportFailedError as error:
        return f"{error} The rulings are unchanged."


def _download_rulings(path: Path, progress: Progress) -> str:
    bulk = _describe_bulk_data("rulings", path, progress)
    version = bulk.updated_at.isoformat()
    if RulingSet.objects.filter(state=Edition.State.LIVE, version=version).exists():
        return "Scryfall has no newer rulings."
    file = CardFile(path, url=bulk.jsonl_download_uri)
    fetch(file.url, path, progress)
    with replacing_rulings([file], progress, version) as stored:
        return rulings_summary(stored)


def _describe_bulk_data(kind: str, path: Path, progress: Progress) -> _BulkData:
    url = f"{settings.SCRYFALL_URL.rstrip('/')}/bulk-data/{kind}"
    fetch(url, path, progress, _MAX_DESCRIPTION_SIZE)
    try:
        return msgspec.json.decode(path.read_bytes(), type=_BulkData)
    except (ValueError, RecursionError) as error:
        raise CardFileError(f"{url}: it does not describe a bulk file ({error}).") from error
