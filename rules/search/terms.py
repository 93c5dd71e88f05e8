"""Turns words into the terms that texts are compared by, whatever their language.

A word gives its stem, and its meaning if `synonyms.toml` lists it. Two neighbours give a pair.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rules.languages.files import language_path, read_toml
from rules.languages.habits import SeparableVerbs, habits
from rules.languages.japanese import is_single_kana
from rules.languages.words import regular, spelt_out, stem, stop_words, words_of
from rules.search.lexicon import Root

# This maps each term to how much it counts.
Terms = dict[str, float]

_STEM_BESIDE_MEANING = 0.5
_PAIR = 0.3
_PAIR_REACH = 2
_LONGEST_UNSPACED_PHRASE = 4


class Sense(NamedTuple):
    """One way to understand a word."""

    # Pairs are made of this key, which is the word's meaning, or else its stem.
    key: str
    stem: str = ""
    trust: float = 1.0


@cache
def _meanings(language: str) -> dict[str, str]:
    """The keys are a listed word, two listed words, or a stem that is marked with "-"."""
    groups = read_toml(language_path(language, "synonyms.toml"), dict[str, str])
    meanings: dict[str, str] = {}
    for meaning, listed in groups.items():
        for phrase in f"{listed} {spelt_out(listed, language)}".split():
            words = _without_endings(words_of(phrase))
            meanings.setdefault(" ".join(words), meaning)
            if len(words) == 1 and words[0] not in stop_words(language):
                meanings.setdefault(f"{stem(words[0], language)}-", meaning)
    return meanings


def _without_endings(words: Sequence[str]) -> list[str]:
    return [word for word in words if not is_single_kana(word)]


def everyday_words(languages: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yields each word that has a meaning, with its language."""
    for language in languages:
        for word in _meanings(language):
            if word.isalnum() and word not in stop_words(language):
                yield word, language


def root_sense(root: Root, word: str = "", trust: float = 1.0) -> Sense:
    language, word_stem = root
    meaning = _meanings(language).get(word) or _meanings(language).get(f"{word_stem}-")
    own = f"{language}:{word_stem}"
    return Sense(meaning, own, trust) if meaning else Sense(own, "", trust)


@lru_cache(maxsize=2500)
def word_senses(word: str, language: str) -> tuple[Sense, ...]:
    """Returns the senses of a correctly spelt word. Most stop words have none."""
    if word not in stop_words(language):
        return (root_sense((language, stem(word, language)), word),)
    meaning = _meanings(language).get(word)
    return (Sense(meaning),) if meaning else ()


def phrases(words: Sequence[str], language: str) -> Iterator[str | Sense]:
    """Returns the words, with one sense in place of any two that have a meaning together."""
    meanings, position = _meanings(language), 0
    if not habits(language).spaces:
        yield from _unspaced_phrases(_without_endings(words), meanings)
        return
    if verbs := habits(language).separable_verbs:
        words = _with_verbs_joined(words, language, verbs)
    for at, word in enumerate(words):
        if at < position:
            continue
        meaning = at + 1 < len(words) and meanings.get(f"{word} {words[at + 1]}")
        yield Sense(meaning) if meaning else word
        position = at + 2 if meaning else at + 1


def _unspaced_phrases(words: Sequence[str], meanings: dict[str, str]) -> Iterator[str | Sense]:
    """One listed word may have been cut into several, which keep their own senses too."""
    for at, word in enumerate(words):
        ends = range(min(at + _LONGEST_UNSPACED_PHRASE, len(words)), at + 1, -1)
        if meaning := next(filter(None, (meanings.get(" ".join(words[at:e])) for e in ends)), ""):
            yield Sense(meaning)
        yield word


def _with_verbs_joined(words: Sequence[str], language: str, verbs: SeparableVerbs) -> list[str]:
    """Joins each split verb, so that "ich werfe Karten ab" is about "abwerfen"."""
    joined = list(words)
    for at, particle in enumerate(words):
        following = "".join(words[at + 1 : at + 2])
        if particle not in verbs.particles or re.fullmatch(verbs.article, following):
            continue
        for before in range(at - 1, -1, -1):
            verb = particle + regular(words[before], language)
            if words[before] not in stop_words(
                language
            ) and f"{stem(verb, language)}-" in _meanings(language):
                joined[before], joined[at] = verb, ""
                break
    return [word for word in joined if word]


def terms_from(words: Iterable[Sequence[Sense]], pairs: bool = True) -> Terms:
    """Returns the terms of a text, given as the senses of each word, the likeliest first."""
    terms: Terms = defaultdict(float)
    before: list[str] = []
    for senses in filter(None, words):
        for key, own_stem, trust in senses:
            terms[key] += trust
            if own_stem:
                terms[own_stem] += trust * _STEM_BESIDE_MEANING
        key, _, trust = senses[0]
        for other in before[-_PAIR_REACH:] if pairs else ():
            terms[f"{key} {other}" if key < other else f"{other} {key}"] += trust * _PAIR
        before.append(key)
    return terms


def terms_of(text: str, language: str = "en", pairs: bool = True) -> Terms:
    """Returns the terms of a correctly spelt text."""
    parts = phrases(words_of(text), language)
    return terms_from(
        (word_senses(part, language) if isinstance(part, str) else (part,) for part in parts), pairs
    )


def is_pair(term: str) -> bool:
    return " " in term
