"""Reports which card data the site has, and whether an import is running."""

from dataclasses import dataclass

from django.conf import settings
from django.utils import timezone

from cards import catalogue
from cards.legality.pool.card import CardData, Game
from cards.models import Edition, ImportRun


@dataclass(frozen=True)
class GameStatus:
    data: CardData
    card_count: int
    is_starter: bool

    @property
    def age_in_days(self) -> int:
        return max(0, (timezone.localdate() - self.data.as_of).days)


@dataclass(frozen=True)
class DataStatus:
    magic: GameStatus
    duel_masters: GameStatus
    # The import under way, or else the last one.
    run: ImportRun | None
    # Changes with the cards, so that a page can tell when to check its list again.
    version: str = ""

    @property
    def wants_more(self) -> bool:
        """Whether cards are missing, or renewing them is a week overdue."""
        is_old = self.magic.age_in_days > settings.CARD_DATA_MAX_AGE_DAYS + 7
        return is_old or self.magic.is_starter


def data_status() -> DataStatus:
    imported = {edition.game: edition for edition in Edition.objects.live()}
    return DataStatus(
        _game_status(Game.MAGIC, imported.get(Game.MAGIC)),
        _game_status(Game.DUEL_MASTERS, imported.get(Game.DUEL_MASTERS)),
        # A running import keeps reporting, so it is the one last heard of.
        ImportRun.objects.order_by("-heard_at").first(),
        catalogue.current().data_version,
    )


def _game_status(game: Game, edition: Edition | None) -> GameStatus:
    if edition and not edition.is_starter:
        return GameStatus(edition.data, edition.card_count, is_starter=False)
    pool = catalogue.current().pools[game]
    return GameStatus(pool.data, len(pool), is_starter=True)
