"""Compares a language's texts with the English ones, and with its own `words.toml`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec import Struct

from rules.languages.files import ENGLISH, language_path, read_toml
from rules.languages.habits import habits

RECORD_FILE = "reviewed.toml"
_RECORD_HEAD = "# `deckwarden translations --record` writes this: a hash of each English text.\n"
_SEARCH_FILES = ("language.toml", "synonyms.toml", "cues.toml", "calls.toml", "words.toml")

# A translation must have exactly these parts of the English text.
_KEPT = {
    "placeholders": re.compile(r"%\(\w+\)[sd]|%[sd]|\$[a-z_]+"),
    "symbols": re.compile(r"\{[\w/]+\}"),
    "cards": re.compile(r"\[\[.+?]]"),
    "links": re.compile(r"(?<=])\([a-z0-9-]+\)|https?://[!-~]*[a-z0-9/]|</?[a-z][^<>]*>"),
}
_ANY_KEPT = re.compile("|".join(pattern.pattern for pattern in _KEPT.values()))
_THOUSANDS = re.compile(r"(?<=[0-9])[,. ](?=000\b|500\b|000[^0-9]|500[^0-9])")
_NUMBER_WORDS = {
    "0": "zero no none nothing",
    "1": "one",
    "2": "two",
    "3": "three third triple",
    "4": "four fourth",
    "5": "five fifth",
    "6": "six sixth",
    "7": "seven seventh",
    "8": "eight eighth",
    "9": "nine ninth",
    "10": "ten tenth",
    "11": "eleven",
    "12": "twelve dozen",
    "13": "thirteen",
    "14": "fourteen",
    "15": "fifteen",
    "17": "seventeen",
    "20": "twenty",
    "30": "thirty",
    "40": "forty",
    "50": "fifty",
    "60": "sixty",
    "100": "hundred",
}
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
# Japanese writes "a card", "both" and "again" with these digits.
_IMPLIED_NUMBERS = {"1", "2"}


class Place(NamedTuple):
    """Where a text stands. A part is an entry, a step or the like, and is reviewed as a whole."""

    part: str
    key: str = ""

    def __str__(self) -> str:
        return f"{self.part} {self.key}".rstrip()


class WordList(Struct, forbid_unknown_fields=True):
    # This has the language's one word for each English word.
    words: dict[str, str] = {}
    # This has the right word for each wrong one.
    avoid: dict[str, str] = {}


def texts_of(language: str) -> dict[Place, str]:
    """Returns every text of the language's folder that a reader sees."""
    folder, texts = language_path(language, ""), {}
    for pattern in ("terms.toml", "infractions.toml", "*/**/*.toml"):
        for path in sorted(folder.glob(pattern)):
            file = path.relative_to(folder).parts
            for key, text in (
                _flattened(read_toml(path, dict[str, Any])) if file[0] != "asks" else ()
            ):
                # An entry may stand in any file of its game.
                if file[0] == "glossary":
                    texts[Place(f"glossary/{file[1]}:{key[0]}", ".".join(key[1:]))] = text
                elif file[0] != "terms.toml" or key[-1] == "term":
                    name = "/".join(file).removesuffix(".toml")
                    texts[Place(f"{name}:{'.'.join(key[:2])}", ".".join(key[2:]))] = text
    return texts


