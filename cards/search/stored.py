"""The index of the live cards, which each process builds from their rows at its first search."""

import gc
import threading
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import islice
from weakref import WeakKeyDictionary

import numpy as np
from msgspec import msgpack
from numpy.typing import NDArray

from cards import catalogue
from cards.importing import ensure_cards
from cards.legality.history.bans import Status
from cards.legality.house_rules import HouseRules
from cards.legality.pool.card import Card, Game
from cards.legality.rulebook import FormatDay, Rulebook
from cards.models import CardRow, Edition
from cards.search.index.card_index import CardIndex
from cards.search.index.columns import Mask
from cards.search.index.reading import forgetting_cards
from cards.search.legalities import status_in_deck

decode_card = msgpack.Decoder(Card).decode

_ROWS_A_READ = 500
_CARDS_A_RULEBOOK = 100
_REMEMBERED_FORMATS = 100
_STATUS_CODES = {status: code for code, status in enumerate(Status)}
# The code of every card's status, for each format, day and set of house rules.
_StatusCodes = dict[tuple[str, date, HouseRules | None], NDArray[np.int8]]


class ReplacedError(Exception):
    """An import replaced the cards while they were being read."""


class StoredIndex:
    """The index of some editions' deck cards, and the row in which each of those cards is."""

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.edition_ids = {edition.id for edition in editions}
        self.with_text = {Game(edition.game) for edition in editions if edition.detailed}
        self._editions_by_game = {game: [e for e in editions if e.game == game] for game in Game}
        self.row_ids: list[int] = []
        rows = CardRow.objects.filter(edition__in=editions, is_deck_card=True)
        self._rows = rows.order_by("edition_id", "id")
        self._statuses = WeakKeyDictionary[Rulebook, _StatusCodes]()
        self._working = threading.Lock()
        self.index = CardIndex(self._cards_with_names(), self.with_text)
        self._check_still_live()

    def with_status(self, rules: FormatDay, statuses: Collection[Status]) -> Mask:
        """No column can hold this, because bans and rotations change it without an import."""
        known = self._statuses.setdefault(rules.rulebook, {})
        key = rules.format.key, rules.day, rules.format.house
        if (codes := known.get(key)) is None:
            with self._working:
                if len(known) >= _REMEMBERED_FORMATS:
                    known.clear()
                if key not in known:
                    known[key] = self._status_codes(rules)
                codes = known[key]
        wanted = np.array([status in statuses for status in Status])
        return wanted[codes]

    def _cards_with_names(self) -> Iterator[tuple[Card, str]]:
        rows = self._rows.values_list("id", "record", "folded_names")
        for row_id, record, folded_names in rows.iterator(_ROWS_A_READ):
            self.row_ids.append(row_id)
            yield decode_card(record), folded_names

    def _status_codes(self, rules: FormatDay) -> NDArray[np.int8]:
        own = self._rows.filter(edition__in=self._editions_by_game[rules.format.game])
        rows = own.values_list("record", flat=True)
        cards = forgetting_cards(map(decode_card, rows.iterator(_ROWS_A_READ)))
        found: list[int] = []
        while batch := list(islice(cards, _CARDS_A_RULEBOOK)):
            # A rulebook remembers the cards that it is asked about, so each batch gets its own.
            fresh = rules.rulebook.afresh().on(rules.format, rules.day)
            found += [_STATUS_CODES[status_in_deck(card, fresh)] for card in batch]
            # A rulebook's parts refer to each other, so only the collector can free those cards.
            # A small batch is still among the young objects, which are quick to collect.
            del fresh
            gc.collect(1)
        self._check_still_live()
        codes = np.full(self.index.size, _STATUS_CODES[Status.NOT_LEGAL], np.int8)
        codes[self.index.games.having([rules.format.game])] = found
        return codes

    def _check_still_live(self) -> None:
        if Edition.objects.live().filter(id__in=self.edition_ids).count() < len(self.edition_ids):
            raise ReplacedError


_building = threading.Lock()
# The one index that this process keeps, under the last data version for which it was right.
_current: dict[str, StoredIndex] = {}


def live_index() -> StoredIndex:
    """This takes one query while the cards stay the same. It may raise `ReplacedError`."""
    data_version = catalogue.current().data_version
    if stored := _current.get(data_version):
        return stored
    with _building:
        ensure_cards()
        data_version = catalogue.current().data_version
        editions = list(Edition.objects.live())
        ids = {edition.id for edition in editions}
        kept = [each for each in _current.values() if each.edition_ids == ids]
        # The old index goes first, so that a worker does not hold two.
        _current.clear()
        stored = _current[data_version] = kept[0] if kept else StoredIndex(editions)
    return stored
