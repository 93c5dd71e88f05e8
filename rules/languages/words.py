"""Reduces words to what they have in common, whatever their case, accents and endings."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

import snowballstemmer

from rules.languages import japanese
from rules.languages.habits import Rewrites, habits

_WORD = re.compile(r"[+−-][0-9]/[+−-][0-9]|[^\W_]+")
_WORD_OR_JAPANESE = re.compile(
    rf"([{japanese.LETTERS}]+)|[+−-][0-9]/[+−-][0-9]|[^\W_{japanese.LETTERS}]+"
)
_NEGATION = re.compile(r"(?<=\bcan)(?:['’]?t|not)\b|n['’]t\b", re.I)
_ACCENTS = re.compile("[\u0300-\u036f]")


@lru_cache(maxsize=2500)
def fold(word: str) -> str:
    """Removes case, accents and width, and writes hiragana as katakana."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", word).casefold())
    return japanese.in_katakana(plain.replace("−", "-").replace("œ", "oe"))


def word_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yields where each word starts and ends."""
    for match in _WORD_OR_JAPANESE.finditer(text):
        start = match.start()
        for word in japanese.split(match[0]) if match[1] else [match[0]]:
            yield start, start + len(word)
            start += len(word)


def words_of(text: str) -> list[str]:
    """Splits a text into words, in lower case and without accents."""
    text = unicodedata.normalize("NFKC", text)
    if "'" in text or "’" in text or "can" in text.lower():
        text = _NEGATION.sub(" not", text)
    if text.isascii():
        return _WORD.findall(text.lower())
    return [fold(text[start:end]) for start, end in word_spans(text)]


def between_sentences(language: str) -> str:
    return " " if habits(language).spaces else ""


def spelt_out(text: str, language: str) -> str:
    """Writes a text as it is typed on a keyboard that lacks the language's own letters."""
    return text.lower().translate(str.maketrans(habits(language).spelt_out))


@cache
def stop_words(language: str) -> frozenset[str]:
    listed = habits(language).stop_words
    return frozenset(words_of(f"{listed} {spelt_out(listed, language)}"))


def without_stop_words(words: list[str], language: str) -> list[str]:
    """Keeps the words that carry meaning, or all of them if none does."""
    return [word for word in words if word not in stop_words(language)] or words


def regular(word: str, language: str) -> str:
    """Turns an irregular verb into its infinitive, and leaves any other word as it is."""
    return habits(language).irregular.get(word, word)


@lru_cache(maxsize=2500)
def stem(word: str, language: str) -> str:
    """Finds the stem of a folded word."""
    own = habits(language)
    word = _rewritten(regular(word, language), own.before_stemming)
    if own.stemmer:
        # A stemmer may not be shared between threads, and is cheap to make.
        stemmer = snowballstemmer.stemmer(own.stemmer)
        for _ in range(own.stemmer_passes):
            word = fold(stemmer.stemWord(word))
    return _rewritten(word, own.after_stemming)


def _rewritten(word: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        if re.search(pattern, word):
            return re.sub(pattern, replacement, word)
    return word
