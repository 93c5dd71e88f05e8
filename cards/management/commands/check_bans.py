"""Checks the project's ban files against the imported cards."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cards import catalogue
from cards.legality.history.bans import DATA_DIR, BanFileError, load_history
from cards.legality.pool.card import Game


class Command(BaseCommand):
    help = "Loads the ban files and rejects any card that the imported card data does not have."

    def handle(self, *args: Any, **options: Any) -> None:
        pool = catalogue.current().pools[Game.MAGIC]
        if not pool.data.detailed:
            raise CommandError("This needs the full card data: run import_cards first.")
        try:
            history = load_history(DATA_DIR / "bans", pool)
        except BanFileError as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"All {len(history.changes)} entries name a card.")