def _flattened(value: object, key: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _flattened(inner, (*key, str(name)))


def missing(language: str) -> list[str]:
    """Lists the files, and the parts of files, that the language lacks."""
    own = texts_of(language)
    parts = {place.part for place in own}
    lacking = [name for name in _SEARCH_FILES if not language_path(language, name).exists()]
    lacking += [
        str(place) if place.part in parts else place.part
        for place in texts_of(ENGLISH)
        if not own.get(place, "").strip()
    ]
    return list(dict.fromkeys(lacking))


def faults(language: str) -> list[str]:
    """Lists the texts that stray from the English or from the word list."""
    english, own = texts_of(ENGLISH), texts_of(language)
    found = [f"{place}: English has no such text" for place in own if place not in english]
    pairs = [(place, english[place], text) for place, text in own.items() if place in english]
    words = {key.casefold(): word for key, word in _word_list(language).words.items()}
    for place, source, text in pairs:
        word = words.get(source.casefold(), text) if place.part.startswith("terms:magic") else text
        if word.casefold() not in text.casefold():
            found.append(f"{place}: words.toml says “{word}”, not “{text}”")
    # A term is a name, and may hold a number that the English one leaves out.
    return found + faults_in((p for p in pairs if not p[0].part.startswith("terms:")), language)


def faults_in(texts: Iterable[tuple[object, str, str]], language: str) -> list[str]:
    """Checks each translation, which is given after its place and its English text."""
    avoid = {wrong.lower(): right for wrong, right in _word_list(language).avoid.items()}
    listed = "|".join(map(re.escape, avoid)) or "(?!)"
    wrong = re.compile(rf"(?<!\w)(?:{listed})(?!\w)" if habits(language).spaces else listed)
    found = []
    for place, english, text in texts:
        found += [f"{place}: {each}" for each in differences(english, text)]
        # A text may quote a wrong word, to say that players use it.
        for word in sorted(set(wrong.findall(_ANY_KEPT.sub(" ", text).lower()))):
            if not re.search(rf"[“\"«„「]\s?{re.escape(word)}", text.lower()):
                found.append(f"{place}: write “{avoid[word]}”, not “{word}”")
    return found


def differences(english: str, text: str) -> Iterator[str]:
    for name, pattern in _KEPT.items():
        if odd := set(pattern.findall(english)) ^ set(pattern.findall(text)):
            yield f"these {name} differ from the English: {' '.join(sorted(odd))}"
    wanted, given = _numbers(english), _numbers(text)
    words = set(re.findall("[a-z]+", english.lower()))
    spelt = {number for number, names in _NUMBER_WORDS.items() if words & set(names.split())}
    spelt |= {str(number) for number, month in enumerate(_MONTHS, 1) if month in english}
    if odd := (wanted - given) | (given - wanted - spelt - _IMPLIED_NUMBERS):
        yield f"these numbers differ from the English: {' '.join(sorted(odd))}"


def _numbers(text: str) -> set[str]:
    text = unicodedata.normalize("NFKC", _ANY_KEPT.sub("…", text))
    return set(re.findall("[0-9]+", _THOUSANDS.sub("", text)))


def _word_list(language: str) -> WordList:
    return read_toml(language_path(language, "words.toml"), WordList)


def outdated(language: str) -> list[str]:
    """Lists the translated parts whose English text is not the one that was recorded for them."""
    recorded = _recorded(language)
    return [part for part, now in _english_hashes(language).items() if recorded.get(part) != now]


def record(language: str, start: str = "") -> int:
    """Records the parts whose names start so as up to date, and returns how many were not."""
    recorded = _recorded(language)
    hashes = {
        part: now if part.startswith(start) else recorded[part]
        for part, now in _english_hashes(language).items()
        if part.startswith(start) or part in recorded
    }
    lines = "".join(f'"{part}" = "{value}"\n' for part, value in sorted(hashes.items()))
    language_path(language, RECORD_FILE).write_text(_RECORD_HEAD + lines, "utf-8")
    return len(hashes.items() - recorded.items())


def _recorded(language: str) -> Mapping[str, str]:
    return read_toml(language_path(language, RECORD_FILE), dict[str, str])


def _english_hashes(language: str) -> dict[str, str]:
    translated = {place.part for place in texts_of(language)}
    parts: dict[str, list[str]] = defaultdict(list)
    for place, text in sorted(texts_of(ENGLISH).items()):
        if place.part in translated:
            parts[place.part].append(text)
    return {part: sha256("\n".join(each).encode()).hexdigest()[:8] for part, each in parts.items()}
