"""The words of a body of text, and which of them a typed word may stand for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.languages.habits import habits
from rules.languages.words import stem

# A root is a language and a stem in it.
Root = tuple[str, str]

# These say how far each kind of match is trusted. An exact match counts 1.
INFLECTED = 0.9
_BORROWED = 0.8
_COMPLETED = 0.7
_MISTYPED = {1: 0.75, 2: 0.55}
_MAX_COMPLETIONS = 40
_SHORTEST_PART = 4


class Lexicon:
    def __init__(self, words: Iterable[tuple[str, str]]) -> None:
        """`words` are pairs of a folded word and its language."""
        self._roots: dict[str, tuple[Root, ...]] = {}
        # The forms of a word share one root.
        self._known: dict[Root, tuple[Root]] = {}
        for word, language in sorted(set(words)):
            root = (language, stem(word, language))
            self._roots[word] = self._roots.get(word, ()) + self._known.setdefault(root, (root,))
        self._languages = sorted({language for language, _ in self._known})
        joining = [each for code in self._languages if (each := habits(code).compounds)]
        self._links = ["", *(link for each in joining for link in each.linking_letters)]
        self._dropped = [ending for each in joining for ending in each.dropped_endings]
        self._sorted = sorted(self._roots)
        # Only words of about the same length, with a first letter in common, are compared.
        self._lookalikes: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in self._sorted:
            for letter in set(word[:2]):
                self._lookalikes[letter, len(word)].append(word)

    def __contains__(self, word: str) -> bool:
        return word in self._roots

    def root(self, word: str, language: str) -> Root:
        """Returns the word's root, and reuses the lexicon's own copy to save memory."""
        root = (language, stem(word, language))
        return self._known.get(root, (root,))[0]

    def languages_of(self, word: str) -> set[str]:
        return {language for language, _ in self._roots.get(word, ())}

    def forms(self, word: str) -> dict[Root, float]:
        """Returns the roots of which the word is a form."""
        guesses = ((language, stem(word, language)) for language in self._languages)
        found = {root: INFLECTED for root in guesses if root in self._known}
        return found | dict.fromkeys(self._roots.get(word, ()), 1.0)

    def loanwords(self, word: str) -> dict[Root, float]:
        """Returns the English root of a word with a foreign ending, as in "counterar" and
        "gescryt".
        """
        guesses = (("en", stem(stem(word, language), "en")) for language in self._languages)
        return {root: _BORROWED for root in guesses if root in self._known}

    def completions(self, start: str) -> dict[Root, float]:
        following = islice(self._sorted, bisect_left(self._sorted, start), None)
        words = islice(takewhile(lambda word: word.startswith(start), following), _MAX_COMPLETIONS)
        return {root: _COMPLETED for word in words for root in self._roots[word]}

    def corrections(self, word: str, most_typos: int = 2) -> dict[Root, float]:
        """Returns the roots of the closest words: one typo away, or two in a long word."""
        if len(word) < 4:
            return {}
        typos = 1 if len(word) < 7 else most_typos
        close = [
            (distance, candidate)
            for letter in set(word[:2])
            for length in range(len(word) - typos, len(word) + typos + 1)
            for candidate, distance, _ in process.extract(
                word,
                self._lookalikes.get((letter, length), ()),
                scorer=OSA.distance,
                score_cutoff=typos,
            )
        ]
        fewest = min((distance for distance, _ in close), default=0)
        return {
            root: _MISTYPED.get(int(distance), 1.0)
            for distance, candidate in close
            if distance == fewest
            for root in self._roots[candidate]
        }

    def parts(self, word: str) -> list[str]:
        """Returns the known words that make up a compound: "kampfschaden" is "kampf" and
        "schaden".
        """
        return min(self._splits(word, most=3), key=len, default=[])

    def _splits(self, word: str, most: int) -> Iterator[list[str]]:
        for cut in range(3, len(word) - _SHORTEST_PART + 1):
            head, tail = word[:cut], word[cut:]
            if first := self._as_first_part(head):
                if tail in self._roots:
                    yield [first, tail]
                elif most > 2:
                    yield from ([first, *rest] for rest in self._splits(tail, most - 1))

    def _as_first_part(self, head: str) -> str | None:
        """Finds the word behind a compound's first part, which may carry a linking letter
        ("Versorgungs-") or lack an ending ("Zieh-").
        """
        unlinked = (head.removesuffix(link) for link in self._links)
        for candidate in (*unlinked, *(head + ending for ending in self._dropped)):
            if len(candidate) >= 3 and candidate in self._roots:
                return candidate
        return None
