"""Players' names: which two are the same."""

import re
import unicodedata
from functools import lru_cache

from cards.legality.pool.names import fold

_BETWEEN_WORDS = re.compile(r"[\s,;\-]+")
_TAGS = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|(?<!\S)#\d+\b|[*†]"
    r"|\b(?:he|she|they)/(?:him|her|them|they|he|she)(?:/\w+)?\b",
    re.IGNORECASE,
)
# Emoji, their modifiers, and characters that are newer than this Python.
_SYMBOLS = ("So", "Sk", "Sm", "Me", "Cn", "Co")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def name_words(name: str) -> list[str]:
    return [fold(word) for word in _BETWEEN_WORDS.split(name) if word]


# Each change of the roster matches all of an event's names again, several times over.
@lru_cache(maxsize=2**14)
def name_key(name: str) -> str:
    """The same for "João Müller" and "MULLER, Joao": case, accents and word order aside."""
    return " ".join(sorted(name_words(name)))


def spelt_out_key(name: str) -> str:
    """The same for "Schröder" and "Schroeder"."""
    return name_key(unicodedata.normalize("NFC", name).lower().translate(_SPELT_OUT))


def without_emoji(name: str) -> str:
    if name.isascii():
        return name
    return "".join(
        " " if unicodedata.category(each) in _SYMBOLS or each in "\ufe0e\ufe0f\u200d" else each
        for each in name
    )


def without_tags(name: str) -> str:
    """Drop what stands beside a name, such as a country, a seed or pronouns."""
    return _TAGS.sub(" ", without_emoji(name))
