"""Tells Japanese words apart, by their scripts and by the words that our own files list.

A listed pair of kanji is one word, and any other kanji is a word by itself. The hiragana after it
are single stop words, so the forms of a verb need no stemmer.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from rules.languages.files import language_path, read_toml
from rules.languages.habits import habits

_HIRAGANA, _KATAKANA, _KANJI = "ぁ-ゖ", "ァ-ヺｦ-ﾟ", "々\u3400-\u9fff"
LETTERS = f"{_HIRAGANA}{_KATAKANA}ー{_KANJI}"
LETTER = re.compile(f"[{LETTERS}]")
_RUN = re.compile(
    f"(?P<kanji>[{_KANJI}]+)|(?P<katakana>[{_KATAKANA}][{_KATAKANA}ー]*)"
    f"|(?P<hiragana>[{_HIRAGANA}ー]+)"
)
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_LONGEST_WORD = 12
# A shorter katakana word would be found by chance among particles and endings.
_SHORTEST_IN_HIRAGANA = 4
_SHORTEST_PEELED = 4


def in_katakana(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_TO_KATAKANA)


def is_single_kana(word: str) -> bool:
    return len(word) == 1 and "ァ" <= word <= "ー"


def split(text: str) -> Iterator[str]:
    """Cuts a text of Japanese letters into words, which together spell the text."""
    for run in _RUN.finditer(text):
        yield from _split_run(run[0], run.lastgroup)


@lru_cache(maxsize=2000)
def _split_run(run: str, script: str | None) -> tuple[str, ...]:
    if script == "katakana":
        return _loanwords(run)
    known, spelling = _known()[script or ""], in_katakana(run)
    words, start = [], 0
    while start < len(run):
        ends = range(min(start + _LONGEST_WORD, len(run)), start, -1)
        end = next((end for end in ends if spelling[start:end] in known), start + 1)
        words.append(run[start:end])
        start = end
    return tuple(words)


def _loanwords(run: str) -> tuple[str, ...]:
    """Takes a compound apart, so that マナコスト is the same as マナ・コスト."""
    known = _known()["katakana"]
    if len(run) <= 3 * _LONGEST_WORD:
        if parts := _known_parts(run):
            return parts
        # A long known word at either end is taken off an unknown one.
        for cut in range(2, len(run) - 1) if run not in known else ():
            head, tail = run[:cut], run[cut:]
            if tail[0] not in "ーッンャュョァィゥェォ" and any(
                len(part) >= _SHORTEST_PEELED and part in known for part in (head, tail)
            ):
                return (*(_known_parts(head) or [head]), *(_known_parts(tail) or [tail]))
    return (run,)


@lru_cache(maxsize=500)
def _known_parts(run: str) -> tuple[str, ...]:
    known = _known()["katakana"]
    for cut in range(2, len(run) - 1):
        if run[:cut] in known and (rest := _known_parts(run[cut:])):
            return (run[:cut], *rest)
    return (run,) if run in known else ()


@cache
def _known() -> dict[str, set[str]]:
    """Returns the listed words of each script. All kana in them are katakana."""
    own = habits("ja")
    synonyms = read_toml(language_path("ja", "synonyms.toml"), dict[str, str]).values()
    listed = " ".join([own.stop_words, own.known_words, *synonyms])
    terms = read_toml(language_path("ja", "terms.toml"), dict[str, object])
    runs = [(run.lastgroup, run[0]) for run in _RUN.finditer(f"{listed} {terms}")]
    katakana = {run for script, run in runs if script == "katakana" and len(run) > 1}
    whole = [word for word in listed.split() if re.fullmatch(f"[{_HIRAGANA}ー]+", word)]
    whole += re.findall(f"'([{_HIRAGANA}ー]{{3,}})'", str(terms))
    return {
        "kanji": {run for script, run in runs if script == "kanji" and len(run) == 2},
        "katakana": katakana,
        "hiragana": {*map(in_katakana, whole)}
        | {word for word in katakana if len(word) >= _SHORTEST_IN_HIRAGANA},
    }
