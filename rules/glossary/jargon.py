"""Finds, in an entry's text, the words that other entries explain."""

import re
from collections.abc import Iterator

from rules.glossary.collection import Glossary
from rules.glossary.entry import Entry
from rules.languages.habits import habits

_WORD = re.compile(r"\w[\w-]*")
# Without spaces, a term may not be cut out of a longer run of its own script.
_SAME_SCRIPT = re.compile("[ァ-ヺー]{2}|[一-鿿]{2}|[a-z]{2}")
# These entries' terms need no explaining, or more often mean something else.
_EVERYDAY = frozenset(
    """
    ability attack battle black block blood blue card colour copy counters creature damage
    darkness deck dies draw drop effect enters fire food green hand land life light loop
    mana match nature opponent phase play player red return step turn water white x you
    """.split()  # noqa: SIM905
)
# Most keywords and formats are also ordinary words ("support", "modern"), so they are linked
# only from the entries that list them as related. These are common enough to link anywhere.
_ALWAYS = frozenset(
    """
    colour-identity commander discard flash hexproof indestructible mill protection sacrifice
    scry shroud sideboard singleton tap token untap ward
    """.split()  # noqa: SIM905
)
# A plain sentence uses these words in their everyday sense: a pile, a special power.
_EVERYDAY_IN_SUMMARIES = frozenset(("cast", "power", "stack"))
_SPECIALIST_TOPICS = ("actions", "keywords", "construction", "tournaments", "table-talk")


class JargonFinder:
    """For one entry in one language. Each other entry is found once, at its first use."""

    def __init__(self, glossary: Glossary, entry: Entry, language: str) -> None:
        entries = glossary.of_game(entry.game)
        # Every term is matched, linked or not, so that "double strike" is never read as "double".
        self._entries = {_plain(other.wordings[language].term): other for other in entries}
        self._wanted = {other for other in entries if _is_jargon(other, entry)}
        endings = "|".join(map(re.escape, habits(language).term_endings)) or "(?!)"
        self._word = re.compile(rf"(.+?)(?:{endings})")
        self._has_spaces = habits(language).spaces
        lengths = (len(_WORD.findall(term) if self._has_spaces else term) for term in self._entries)
        self._most_words = max(lengths)

    def find(self, text: str, *, is_summary: bool = False) -> Iterator[tuple[int, int, Entry]]:
        """Returns the start and end of each term to link, and its entry."""
        words = list(re.finditer(_WORD if self._has_spaces else r"\w", text))
        end = 0
        for position, first in enumerate(words):
            if first.start() < end:
                continue
            for last in reversed(words[position : position + self._most_words]):
                entry = self._entry_called(_plain(text[first.start() : last.end()]))
                if entry and (self._has_spaces or _stands_alone(text, first.start(), last.end())):
                    end = last.end()
                    is_everyday = is_summary and entry.slug in _EVERYDAY_IN_SUMMARIES
                    if entry in self._wanted and not is_everyday:
                        self._wanted.remove(entry)
                        yield first.start(), end, entry
                    break

    def _entry_called(self, words: str) -> Entry | None:
        inflected = self._word.fullmatch(words)
        forms = (words, words[:-1], inflected[1]) if inflected else (words,)
        return next((self._entries[form] for form in forms if form in self._entries), None)


def _plain(words: str) -> str:
    return words.lower().replace("’", "'")


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Kanji words often follow each other, so only a term of one kanji must stand alone."""
    edges = (text[max(start - 1, 0) : start + 1], text[end - 1 : end + 1])
    return not any(
        _SAME_SCRIPT.fullmatch(edge.lower()) and (end - start == 1 or edge < "一") for edge in edges
    )


def _is_jargon(other: Entry, entry: Entry) -> bool:
    if other is entry or other.slug in _EVERYDAY:
        return False
    return (
        other.topic not in _SPECIALIST_TOPICS
        or other.slug in _ALWAYS
        or other.slug in entry.related
        or other.topic == entry.topic == "tournaments"
    )
