"""Finding cards by their names in every language, and ranking them by closeness."""

import re
from collections.abc import Iterable, Sequence

from cards.legality.pool.card import Card
from cards.legality.pool.names import fold
from cards.search.index.columns import Mask, TextColumn, plain
from cards.search.language.parsing import QUOTES

_LOOKS_LIKE_SYNTAX = re.compile(r'[:=<>()"“”„«»]|(?:^| )(?:[-!]|(?:or|and)(?: |$))', re.IGNORECASE)
_WORD_OR_SIGN = re.compile(r'\w+|[:=<>()"]|(?<!\S)[-!]')


class Names:
    def __init__(self) -> None:
        self._all = TextColumn()
        self._like_syntax: list[str] = []

    def append(self, card: Card, folded_names: str) -> None:
        """`folded_names` holds all the card's names, written "|a|b|", the English one first."""
        self._all.append(folded_names)
        others = (name for names in card.translations.values() for name in names)
        for name in filter(_LOOKS_LIKE_SYNTAX.search, (card.name, *card.aliases, *others)):
            self._like_syntax += {_spaced(each) for each in (name, *name.split(" // "))}

    def english(self, position: int) -> str:
        return _first(self._all[position])

    def with_words(self, words: Sequence[str], among: Mask) -> Mask:
        """Signs that stand alone, as in "Fire // Ice", count only if there is nothing else."""
        wanted = [word for word in words if any(map(str.isalnum, word))] or [" ".join(words)]
        return self._containing(map(_key, wanted), among)

    def exactly(self, name: str, among: Mask) -> Mask:
        return self._containing([f"|{_key(name)}|"], among)

    def _containing(self, parts: Iterable[str], among: Mask) -> Mask:
        for part in sorted(set(parts), key=len, reverse=True):
            among = self._all.containing(part, among)
        return among

    def distances(self, positions: Iterable[int], typed: str) -> list[int]:
        """Whole names are closest, then names that start as typed. English goes before others."""
        name, words = _key(typed), [_key(word) for word in typed.split() if word.strip("/-")]
        whole, start = f"|{name}|", f"|{name}"

        def distance(names: str) -> int:
            english = _first(names)
            if start in names:
                if whole in names:
                    return 0 if english == name else 1
                return 2 if english.startswith(name) else 3
            if name in english or all(word in english for word in words):
                return 4
            return 5 if name in names else 6

        return [distance(self._all[at]) for at in positions]

    def is_name_like_syntax(self, text: str) -> bool:
        """Whether the text is a whole name such as "Fight or Flight"."""
        return bool(_LOOKS_LIKE_SYNTAX.search(text)) and _spaced(text) in self._like_syntax

    def is_part_like_syntax(self, text: str) -> bool:
        """Whether such a name holds the text from the start of a word on, with its signs."""
        part = _spaced(text).rstrip()
        return any(map(str.isalnum, part)) and any(part in name for name in self._like_syntax)


def _first(names: str) -> str:
    return names[1 : names.find("|", 1)]


def _key(name: str) -> str:
    return fold(name).replace("|", "/")


def _spaced(name: str) -> str:
    """Unlike a folded name, this keeps the signs, so `is:land` is not taken for Island."""
    pieces = _WORD_OR_SIGN.findall(plain(name.translate(QUOTES)))
    return " ".join(["", *pieces, ""])
