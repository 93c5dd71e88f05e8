"""The best printed text of each card in each language, gathered during an import.

A full file has about 100 MB of them, so they wait in a temporary file until they are stored.
"""

import io
import tempfile
import weakref
from collections import defaultdict
from functools import cached_property
from typing import IO

from msgspec import msgpack

from cards.legality.pool.card import Card
from cards.legality.pool.printed import Printed

# A text's precedence and its offset in the file are kept as one number, which saves memory.
_OFFSETS = 1 << 40
_LENGTH_BYTES = 4
_decode = msgpack.Decoder(Printed).decode


class PrintedTexts:
    def __init__(self) -> None:
        # Each language has an entry for each card's oracle id, or for its name if it has none.
        self._entries: dict[str, dict[str, int]] = defaultdict(dict)
        self._keys: dict[str, str] = {}

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def offer(self, key: str, language: str, printed: Printed) -> None:
        """Keeps the text, unless one that is at least as good is there."""
        entries, precedence = self._entries[language], printed.precedence
        if precedence > entries.get(key, 0) // _OFFSETS:
            record, offset = msgpack.encode(printed), self._file.seek(0, io.SEEK_END)
            self._file.write(len(record).to_bytes(_LENGTH_BYTES) + record)
            # All languages share one copy of the key.
            entries[self._keys.setdefault(key, key)] = precedence * _OFFSETS + offset

    def of(self, card: Card) -> dict[str, Printed]:
        """By language. The texts of a card that was merged into this one only fill gaps."""
        found: dict[str, Printed] = {}
        for key in (card.oracle_id or card.name, *card.other_oracle_ids):
            for language, entries in self._entries.items():
                if key in entries and language not in found:
                    self._file.seek(entries[key] % _OFFSETS)
                    printed = _decode(self._file.read(self._length()))
                    if len(printed.faces) == len(card.faces):
                        found[language] = printed
        return found

    def clear(self) -> None:
        self._entries.clear()
        self._keys.clear()

    def _length(self) -> int:
        return int.from_bytes(self._file.read(_LENGTH_BYTES))
