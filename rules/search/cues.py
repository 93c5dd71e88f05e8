"""Finds the cues of a language's `cues.toml` among a query's words."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.languages.files import ENGLISH, language_path, read_toml
from rules.languages.habits import habits
from rules.languages.words import fold, stop_words, words_of

_NUMBER, _START = "#", "^"


class Cue(NamedTuple):
    """A cue, and the positions of its first word and of the word after its last."""

    name: str
    start: int
    end: int


def cues_in(words: Sequence[str], language: str) -> list[Cue]:
    """Players of every language use English words, so those count too."""
    found = list(_finder(language).find(words))
    if language != ENGLISH:
        # The German "die" and "was" are not the English words.
        borrowed = ["" if word in stop_words(language) else word for word in words]
        found += _finder(ENGLISH).find(borrowed)
    return found


def listed_cues(language: str) -> dict[str, str]:
    return read_toml(language_path(language, "cues.toml"), dict[str, str])


class _Finder:
    def __init__(self, language: str) -> None:
        # Each phrase stands under its first word, as its other words and its cue.
        self._phrases: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        self._patterns: set[str] = set()
        for name, listed in listed_cues(language).items():
            for phrase in listed.split():
                first, *others = fold(phrase).split("_")
                self._phrases[first].append((others, name))
                self._patterns.update((first, *others))
        self._inside = [each for each in self._patterns if each[0] == each[-1] == "*"]
        self._patterns_of = lru_cache(maxsize=2000)(self._find_patterns)

    def find(self, words: Sequence[str]) -> Iterator[Cue]:
        # The mark of the start stands at the position -1.
        patterns = [*map(self._patterns_of, words), (_START,)]
        for start in range(-1, len(words)):
            own = patterns[start]
            for pattern in own:
                for others, name in self._phrases.get(pattern, ()):
                    end = start + 1 + len(others)
                    if end <= len(words) and all(
                        other in patterns[at] for at, other in enumerate(others, start + 1)
                    ):
                        yield Cue(name, max(start, 0), end)

    def _find_patterns(self, word: str) -> tuple[str, ...]:
        possible = {
            word,
            *(f"{word[: cut + 1]}*" for cut in range(len(word))),
            *(f"*{word[cut:]}" for cut in range(len(word))),
            *(each for each in self._inside if each[1:-1] in word),
            *([_NUMBER] if word.isdigit() else []),
        }
        return tuple(possible & self._patterns)


class _UnspacedFinder:
    """Finds a cue anywhere in the query, however the query was cut into words."""

    _SIGNS = {"_": "[ァ-ー]{0,2}", "*": "", _NUMBER: "[0-9]+", _START: "^"}

    def __init__(self, language: str) -> None:
        self._cues = {
            name: re.compile("|".join(filter(None, map(self._pattern, longest_first))) or "(?!)")
            for name, listed in listed_cues(language).items()
            if (longest_first := sorted(listed.split(), key=len, reverse=True))
        }

    def _pattern(self, phrase: str) -> str:
        parts = re.split(r"([_*#^])", phrase.replace("^_", "^"))
        pattern = "".join(
            self._SIGNS.get(part, re.escape("".join(words_of(part)))) for part in parts
        )
        # A cue in Latin letters is not found inside a longer word.
        return f"(?<![a-z]){pattern}(?![a-z])" if pattern and phrase.isascii() else pattern

    def find(self, words: Sequence[str]) -> Iterator[Cue]:
        text, ends = "".join(words), list(accumulate(map(len, words)))
        for name, pattern in self._cues.items():
            for match in pattern.finditer(text):
                first, last = bisect_right(ends, match.start()), bisect_left(ends, match.end())
                yield Cue(name, first, last + 1)


@cache
def _finder(language: str) -> _Finder | _UnspacedFinder:
    return _Finder(language) if habits(language).spaces else _UnspacedFinder(language)
