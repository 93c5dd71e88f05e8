"""One game's cards, found by any of their names.

A pool is packed into one byte string at import time. A card is decoded when it is asked for, so a
new process can answer at once.
"""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from weakref import WeakValueDictionary

from msgspec import msgpack

from cards.legality.memo import Cache, spend
from cards.legality.pool.card import Card, CardData
from cards.legality.pool.names import BASIC_LANDS, fold, in_english
from cards.legality.pool.packing import CardSet, Packed, number_at, split_keys, unpack

LONGEST_NAME = 300

_JOINT = re.compile(r" ?//+ ?| ?/ ?| [&+|–-] ")
_MOST_PARTS = 4
# A decoded card with its traits takes about this many times the bytes of its record.
_GROWTH = 7
_NAME_BYTES = 300

_decode_card = msgpack.Decoder(Card).decode


class CardPool:
    def __init__(self, packed: bytes | Packed, data: CardData) -> None:
        self.data = data
        self._packed = packed if isinstance(packed, Packed) else unpack([packed])
        # Cards are compared by identity, so a card stays the same object while anything holds it.
        self._in_use = WeakValueDictionary[int, Card]()
        self._decoding = threading.Lock()
        self._cards = Cache(self._card_at)
        # Typed name to the one card that it means, or None.
        self.by_name = Cache(self._only_match, _is_short, _NAME_BYTES)
        # Typed name to the cards that share it in some language. Only its list can tell them apart.
        self.sharing = Cache(self._sharing, _is_short, _NAME_BYTES)

    @property
    def sets(self) -> dict[str, CardSet]:
        """The pool's sets by their codes. The starter pool has none."""
        return self._packed.sets

    @property
    def marks_game_changers(self) -> bool:
        return self._packed.marks_game_changers

    def in_set(self, code: str) -> list[Card]:
        held = self.sets[code].cards if code in self.sets else b""
        return [self._cards[number_at(held, at)] for at in range(len(held) // 4)]

    def __len__(self) -> int:
        return self._packed.size

    def __iter__(self) -> Iterator[Card]:
        return map(_decode_card, map(self._packed.record, range(len(self))))

    def get(self, name: str) -> Card | None:
        """The one card that a name means, if there is one."""
        return self.by_name[name]

    def key(self, name: str) -> Card | str:
        """Return a key that all spellings of a name share: its card, or else its folded form."""
        return self.by_name[name] or fold(name[:LONGEST_NAME])

    def knows(self, name: str) -> bool:
        """Whether any card goes by this name, even if several do."""
        return self.by_name[name] is not None or bool(
            self._packed.positions(fold(name[:LONGEST_NAME]))
        )

    def match(self, name: str) -> tuple[Card, ...]:
        """The cards that a typed name may mean: none, one, or several if it is ambiguous."""
        name = name[:LONGEST_NAME]
        cards = self.under(fold(name)) or self._match_parts(name)
        if len(cards) > 1:
            cards = tuple(card for card in cards if card.name in BASIC_LANDS) or cards
            # "Lava Axe" is not "Lava, Axe", and a playtest card gives way to a real one.
            spelt = name.casefold()
            cards = tuple(card for card in cards if card.name.casefold() == spelt) or cards
            cards = tuple(card for card in cards if card.legalities) or cards
            cards = tuple({card.name: card for card in cards}.values())
        return cards

    def sure_name(self, card: Card, language: str = "en") -> str:
        """Return a name that is unambiguous in any list, in `language` if possible."""
        name = card.name_in(language)
        if self.get(name) is card and (card.name in BASIC_LANDS or not self.sharing[name]):
            return name
        return in_english(card.name) if self.sharing[card.name] else card.name

    def under(self, key: str) -> tuple[Card, ...]:
        """The cards indexed under a folded name."""
        return tuple(map(self._cards.__getitem__, self._packed.positions(key)))

    @property
    def english_keys(self) -> list[str]:
        """The folded English names of cards and faces, sorted."""
        return self._packed.english_keys

    def english_keys_of_length(self, length: int) -> Sequence[str]:
        return self._english_by_length.get(length, ())

    def translated_keys_of_length(self, length: int) -> Sequence[str]:
        return split_keys(self._packed.translated_by_length.get(length, b""))

    def has_key_starting(self, start: str) -> bool:
        return self._packed.english.has_start(start) or self._packed.translated.has_start(start)

    def translated_keys_starting(self, start: str) -> Iterator[str]:
        return self._packed.translated.starting(start)

    @cached_property
    def _english_by_length(self) -> dict[int, list[str]]:
        groups = defaultdict(list)
        for key in self.english_keys:
            groups[len(key)].append(key)
        return dict(groups)

    def _card_at(self, position: int) -> Card:
        record = self._packed.record(position)
        spend(_GROWTH * len(record))
        card = _decode_card(record)
        with self._decoding:
            return self._in_use.setdefault(position, card)

    def _sharing(self, name: str) -> tuple[Card, ...]:
        positions = self._packed.shared.get(fold(name[:LONGEST_NAME]))
        return tuple(self._cards[position] for position in positions) if positions else ()

    def _match_parts(self, name: str) -> tuple[Card, ...]:
        """Match several names of one card ("Raio / Lightning Bolt"), or a name with a comment."""
        parts = _JOINT.split(name)
        if not 1 < len(parts) <= _MOST_PARTS:
            return ()
        first, *others = (self.sharing[part] or self.under(fold(part)) for part in parts)
        if both := tuple(card for card in first if all(card in other for other in others)):
            return both
        head, _, tail = name.rpartition(" //")
        cards = self.under(fold(head))
        if len(cards) != 1 or self.sharing[head]:
            return ()
        # After the slashes stands a comment, or the creature that a meld card becomes.
        if behind := self.under(fold(tail)):
            return cards if behind[0].layout == "meld_result" and cards[0].layout == "meld" else ()
        is_whole = len(cards[0].faces) == head.count("//") + 1
        return cards if is_whole or (tail.lstrip()[:1].islower() and not head.islower()) else ()

    def _only_match(self, name: str) -> Card | None:
        cards = self.match(name)
        return cards[0] if len(cards) == 1 else None


def _is_short(name: str) -> bool:
    return len(name) <= LONGEST_NAME
