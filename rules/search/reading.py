"""Understands typed words, which may be mistyped, unfinished, borrowed or compound."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.languages.habits import habits
from rules.languages.words import stem, stop_words, words_of
from rules.search.lexicon import Lexicon, Root
from rules.search.query import Query
from rules.search.terms import Sense, Terms, phrases, root_sense, terms_from, word_senses

_PART_OF_COMPOUND = 0.5
# An unknown word in a sentence is more often a rare word than a typo.
_GUESS_IN_SENTENCE = 0.7
_SENTENCE = 4
_MOST_GUESSES = 4


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    # The word may stand for each of these roots, and each is trusted to some degree.
    roots: dict[Root, float]


class Reader:
    def __init__(self, lexicon: Lexicon, languages: Sequence[str]) -> None:
        self._languages = languages
        self._lexicon = lexicon
        self._roots = lru_cache(maxsize=2000)(self._find_roots)
        self._known_senses = lru_cache(maxsize=1300)(self._find_known_senses)

    def language_of(self, query: Query) -> str:
        """Returns the language that has most of the query's words."""
        votes: Counter[str] = Counter()
        for word in query.words:
            votes.update(self._lexicon.languages_of(word) | self._stopping(word))
        return max(self._languages, key=lambda code: (votes[code], code == query.language))

    def is_ordinary(self, word: str, language: str) -> bool:
        """Tells whether the glossary's texts have a form of this folded word, in English or
        `language`.
        """
        return word in self._lexicon or bool(
            self._stopping(word)
            or any(code in ("en", language) for code, _ in self._lexicon.forms(word))
        )

    def keywords(self, query: Query) -> list[Word]:
        """A word that means nothing as a whole is tried as a compound."""
        words = []
        for text in query.keywords:
            if roots := self._roots(text, text == query.words[-1]):
                words.append(Word(text, roots))
            else:
                words += [
                    Word(part, self._roots(part, False)) for part in self._lexicon.parts(text)
                ]
        return words

    def text_terms(self, text: str, language: str, pairs: bool = True) -> Terms:
        """Returns the terms of one of our own texts."""
        parts = phrases(words_of(text), language)
        return terms_from(
            (self._known_senses(p, language) if isinstance(p, str) else (p,) for p in parts), pairs
        )

    def query_terms(
        self, query: Query, language: str, is_known: Callable[[str], bool] = lambda word: False
    ) -> Terms:
        """`is_known` tells English words that the glossary lacks from typos."""
        trust = _GUESS_IN_SENTENCE if len(query.subject) >= _SENTENCE else 1.0
        senses: list[Sequence[Sense]] = []
        for part in phrases(query.subject, language):
            if not isinstance(part, str):
                senses.append((part,))
            elif part in stop_words(language) or language in self._lexicon.languages_of(part):
                senses.append(self._known_senses(part, language))
            elif part not in self._lexicon and is_known(part):
                senses.append(word_senses(part, "en"))
            else:
                senses.append(self._guessed(part, language, part == query.words[-1], trust))
        return terms_from(senses)

    def _guessed(self, word: str, language: str, is_last: bool, trust: float) -> Sequence[Sense]:
        if word not in self._lexicon and (language, stem(word, language)) in self._roots(
            word, False
        ):
            return self._known_senses(word, language)
        if word not in self._lexicon and (parts := self._parts(word, language)):
            return [sense for part in parts for sense in word_senses(part, language)]
        roots = self._roots(word, is_last)
        likeliest = sorted(roots, key=lambda root: (-roots[root], root[0] != language, root))
        own = [root for root in likeliest if root[0] in (language, "en")] or likeliest
        chosen = own[:_MOST_GUESSES]
        share = 1.0 if word in self._lexicon else trust / max(len(chosen), 1) ** 0.5
        guesses = [root_sense(root, word, roots[root] * share) for root in chosen]
        return guesses or word_senses(word, language)

    def _find_known_senses(self, word: str, language: str) -> tuple[Sense, ...]:
        return word_senses(word, language) + tuple(
            sense._replace(trust=_PART_OF_COMPOUND)
            for part in self._parts(word, language)
            for sense in word_senses(part, language)
        )

    def _find_roots(self, word: str, may_be_unfinished: bool) -> dict[Root, float]:
        roots = self._lexicon.forms(word)
        if word in self._lexicon:
            return roots
        if roots:
            # A typo can look like a stem of another language, as "comand" does.
            roots = self._lexicon.corrections(word, most_typos=1) | roots
        else:
            roots = self._lexicon.loanwords(word) | self._lexicon.corrections(word)
        return self._lexicon.completions(word) | roots if may_be_unfinished else roots

    def _parts(self, word: str, language: str) -> list[str]:
        return self._lexicon.parts(word) if habits(language).compounds else []

    def _stopping(self, word: str) -> set[str]:
        """Lists the languages in which this is a stop word."""
        return {language for language in self._languages if word in stop_words(language)}
