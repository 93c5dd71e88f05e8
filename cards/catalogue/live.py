"""The cards that the site uses now, cached in each process while the data version holds."""

import gc
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from django.dispatch import Signal

from cards.catalogue.packed import load_packed
from cards.legality.memo import forget
from cards.legality.pool.card import Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.models import DataVersion, Edition
from cards.models.editions import new_token
from cards.sources import starter

# This is sent when imported editions are stored whole, just before they go live.
editions_staged = Signal()
# This is sent before a process loads a pool in place of another, so that it can make room.
pool_dropped = Signal()

# The table has at most one row. Every check reads it, so the query is built only once.
_VERSIONS = DataVersion.objects.values_list("token", flat=True)
_loading = threading.Lock()
# Each game's latest pool with its edition's id. It outlives a data version that keeps the cards.
_loaded: dict[Game, tuple[str, CardPool]] = {}


class _Pools(Mapping[Game, CardPool]):
    """Each game's pool, loaded when it is first asked for."""

    def __init__(self) -> None:
        self._pools: dict[Game, CardPool] = {}

    def __getitem__(self, game: Game) -> CardPool:
        if game not in self._pools:
            if game not in list(Game):
                raise KeyError(game)
            with _loading:
                self._pools[game] = _live_pool(Game(game))
        return self._pools[game]

    def __iter__(self) -> Iterator[Game]:
        return iter(Game)

    def __len__(self) -> int:
        return len(Game)


@dataclass(frozen=True)
class Catalogue:
    data_version: str
    pools: Mapping[Game, CardPool]


_catalogue = Catalogue("", _Pools())


def current() -> Catalogue:
    global _catalogue
    data_version = next(iter(_VERSIONS.all()), None) or starter.version()
    catalogue = _catalogue
    if catalogue.data_version != data_version:
        catalogue = _catalogue = Catalogue(data_version, _Pools())
    return catalogue


def touch() -> None:
    """Tell every process that verdicts may have changed.

    Inside a transaction this also locks the version until the end, so that changes take turns.
    """
    DataVersion.objects.bulk_create(
        [DataVersion(id=1, token=new_token())],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["token"],
    )


def _live_pool(game: Game) -> CardPool:
    live = Edition.objects.live().filter(game=game)
    while (edition := live.first()) and not edition.is_starter:
        if game in _loaded and _loaded[game][0] == edition.id:
            return _loaded[game][1]
        # Let go of the old pool first, so that a worker does not hold two. It refers to itself.
        if _loaded.pop(game, None):
            pool_dropped.send(None)
            forget()
            gc.collect()
        if (packed := load_packed(edition)) is not None:
            _loaded[game] = edition.id, CardPool(packed, edition.data)
    _loaded.pop(game, None)
    return _starter_pool(game)


@cache
def _starter_pool(game: Game) -> CardPool:
    source = starter.starter_cards(game)
    return CardPool(pack(source.cards), source.data)
