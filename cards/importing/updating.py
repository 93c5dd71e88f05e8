"""Downloading cards, rulings and combos, one download at a time across all machines."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from cards.importing.combos import install_combos, stage_combos
from cards.importing.fetching import fetch
from cards.importing.files import read_and_install
from cards.importing.losses import refusal
from cards.importing.progress import ImportFailedError, Listener, Progress, explained, recorded
from cards.importing.rulings import replacing_rulings, rulings_summary
from cards.importing.schedule import (
    COMBOS_FILE,
    ENGLISH_FILE,
    FILE_WITH_TRANSLATIONS,
    combos_due,
    importing_download,
    record_failure,
    refuse_if_failed_lately,
    translations_due,
)
from cards.legality.pool.card import Game
from cards.models import Edition, ImportRun, RulingSet
from cards.models.import_runs import SILENCE_LIMIT, UNDER_WAY
from cards.sources.files import CardFile
from cards.sources.model import CardFileError
from cards.wording.labels import GAME_NAMES

_MAX_DESCRIPTION_SIZE = 1 << 20
# Scryfall writes its files one after another, within this many seconds.
_SAME_BATCH = 3600


class _BulkData(msgspec.Struct):
    updated_at: datetime
    jsonl_download_uri: str


def download_cards(
    games: Iterable[Game] = Game,
    listener: Listener | None = None,
    *,
    force: bool = False,
    scheduled: bool = False,
) -> ImportRun:
    """Download and import each game. If one fails, the other is still imported.

    `force` is as for `import_files`. A `scheduled` run skips a file that failed to import lately.
    """
    run = _claim()
    # The path is always the same, so that the next download clears up after one that was killed.
    path = Path(settings.DATA_DIR) / "card-download.part"
    with recorded(run, listener) as progress:
        downloader = _Downloader(path, progress, force, scheduled)
        outcomes, failure = [], None
        for game in games:
            try:
                with explained():
                    if game is Game.MAGIC:
                        outcomes += [downloader.magic(), downloader.try_rulings()]
                        outcomes += filter(None, [downloader.try_combos()])
                    else:
                        outcomes.append(downloader.duel_masters())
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


@dataclass(frozen=True)
class _Downloader:
    """The downloads of one run. Each public method returns a summary for the operator."""

    path: Path
    progress: Progress
    force: bool
    scheduled: bool

    def magic(self) -> str:
        if settings.SCRYFALL_BULK_TYPE != FILE_WITH_TRANSLATIONS:
            return self._cards(settings.SCRYFALL_BULK_TYPE)
        if _imported_magic() is None:
            return self._first_cards()
        if translations_due():
            return self._translations_or_english()
        try:
            return self._cards(ENGLISH_FILE)
        except ImportFailedError as error:
            # A mirror may serve only the file with every language.
            if error.failure != ImportRun.Failure.REFUSED:
                raise
            return self._cards(FILE_WITH_TRANSLATIONS)

    def duel_masters(self) -> str:
        game, file = Game.DUEL_MASTERS, CardFile(self.path, url=settings.DUEL_MASTERS_URL)
        with self._fetched(file, game):
            with self.path.open("rb") as content:
                version = hashlib.file_digest(content, "sha256").hexdigest()
            if Edition.objects.live().filter(game=game, version=version).exists():
                return _up_to_date(game)
            return read_and_install([file], self.progress, version, game, force=self.force)

    def try_rulings(self) -> str:
        """No verdict needs the rulings, so a failure is reported and the import still succeeds."""
        try:
            with explained():
                return self._rulings()
        except ImportFailedError as error:
            return f"{error} The rulings are unchanged."

    def try_combos(self) -> str:
        """The cards do not need the combos, so a failure is reported and the import succeeds."""
        if not settings.COMBOS_URL or (self.scheduled and not combos_due()):
            return ""
        file = CardFile(self.path, url=settings.COMBOS_URL)
        try:
            with explained(), self._fetched(file, COMBOS_FILE):
                return install_combos(stage_combos([file], self.progress, force=self.force))
        except ImportFailedError as error:
            return f"{error} The combos are unchanged."

    def _first_cards(self) -> str:
        """A site on its starter pool gets verdicts sooner from the smaller English file."""
        try:
            self._cards(ENGLISH_FILE)
        except ImportFailedError as error:
            # The other file has all that this one has, so only a dead network ends the download.
            if error.failure == ImportRun.Failure.UNREACHABLE:
                raise
        return self._cards(FILE_WITH_TRANSLATIONS)

    def _translations_or_english(self) -> str:
        """A fault in the large file must not keep the site from learning of a ban."""
        try:
            return self._cards(FILE_WITH_TRANSLATIONS)
        except ImportFailedError as error:
            with suppress(ImportFailedError):
                return f"{error}\n{self._cards(ENGLISH_FILE)}"
            raise

    def _cards(self, kind: str) -> str:
        with explained():
            bulk, live = self._describe(kind), _imported_magic()
            version, day = f"{kind} {bulk.updated_at.isoformat()}", bulk.updated_at.date()
            if live and _already_holds(live, kind, bulk.updated_at):
                return _up_to_date(Game.MAGIC)
            if live and day < live.as_of and not self.force:
                raise refusal(f"The download is from {day}, before the cards of {live.as_of}.")
            file = CardFile(self.path, day, bulk.jsonl_download_uri)
            with self._fetched(file, kind, version):
                return read_and_install(
                    [file], self.progress, version, Game.MAGIC, force=self.force
                )

    def _rulings(self) -> str:
        bulk = self._describe("rulings")
        version = bulk.updated_at.isoformat()
        if RulingSet.objects.filter(state=Edition.State.LIVE, version=version).exists():
            return "Scryfall has no newer rulings."
        file = CardFile(self.path, url=bulk.jsonl_download_uri)
        with (
            self._fetched(file, "rulings", version),
            replacing_rulings([file], self.progress, version, force=self.force) as stored,
        ):
            return rulings_summary(stored)

    @contextmanager
    def _fetched(self, file: CardFile, kind: str, version: str = "") -> Iterator[None]:
        """Fetch the file for the block to import."""
        if self.scheduled:
            refuse_if_failed_lately(kind, version)
        try:
            fetch(file.url, self.path, self.progress)
        except ImportFailedError as error:
            # A file past the size limit would be as large an hour later.
            if error.failure == ImportRun.Failure.BAD_FILE:
                record_failure(kind, version, error.failure)
            raise
        with importing_download(kind, version):
            yield

    def _describe(self, kind: str) -> _BulkData:
        url = f"{settings.SCRYFALL_URL.rstrip('/')}/bulk-data/{kind}"
        fetch(url, self.path, self.progress, _MAX_DESCRIPTION_SIZE)
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=_BulkData)
        except (ValueError, RecursionError) as error:
            raise CardFileError(f"{url}: it does not describe a bulk file ({error}).") from error


def _imported_magic() -> Edition | None:
    live = Edition.objects.live().filter(game=Game.MAGIC).first()
    return None if live is None or live.is_starter else live


def _already_holds(live: Edition, kind: str, updated_at: datetime) -> bool:
    """Whether the live cards came from this file, or from the translated one made along with it."""
    live_kind, _, live_time = live.version.partition(" ")
    if live_kind == FILE_WITH_TRANSLATIONS and kind == ENGLISH_FILE:
        return updated_at.timestamp() - datetime.fromisoformat(live_time).timestamp() < _SAME_BATCH
    return live.version == f"{kind} {updated_at.isoformat()}"


def _up_to_date(game: Game) -> str:
    return f"{GAME_NAMES[game]}: the cards are up to date."
