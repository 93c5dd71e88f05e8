"""When card data should be downloaded."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from cards.legality.pool.card import Game
from cards.models import Edition, ImportRun

ENGLISH_FILE, FILE_WITH_TRANSLATIONS = "default-cards", "all-cards"


def download_due() -> bool:
    """Whether a game has only starter data or old data, and nobody is importing any."""
    return bool(games_due()) and not ImportRun.objects.running().exists()


def games_due() -> list[Game]:
    oldest = timezone.localdate() - timedelta(days=settings.CARD_DATA_MAX_AGE_DAYS)
    fresh = {
        edition.game
        for edition in Edition.objects.live()
        # Duel Masters' cards do not change, so its data never grows old.
        if not edition.is_starter
        and (edition.game != Game.MAGIC or (edition.as_of >= oldest and edition.keeps_oracle_ids))
    }
    return [game for game in Game if game not in fresh]
