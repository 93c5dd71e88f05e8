"""The packed form of a pool, which a process can use almost as it was stored.

It consists of a few long strings. An object for each name and card would take three times the
memory, and unpacking them would stop all of a worker's threads.
"""

import zlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import accumulate

from msgspec import Struct, msgpack

from cards.legality.pool.card import Card
from cards.legality.pool.names import Rank, fold, in_english, names_of

# Raise this when `fold` or the packed form changes: stored pools are then packed anew. A new last
# field of `Card` or `Face` that has a default needs no new version.
PACK_VERSION = 6

# UTF-8 never has this byte, so it can stand between any names.
_GAP = b"\xff"
_KEYS_A_BLOCK = 32
_SAMPLE_CARDS, _SAMPLE_BYTES = 16, 8192


class CardSet(Struct, array_like=True, gc=False):
    name: str
    released: date | None
    # The positions of its cards in the pool, four bytes each.
    cards: bytearray


class KeyTable(Struct, array_like=True):
    """Sorted keys, each with a number. They lie in blocks, which are found by their first key."""

    firsts: list[str]
    blocks: list[bytes]
    numbers: bytes

    @classmethod
    def of(cls, numbers: dict[str, int]) -> "KeyTable":
        keys = sorted(numbers)
        runs = (keys[at : at + _KEYS_A_BLOCK] for at in range(0, len(keys), _KEYS_A_BLOCK))
        blocks = [_GAP + _joined(run) + _GAP for run in runs]
        return cls(keys[::_KEYS_A_BLOCK], blocks, _packed_numbers(numbers[key] for key in keys))

    def get(self, key: str) -> int | None:
        if (number := bisect_right(self.firsts, key) - 1) < 0:
            return None
        block = self.blocks[number]
        if (at := block.find(_GAP + key.encode(errors="surrogatepass") + _GAP)) < 0:
            return None
        return number_at(self.numbers, number * _KEYS_A_BLOCK + block.count(_GAP, 0, at))

    def has_start(self, start: str) -> bool:
        """Such a key is in the block that would hold `start`, or it leads the next."""
        after = bisect_right(self.firsts, start)
        wanted = _GAP + start.encode(errors="surrogatepass")
        return any(wanted in block for block in self.blocks[max(after - 1, 0) : after + 1])

    def starting(self, start: str) -> Iterator[str]:
        for number in range(max(bisect_left(self.firsts, start) - 1, 0), len(self.blocks)):
            for key in split_keys(self.blocks[number][1:-1]):
                if key.startswith(start):
                    yield key
                elif key > start:
                    return


class Packed(Struct, array_like=True):
    # Each card is compressed by itself, with `sample` as the dictionary. They lie end to end.
    records: bytearray
    record_starts: bytes
    sample: bytes
    # Folded name to the position of the card that goes by it at the best rank. Where several do,
    # the number is the complement of a position in `namesakes`.
    english: KeyTable
    translated: KeyTable
    namesakes: list[tuple[int, ...]]
    # The search for typos reads the same keys in other orders.
    english_keys: list[str]
    translated_by_length: dict[int, bytes]
    # Folded name to all the cards that go by it, where it is a translation and there are several.
    shared: dict[str, tuple[int, ...]]
    sets: dict[str, CardSet]
    marks_game_changers: bool

    @property
    def size(self) -> int:
        return len(self.record_starts) // 4 - 1

    def record(self, position: int) -> bytes:
        start, end = (number_at(self.record_starts, at) for at in (position, position + 1))
        return zlib.decompressobj(zdict=self.sample).decompress(self.records[start:end])

    def positions(self, key: str) -> tuple[int, ...]:
        if (found := self.english.get(key)) is None and (found := self.translated.get(key)) is None:
            return ()
        return (found,) if found >= 0 else self.namesakes[~found]


def number_at(numbers: bytes | bytearray, position: int) -> int:
    return int.from_bytes(numbers[4 * position : 4 * position + 4], signed=True)


def split_keys(joined: bytes) -> list[str]:
    return joined.decode(errors="surrogateescape").split("\udcff") if joined else []


