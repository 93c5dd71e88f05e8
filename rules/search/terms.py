"""Turns words into the terms that texts are compared by, whatever their language.

A word gives its stem, and its meaning if `words.toml` lists it. Neighbouring words give a pair.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from rules.glossary.entry import LANGUAGES
from rules.languages.words import regular, spelt_out, stem, words_of
from rules.search.lexicon import Root
from rules.search.stop_words import STOP_WORDS

CONTENT_DIR = Path(__file__).parents[1] / "content" / "search"

# Each term with how much it counts.
Terms = dict[str, float]

_STEM_BESIDE_MEANING = 0.5
_PAIR = 0.3
_PAIR_REACH = 2
_PARTICLES = frozenset({"ab", "an", "auf", "aus", "ein", "nach", "um", "weg", "zuruck"})
_ARTICLE = re.compile("d(?:e[mnrs]|ie|as)|[dkms]?eine?[mnrs]?")


class Sense(NamedTuple):
    """One way to understand a word."""

    # What pairs are made of: the word's meaning, or else its stem.
    key: str
    stem: str = ""
    trust: float = 1.0


@cache
def _meanings() -> dict[Root, str]:
    """By a language and a listed word, two listed words, or a stem marked with "-"."""
    groups = tomllib.loads((CONTENT_DIR / "words.toml").read_text(encoding="utf-8"))
    meanings: dict[Root, str] = {}
    for meaning, lists in groups.items():
        for language, listed in zip(LANGUAGES, lists, strict=True):
            for phrase in f"{listed} {spelt_out(listed)}".split():
                words = words_of(phrase)
                meanings.setdefault((language, " ".join(words)), meaning)
                if len(words) == 1 and words[0] not in STOP_WORDS[language]:
                    meanings.setdefault((language, f"{stem(words[0], language)}-"), meaning)
    return meanings


def everyday_words() -> Iterator[tuple[str, str]]:
    """Each word that has a meaning, with its language."""
    for language, word in _meanings():
        if word.isalnum() and word not in STOP_WORDS[language]:
            yield word, language


def root_sense(root: Root, word: str = "", trust: float = 1.0) -> Sense:
    language, word_stem = root
    meaning = _meanings().get((language, word)) or _meanings().get((language, f"{word_stem}-"))
    own = f"{language}:{word_stem}"
    return Sense(meaning, own, trust) if meaning else Sense(own, "", trust)


@lru_cache(maxsize=2500)
def word_senses(word: str, language: str) -> tuple[Sense, ...]:
    """Of a correctly spelt word. Most stop words have none."""
    if word not in STOP_WORDS[language]:
        return (root_sense((language, stem(word, language)), word),)
    meaning = _meanings().get((language, word))
    return (Sense(meaning),) if meaning else ()


def phrases(words: Sequence[str], language: str) -> Iterator[str | Sense]:
    """The words, with one sense in place of any two that have a meaning together."""
    meanings, position = _meanings(), 0
    if language == "de":
        words = _with_verbs_joined(words)
    for at, word in enumerate(words):
        if at < position:
            continue
        meaning = at + 1 < len(words) and meanings.get((language, f"{word} {words[at + 1]}"))
        yield Sense(meaning) if meaning else word
        position = at + 2 if meaning else at + 1


def _with_verbs_joined(words: Sequence[str]) -> list[str]:
    """German parts some verbs: "ich werfe Karten ab" is about "abwerfen"."""
    joined = list(words)
    for at, particle in enumerate(words):
        # Before an article, it is a preposition.
        if particle not in _PARTICLES or _ARTICLE.fullmatch("".join(words[at + 1 : at + 2])):
            continue
        for before in range(at - 1, -1, -1):
            verb = particle + regular(words[before], "de")
            if (
                words[before] not in STOP_WORDS["de"]
                and ("de", f"{stem(verb, 'de')}-") in _meanings()
            ):
                joined[before], joined[at] = verb, ""
                break
    return [word for word in joined if word]


def terms_from(words: Iterable[Sequence[Sense]], pairs: bool = True) -> Terms:
    """The terms of a text, given as the senses of each word, the likeliest first."""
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
    """The terms of a correctly spelt text."""
    parts = phrases(words_of(text), language)
    return terms_from(
        (word_senses(part, language) if isinstance(part, str) else (part,) for part in parts), pairs
    )


def is_pair(term: str) -> bool:
    return " " in term
