"""The glossary arranged for browsing."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import groupby

from rules.glossary.entry import GAMES, TOPICS, Entry
from rules.languages.words import fold

# Each row of the kana table is named by its first kana, and starts at this place in Unicode.
_ROWS, _ROW_STARTS = "アカサタナハマヤラワ", "ァカサタナハマャラヮ"


def alphabetical(entries: Iterable[Entry], language: str) -> list[Entry]:
    return sorted(entries, key=lambda e: (fold(e.wordings[language].term), GAMES.index(e.game)))


def by_letter(entries: Iterable[Entry], language: str) -> dict[str, list[Entry]]:
    """Terms that start with a digit or a sign stand under "#".

    Kana stand under their row. Kanji stand together, since their spelling hides their reading.
    """

    def initial(entry: Entry) -> str:
        letter = fold(entry.wordings[language].term)[0]
        if "ァ" <= letter <= "ヺ":
            return _ROWS[bisect_right(_ROW_STARTS, letter) - 1]
        if "一" <= letter <= "鿿":
            return "漢字"
        return letter.upper() if letter.isalpha() else "#"

    ordered = sorted(alphabetical(entries, language), key=initial)
    return {letter: list(group) for letter, group in groupby(ordered, key=initial)}


def by_topic(entries: Iterable[Entry]) -> dict[tuple[str, str], list[Entry]]:
    """Groups entries by game and topic.

    They keep the order of their file, which is a reading order.
    """
    groups: dict[tuple[str, str], list[Entry]] = {
        (game, topic): [] for game, topics in TOPICS.items() for topic in topics
    }
    for entry in entries:
        groups[entry.game, entry.topic].append(entry)
    return {key: group for key, group in groups.items() if group}
