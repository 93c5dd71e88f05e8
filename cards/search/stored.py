"""The index of the live cards. One process builds it from their rows, and the workers load it."""

import gc
import threading
from array import array
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from django.db.models import Count, Max, Min
from django.dispatch import receiver
from msgspec import msgpack
from numpy.typing import NDArray

from cards import catalogue
from cards.catalogue.live import pool_dropped
from cards.catalogue.rulebook import current_rulebook
from cards.checking import Checker
from cards.importing import ensure_cards
from cards.legality.formats import FORMATS
from cards.legality.history.bans import Status
from cards.legality.house_rules import HouseRules
from cards.legality.pool.card import Card, Game
from cards.legality.rulebook import FormatDay, Rulebook
from cards.models import CardRow, Edition
from cards.search.index.card_index import CardIndex
from cards.search.index.columns import Mask, Positions
from cards.search.index.reading import forgetting_cards
from cards.search.legalities import status_in_deck
from foundation.prepared import Prepared, writing

decode_card = msgpack.Decoder(Card).decode

_ROWS_A_READ = 500
_CARDS_A_RULEBOOK = 100
_REMEMBERED_FORMATS = 100
# The index of fewer cards than this is built in a moment.
_MANY_CARDS = 3_000
_STATUS_CODES = {status: code for code, status in enumerate(Status)}
_UNKNOWN = -1
# The code of every card's status, for each format, day and set of house rules.
_StatusCodes = dict[tuple[str, date, HouseRules | None], NDArray[np.int8]]


class ReplacedError(Exception):
    """An import replaced the cards while they were being read."""


class StoredIndex:
    """The index of some editions' deck cards, and the row in which each of those cards is."""

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.edition_ids = {edition.id for edition in editions}
        self.with_text = {Game(edition.game) for edition in editions if edition.detailed}
        rows = CardRow.objects.filter(edition__in=editions, is_deck_card=True)
        self._rows = rows.order_by("edition_id", "id")
        self._statuses = WeakKeyDictionary[Rulebook, _StatusCodes]()
        self._remembering = threading.Lock()
        # A restored database may hold the same editions in rows with other ids.
        key = sorted(self.edition_ids), rows.aggregate(Min("id"), Max("id"), Count("id"))
        file = Prepared[tuple[CardIndex, Sequence[int]]]("cards", key)
        self.index, self.row_ids = file.get(self._build)

    def with_status(self, rules: FormatDay, statuses: Collection[Status], cards: Positions) -> Mask:
        """Which of these cards have one of the statuses.

        No column can hold this, because bans and rotations change it without an import. Today's
        statuses are prepared. For other days and house rules, only these cards are looked at.
        """
        with self._remembering:
            known = self._statuses.setdefault(rules.rulebook, {})
            if (key := _key_of(rules)) not in known:
                if len(known) >= _REMEMBERED_FORMATS:
                    known.clear()
                known.update(self._prepared_statuses(rules))
                known.setdefault(key, self._unknown_codes(rules.format.game))
            codes = known[key]
        if (unknown := np.sort(cards[codes[cards] == _UNKNOWN])).size:
            codes[unknown] = self.status_codes([rules], unknown)[0]
        wanted = np.array([status in statuses for status in Status])
        return wanted[codes[cards]]

    def all_statuses(self, days: Sequence[FormatDay]) -> _StatusCodes:
        """All the rules must be of one rulebook and one game."""
        table = np.tile(self._unknown_codes(days[0].format.game), (len(days), 1))
        own = (table[0] == _UNKNOWN).nonzero()[0]
        table[:, own] = self.status_codes(days, own)
        return {_key_of(rules): row for rules, row in zip(days, table, strict=True)}

    def statuses_file(self, data_version: str, day: date) -> Prepared[_StatusCodes]:
        return Prepared("statuses", (sorted(self.edition_ids), data_version, day))

    def status_codes(self, days: Sequence[FormatDay], positions: Positions) -> list["array[int]"]:
        cards = forgetting_cards(self._cards_at(positions))
        found = [array("b") for _ in days]
        while batch := list(islice(cards, _CARDS_A_RULEBOOK)):
            # A rulebook remembers the cards that it is asked about, so each batch gets its own.
            fresh = days[0].rulebook.afresh()
            for rules, codes in zip(days, found, strict=True):
                codes.extend(_codes_of(batch, fresh.on(rules.format, rules.day)))
            # A rulebook's parts refer to each other, so only the collector can free those cards.
            # A small batch is still among the young objects, which are quick to collect.
            del fresh
            gc.collect(1)
        return found

    def _cards_at(self, positions: Positions) -> Iterator[Card]:
        for start in range(0, len(positions), _ROWS_A_READ):
            ids = [self.row_ids[at] for at in positions[start : start + _ROWS_A_READ].tolist()]
            records = dict(CardRow.objects.filter(id__in=ids).values_list("id", "record"))
            if len(records) < len(ids):
                raise ReplacedError
            yield from (decode_card(records[each]) for each in ids)

    def _unknown_codes(self, game: Game) -> NDArray[np.int8]:
        """A card of the other game is legal in none of this one's formats."""
        is_own = self.index.games.having([game])
        return np.where(is_own, _UNKNOWN, _STATUS_CODES[Status.NOT_LEGAL]).astype(np.int8)

    def _prepared_statuses(self, rules: FormatDay) -> _StatusCodes:
        rulebook, data_version = current_rulebook()
        is_current = rules.rulebook is rulebook and not rules.format.house
        return (is_current and self.statuses_file(data_version, rules.day).load()) or {}

    def _build(self) -> tuple[CardIndex, Sequence[int]]:
        row_ids = array("q")

        def cards_with_names() -> Iterator[tuple[Card, str]]:
            rows = self._rows.values_list("id", "record", "folded_names")
            for row_id, record, folded_names in rows.iterator(_ROWS_A_READ):
                row_ids.append(row_id)
                yield decode_card(record), folded_names

        index = CardIndex(cards_with_names(), self.with_text)
        self._check_still_stored()
        return index, row_ids

    def _check_still_stored(self) -> None:
        kept = Edition.objects.filter(id__in=self.edition_ids).exclude(state=Edition.State.RETIRED)
        if kept.count() < len(self.edition_ids):
            raise ReplacedError


