"""Undoes what keyboards, web pages and wrong encodings do to a line of text."""

import html
import re
import unicodedata

from ftfy import fix_encoding

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m"  # a terminal's colours
    "|[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff\ud800-\udfff]"
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_SPACES = re.compile(r"[^\S\t]+")
_WORD = re.compile(r"[^\W_]+")
# Latin accents only: the marks of Japanese kana tell different names apart.
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy(text: str) -> str:
    """Return the text with plain spaces and ASCII-width characters, and none that are invisible.

    Tabs stay, as they may separate cells.
    """
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = fix_encoding(text).translate(_FULL_WIDTH)
    return _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip()


def one_line(text: str) -> str:
    """Return the tidied text, with no tabs either."""
    return " ".join(tidy(text).split())


def without_accents(text: str) -> str:
    """Stored pools are indexed through this: if it changes, raise `PACK_VERSION`."""
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def words_of(text: str) -> list[str]:
    """Return the words of a label, without case, accents or punctuation."""
    if not text.isascii():
        text = without_accents(text)
    return _WORD.findall(text.casefold())


def key_of(label: str) -> str:
    """Reduce a label for look-up, so that "Main Deck:" and "maindeck" have one key."""
    return "".join(words_of(label))


def keys(labels: str) -> frozenset[str]:
    """Return the keys of some comma-separated labels."""
    return frozenset(map(key_of, labels.split(",")))
