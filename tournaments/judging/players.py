"""Players' names: which two are the same."""

import re
import unicodedata

from cards.legality.pool.names import fold

_BETWEEN_WORDS = re.compile(r"[\s,;\-]+")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def name_words(name: str) -> list[str]:
    return [fold(word) for word in _BETWEEN_WORDS.split(name) if word]


def name_key(name: str) -> str:
    """The same for "João Müller" and "MULLER, Joao": case, accents and word order aside."""
    return " ".join(sorted(name_words(name)))


def spelt_out_key(name: str) -> str:
    """The same for "Schröder" and "Schroeder"."""
    return name_key(unicodedata.normalize("NFC", name).lower().translate(_SPELT_OUT))