def _key_of(rules: FormatDay) -> tuple[str, date, HouseRules | None]:
    return rules.format.key, rules.day, rules.format.house


def _codes_of(cards: Sequence[Card], rules: FormatDay) -> list[int]:
    return [_STATUS_CODES[status_in_deck(card, rules)] for card in cards]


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
        kept = [each for each in list(_current.values()) if each.edition_ids == ids]
        # The old index goes first, so that a worker does not hold two.
        _current.clear()
        stored = _current[data_version] = kept[0] if kept else StoredIndex(editions)
    return stored


@receiver(pool_dropped)
def _drop_index(**signal: Any) -> None:
    _current.clear()


def prepare_index(editions: Sequence[Edition], **signal: Any) -> None:
    """Write the index that the workers will need once these staged editions are live."""
    staying = Edition.objects.live().exclude(game__in=[edition.game for edition in editions])
    coming = [*editions, *staying]
    if sum(edition.card_count for edition in coming) >= _MANY_CARDS:
        with writing(), suppress(ReplacedError):
            StoredIndex(coming)


def prepare_statuses() -> None:
    """Write every card's status in each format today. It may raise `ReplacedError`."""
    checker, stored = Checker(), live_index()

    def work_out() -> _StatusCodes:
        codes: _StatusCodes = {}
        for game in Game:
            days = [checker.rules(key) for key, each in FORMATS.items() if each.game is game]
            if covered := [rules for rules in days if rules.covered]:
                codes |= stored.all_statuses(covered)
        return codes

    stored.statuses_file(checker.data_version, checker.today).load_or(work_out)
