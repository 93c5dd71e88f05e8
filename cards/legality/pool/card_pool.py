"""One game's cards, found by any of their names.

A pool is packed into one byte string at import time. Unpacking decodes only the name index, and
each card when it is first asked for, so a new process can answer at once.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property

from msgspec import Raw, Struct, msgpack

from cards.legality.memo import Memo
from cards.legality.pool.card import Card, CardData
from cards.legality.pool.names import BASIC_LANDS, Rank, fold, in_english, names_of

# Raise this when `fold` or the packed form changes: stored pools are then packed anew. A new last
# field of `Card` or `Face` that has a default needs no new version.
PACK_VERSION = 4
LONGEST_NAME = 300

_JOINT = re.compile(r" ?//+ ?| ?/ ?| [&+|–-] ")
_MOST_PARTS = 4

_decode_card = msgpack.Decoder(Card).decode


class CardSet(Struct, array_like=True, gc=False):
    name: str
    released: date | None
    # The positions of its cards in the pool, four bytes each.
    cards: bytearray


class _Packed(Struct, array_like=True):
    cards: list[Raw]
    # Folded name to the positions of the cards that go by it, at their best rank.
    # A lone one is not in a tuple, which spares each process about 10 MB.
    index: dict[str, int | tuple[int, ...]]
    # The keys of `index` that are English names of cards or faces, sorted.
    english: list[str]
    # Folded name to all the cards that go by it, where it is a translation and there are several.
    shared: dict[str, tuple[int, ...]] = {}
    sets: dict[str, CardSet] = {}
    marks_game_changers: bool = False

    def positions(self, key: str) -> tuple[int, ...]:
        found = self.index.get(key, ())
        return (found,) if isinstance(found, int) else found


def pack(cards: Iterable[Card]) -> bytes:
    """Pack a game's cards for `CardPool`, holding one decoded card at a time."""
    packed = _Packed([], {}, [])
    ranks: dict[str, int] = {}
    encoder, buffer = msgpack.Encoder(), bytearray()
    for position, card in enumerate(cards):
        # `encode` would leave spare room at the end of each card's bytes.
        encoder.encode_into(card, buffer)
        packed.cards.append(Raw(bytes(buffer)))
        packed.marks_game_changers |= card.game_changer
        for code, printing in {each.set_code: each for each in reversed(card.printings)}.items():
            entry = packed.sets.setdefault(code, CardSet(printing.set_name, None, bytearray()))
            entry.released = min(filter(None, (entry.released, printing.released)), default=None)
            entry.cards += position.to_bytes(4)
        for name, rank in names_of(card):
            key = fold(name)
            if key not in ranks:
                ranks[key], packed.index[key] = rank, position
                continue
            holders = packed.shared.get(key, packed.positions(key))
            if position not in holders and max(rank, ranks[key]) >= Rank.TRANSLATION:
                packed.shared[key] = (*holders, position)
            if rank < ranks[key]:
                ranks[key], packed.index[key] = rank, position
            elif rank == ranks[key] and position not in packed.positions(key):
                packed.index[key] = (*packed.positions(key), position)
    packed.english = sorted(key for key, rank in ranks.items() if rank <= Rank.ALIAS)
    for key in packed.shared:
        if ranks[key] == Rank.FULL:
            packed.index.setdefault(fold(in_english(key)), packed.index[key])
    del ranks  # An import's memory peaks in the next line.
    return msgpack.encode(packed)


class CardPool:
    def __init__(self, packed: bytes, data: CardData) -> None:
        self.data = data
        self._packed = msgpack.decode(packed, type=_Packed)
        self._cards = Memo[int, Card](lambda position: _decode_card(self._packed.cards[position]))
        # Typed name to the one card that it means, or None.
        self.by_name = Memo(self._only_match, limit=20_000, keep=_is_short)
        # Typed name to the cards that share it in some language. Only its list can tell them apart.
        self.sharing = Memo(self._sharing, limit=20_000, keep=_is_short)

    @property
    def sets(self) -> dict[str, CardSet]:
        """The pool's sets by their codes. The starter pool has none."""
        return self._packed.sets

    @property
    def marks_game_changers(self) -> bool:
        return self._packed.marks_game_changers

    def in_set(self, code: str) -> list[Card]:
        held = self.sets[code].cards if code in self.sets else b""
        return [self._cards[int.from_bytes(held[at : at + 4])] for at in range(0, len(held), 4)]

    def __len__(self) -> int:
        return len(self._packed.cards)

    def __iter__(self) -> Iterator[Card]:
        return map(_decode_card, self._packed.cards)

    def get(self, name: str) -> Card | None:
        """The one card that a name means, if there is one."""
        return self.by_name[name]

    def key(self, name: str) -> Card | str:
        """Return a key that all spellings of a name share: its card, or else its folded form."""
        return self.by_name[name] or fold(name[:LONGEST_NAME])

    def knows(self, name: str) -> bool:
        """Whether any card goes by this name, even if several do."""
        return self.by_name[name] is not None or fold(name[:LONGEST_NAME]) in self._packed.index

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
        return self._packed.english

    @cached_property
    def translated_keys(self) -> list[str]:
        return sorted(self._packed.index.keys() - self._packed.english)

    @cached_property
    def english_keys_by_length(self) -> dict[int, list[str]]:
        return _by_length(self.english_keys)

    @cached_property
    def translated_keys_by_length(self) -> dict[int, list[str]]:
        return _by_length(self.translated_keys)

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


def _by_length(keys: list[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for key in keys:
        groups[len(key)].append(key)
    return dict(groups)