def pack(cards: Iterable[Card]) -> bytes:
    """Pack a game's cards for `CardPool`, holding one decoded card at a time."""
    names, records, marks_game_changers = _Names(), [], False
    sets: dict[str, CardSet] = {}
    encoder, buffer = msgpack.Encoder(), bytearray()
    for position, card in enumerate(cards):
        # `encode` would leave spare room at the end of each card's bytes.
        encoder.encode_into(card, buffer)
        records.append(bytes(buffer))
        marks_game_changers |= card.game_changer
        for code, printing in {each.set_code: each for each in reversed(card.printings)}.items():
            entry = sets.setdefault(code, CardSet(printing.set_name, None, bytearray()))
            entry.released = min(filter(None, (entry.released, printing.released)), default=None)
            entry.cards += position.to_bytes(4)
        for name, rank in names_of(card):
            names.add(fold(name), rank, position)
    sample = _compress(records)
    english, translated = names.numbered()
    by_length = defaultdict(list)
    for key in sorted(translated):
        by_length[len(key)].append(key)
    packed = Packed(
        records=bytearray(),
        record_starts=_packed_numbers(accumulate(map(len, records), initial=0)),
        sample=sample,
        english=KeyTable.of(english),
        translated=KeyTable.of(translated),
        namesakes=names.namesakes,
        english_keys=sorted(english),
        translated_by_length={length: _joined(keys) for length, keys in by_length.items()},
        shared=names.shared,
        sets=sets,
        marks_game_changers=marks_game_changers,
    )
    tables = msgpack.encode(packed)
    return b"".join([len(tables).to_bytes(4), tables, *records])


def unpack(parts: Iterable[bytes]) -> Packed:
    """Read what `pack` gave, cut into any parts.

    The records follow the tables and are not decoded, so the pool is never in memory twice.
    """
    buffer, remaining = bytearray(), iter(parts)
    for part in remaining:
        buffer += part
        if len(buffer) >= (end := 4 + int.from_bytes(buffer[:4])):
            break
    packed = msgpack.decode(memoryview(buffer)[4:end], type=Packed)
    packed.records += buffer[end:]
    del buffer
    for part in remaining:
        packed.records += part
    return packed


class _Names:
    """Collects the cards that go by each folded name."""

    def __init__(self) -> None:
        self.shared: dict[str, tuple[int, ...]] = {}
        self.namesakes: list[tuple[int, ...]] = []
        self._ranks: dict[str, int] = {}
        self._numbers: dict[str, int] = {}

    def add(self, key: str, rank: Rank, position: int) -> None:
        if (best := self._ranks.get(key)) is None:
            self._ranks[key], self._numbers[key] = rank, position
            return
        number = self._numbers[key]
        positions = (number,) if number >= 0 else self.namesakes[~number]
        holders = self.shared.get(key, positions)
        if position not in holders and max(rank, best) >= Rank.TRANSLATION:
            self.shared[key] = (*holders, position)
        if rank < best:
            self._ranks[key], self._numbers[key] = rank, position
        elif rank == best and position not in positions:
            self._numbers[key] = ~len(self.namesakes)
            self.namesakes.append((*positions, position))

    def numbered(self) -> tuple[dict[str, int], dict[str, int]]:
        """Return the English names of cards and faces, and then all the other names."""
        numbers, ranks = self._numbers, self._ranks
        for key in self.shared:
            if ranks[key] == Rank.FULL:
                numbers.setdefault(fold(in_english(key)), numbers[key])
        english = {key: numbers.pop(key) for key, rank in ranks.items() if rank <= Rank.ALIAS}
        ranks.clear()
        return english, numbers


def _compress(records: list[bytes]) -> bytes:
    """Compress the records in place, and return the dictionary that they were compressed with."""
    sample = b"".join(records[:: len(records) // _SAMPLE_CARDS + 1])[:_SAMPLE_BYTES]
    primed = zlib.compressobj(wbits=14, memLevel=5, zdict=sample)
    for position, record in enumerate(records):
        compressor = primed.copy()
        records[position] = compressor.compress(record) + compressor.flush()
    return sample


def _joined(keys: Iterable[str]) -> bytes:
    return _GAP.join([key.encode() for key in keys])


def _packed_numbers(numbers: Iterable[int]) -> bytes:
    packed = bytearray()
    for number in numbers:
        packed += number.to_bytes(4, signed=True)
    return bytes(packed)
