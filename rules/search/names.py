"""The terms and other names of the glossary's entries, and how well a query matches each."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from rapidfuzz import fuzz, process

from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC, Entry
from rules.languages.habits import habits
from rules.languages.words import spelt_out, without_stop_words, words_of
from rules.search.lexicon import INFLECTED, Lexicon, Root
from rules.search.query import Query

_MAX_BEGUN = 40
_LONGEST_FOREIGN_TERM = 4
_NEAR_NAMES = 5
_NEAR_PERCENT = 55


class Naming(IntEnum):
    """How plainly a query names an entry."""

    NOT = 0
    MISTYPED = 1
    BEGUN = 2
    INFLECTED = 3
    ASKED_ABOUT = 4
    EXACT = 5


class Rank(NamedTuple):
    """Orders the entries that a query names; the best is the greatest."""

    naming: Naming = Naming.NOT
    is_of_named_game: bool = False
    likeness: float = 0
    is_term: bool = False
    is_foreign_term: bool = False
    is_magic: bool = False
    is_in_query_language: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    entry: Entry
    text: str
    language: str
    is_term: bool
    # This is folded and has no spaces, so that "death touch" and "firststrike" are exact too.
    spelling: str
    roots: tuple[Root, ...]


@dataclass(frozen=True, slots=True)
class NameMatch:
    """A name, and the query's words that it holds: their positions, and how far each is trusted."""

    name: Name
    words: dict[int, float]
    coverage: float


class NameIndex:
    def __init__(self, glossary: Glossary, lexicon: Lexicon, languages: Sequence[str]) -> None:
        self._lexicon = lexicon
        self._by_spelling: dict[str, tuple[Name, ...]] = {}
        self._by_root: dict[Root, list[Name]] = defaultdict(list)
        for name in _names(glossary, lexicon, languages):
            for spelling in {name.spelling, "".join(words_of(spelt_out(name.text, name.language)))}:
                # A name such as "∞" has no letters, and would answer every query without any.
                if spelling:
                    self._by_spelling[spelling] = (*self._by_spelling.get(spelling, ()), name)
            for root in name.roots:
                self._by_root[root].append(name)
        self._spellings = sorted(self._by_spelling)

    def __contains__(self, spelling: str) -> bool:
        return spelling in self._by_spelling

    def foreign(self, query: Query) -> list[Name]:
        """Returns the terms of other card languages that the query holds."""
        words = query.words
        parts = (
            words[start:end]
            for start in range(len(words))
            for end in range(start + 1, min(start + _LONGEST_FOREIGN_TERM, len(words)) + 1)
        )
        return [
            name
            for span in dict.fromkeys((*parts, words))
            for name in self._by_spelling.get("".join(span), ())
            if not name.roots and (span == words or any(w not in self._lexicon for w in span))
        ]

    def matches(self, words: Sequence[dict[Root, float]]) -> list[NameMatch]:
        """Returns the names that hold any of a query's words, each given as its trusted roots."""
        found: dict[Name, dict[Root, tuple[float, int]]] = defaultdict(dict)
        for position, roots in enumerate(words):
            for root, trust in roots.items():
                for name in self._by_root.get(root, ()):
                    found[name].setdefault(root, (trust, position))
        matches = []
        for name, held in found.items():
            trusts = {position: trust for trust, position in held.values()}
            matches.append(NameMatch(name, trusts, len(trusts) / len(name.roots)))
        return matches

    def ranks(self, query: Query, whole_matches: Sequence[NameMatch]) -> dict[Entry, Rank]:
        """Returns the entries that the query as a whole names."""
        typed = "".join(query.keywords)
        ranks: dict[Entry, Rank] = {}
        for naming, name in self._namings(query, whole_matches):
            # Stems alone cannot tell "equipments" from "equips".
            is_loose = naming in (Naming.INFLECTED, Naming.MISTYPED)
            rank = Rank(
                naming,
                is_of_named_game=name.entry.game == query.game,
                likeness=fuzz.ratio(typed, name.spelling) if is_loose else 0,
                is_term=name.is_term,
                is_foreign_term=not name.roots and naming is Naming.EXACT,
                is_magic=name.entry.game == MAGIC,
                is_in_query_language=name.language == query.language,
            )
            ranks[name.entry] = max(rank, ranks.get(name.entry, rank))
        return ranks

    def _namings(
        self, query: Query, whole_matches: Sequence[NameMatch]
    ) -> Iterator[tuple[Naming, Name]]:
        typed = "".join(query.words)
        for name in self._by_spelling.get(typed, ()):
            yield Naming.EXACT, name
        for name in self._by_spelling.get("".join(query.keywords), ()):
            yield Naming.ASKED_ABOUT, name
        for match in whole_matches:
            is_sure = min(match.words.values()) >= INFLECTED
            yield (Naming.INFLECTED if is_sure else Naming.MISTYPED), match.name
        # In "summoning s" or "end of", what looks like a stop word is a name being typed.
        is_mid_name = query.words[-1:] != query.keywords[-1:]
        begun = Naming.ASKED_ABOUT if is_mid_name else Naming.BEGUN
        start = bisect_left(self._spellings, typed)
        for spelling in self._spellings[start : start + _MAX_BEGUN] if typed else ():
            if spelling.startswith(typed):
                yield from ((begun, name) for name in self._by_spelling[spelling])

    def near(self, query: Query, game: str | None) -> list[Name]:
        close = process.extract(
            "".join(query.keywords),
            self._spellings,
            scorer=fuzz.ratio,
            score_cutoff=_NEAR_PERCENT,
            limit=4 * _NEAR_NAMES,
        )
        best: dict[Entry, Name] = {}
        for spelling, _, _ in close:
            for name in self._by_spelling[spelling]:
                if game in (None, name.entry.game):
                    best.setdefault(name.entry, name)
        return list(best.values())[:_NEAR_NAMES]


def _names(glossary: Glossary, lexicon: Lexicon, languages: Sequence[str]) -> Iterator[Name]:
    is_shared = all(habits(language).shares_index for language in languages)
    for entry in glossary.entries:
        for language, term in entry.names.items():
            if language not in languages:
                # The shared index has the terms of all other languages, as they are spelt.
                if is_shared:
                    yield Name(entry, term.text, language, False, "".join(words_of(term.text)), ())
                continue
            for text in (term.text, *term.aliases):
                words = words_of(text)
                for reading in _readings(without_stop_words(words, language), language, lexicon):
                    roots = (*dict.fromkeys(lexicon.root(word, language) for word in reading),)
                    yield Name(entry, text, language, text == term.text, "".join(words), roots)


def _readings(words: list[str], language: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """A compound is also a name in parts, so that "Ziehphase" finds "Ziehsegment"."""
    yield words
    if habits(language).compounds and len(words) == 1 and (parts := lexicon.parts(words[0])):
        yield parts
