"""`import_cards`: imports card files, or downloads them."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from cards.importing import ImportFailedError, download_due, import_files
from cards.importing.progress import Listener
from cards.importing.schedule import games_due
from cards.importing.updating import download_cards
from cards.legality.pool.card import Game
from cards.models import ImportRun


class Command(BaseCommand):
    help = (
        "Replaces a game's cards, Magic's rulings or the combos, with those in the files. "
        "With no file, downloads them all."
    )
    # The checks would load every view, and an import needs the memory.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files",
            nargs="*",
            type=Path,
            metavar="FILE",
            help="Scryfall's cards or rulings, Commander Spellbook's variants, "
            "or DuelMastersCards.json, gzipped or not",
        )
        parser.add_argument(
            "--if-due", action="store_true", help="download only what is missing or old"
        )
        parser.add_argument(
            "--force",
            action="store_true",
            help="import a file that is older than the site's cards, or lacks over a tenth of them",
        )

    def handle(
        self, *, files: list[Path], if_due: bool, force: bool, verbosity: int, **_: Any
    ) -> None:
        if files and if_due:
            raise CommandError("--if-due is for downloads, and takes no file.")
        if if_due and not download_due():
            return
        listener = self._progress_printer() if verbosity else None
        try:
            if files:
                run = import_files(files, listener, force=force)
            else:
                games = games_due() if if_due else Game
                run = download_cards(games, listener, force=force, scheduled=if_due)
        except ImportFailedError as error:
            unchanged = " The site's cards are unchanged." if files else ""
            status = 2 if error.failure == ImportRun.Failure.WOULD_LOSE_DATA else 1
            raise CommandError(f"{error}{unchanged}", returncode=status) from error
        if verbosity:
            self.stdout.write(run.detail)

    def _progress_printer(self) -> Listener:
        shown = None

        def show(run: ImportRun) -> None:
            nonlocal shown
            if shown != (step := (run.stage, run.percent // 10)):
                shown = step
                self.stdout.write(f"{run.get_stage_display()}: {run.percent}%")
                self.stdout.flush()

        return show
