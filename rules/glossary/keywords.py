"""Finds the glossary's keywords in a card's English rules text."""

import re
from collections.abc import Iterator

from rules.glossary.collection import Glossary
from rules.glossary.entry import DUEL_MASTERS, Entry

# This matches keyword actions and keyword abilities. The first rule of each section is only its
# introduction.
_KEYWORD_RULE = re.compile(r"70[12]\.(?!1\b)[0-9]+[a-z]*")
# "Counter" is the keyword only before its object; elsewhere it is a marker, as in "a stun counter".
_MARKER = re.compile(r"counter(?! (?:target|that spell|that ability|it\b|all|up to))", re.I)
NAMES_A_COUNTER = re.compile(r" counters?\b(?! target)")
# Only these counters give the keyword that they are named for (CR 122.1b).
_KEYWORD_COUNTERS = (
    *("flying", "first-strike", "double-strike", "deathtouch", "decayed", "exalted", "haste"),
    *("hexproof", "indestructible", "lifelink", "menace", "reach", "shadow", "trample"),
    "vigilance",
)
_OPENS_SENTENCE = re.compile(r"(?:^|[.:•—(\"“]) *$", re.M)
_NAME_GOES_ON = re.compile(r" (?:of (?:the )?)?[A-Z][a-z]")


class KeywordFinder:
    def __init__(self, glossary: Glossary, game: str) -> None:
        self._entries = {
            entry.wordings["en"].term.lower(): entry
            for entry in glossary.of_game(game)
            if _may_be_keyword(entry)
        }
        words = "|".join(map(re.escape, sorted(self._entries, key=len, reverse=True))) or "(?!)"
        # A Duel Masters keyword opens a line, before its amount or its reminder text.
        pattern = rf"^({words})(?= [(+]|$)" if game == DUEL_MASTERS else rf"\b({words})s?(?![\w-])"
        self._pattern = re.compile(pattern, re.I | re.M | re.A)

    def find(self, text: str) -> Iterator[tuple[re.Match[str], Entry]]:
        for match in self._pattern.finditer(text):
            entry = self._entries[match[1].lower()]
            if NAMES_A_COUNTER.match(text, match.end()) and entry.slug not in _KEYWORD_COUNTERS:
                continue
            if not _is_part_of_a_name(match) and not _MARKER.match(text, match.start()):
                yield match, entry


def _may_be_keyword(entry: Entry) -> bool:
    is_listed = entry.topic == "keywords" or _KEYWORD_RULE.fullmatch(entry.rule.number)
    return entry.game == DUEL_MASTERS or bool(is_listed)


def _is_part_of_a_name(match: re.Match[str]) -> bool:
    """Tells whether the word is part of a card's name, as in "Storm Crow gets +1/+1"."""
    opens_sentence = _OPENS_SENTENCE.search(match.string[: match.start()].rpartition("\n")[2])
    goes_on = _NAME_GOES_ON.match(match.string, match.end())
    return match[0][0].isupper() and bool(goes_on or not opens_sentence)
