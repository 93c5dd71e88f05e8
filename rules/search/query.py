"""Reads what was typed into the search box. Nothing in it is an operator."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rules.citations import Citation, read_citation
from rules.glossary.entry import DUEL_MASTERS, MAGIC
from rules.languages.habits import habits
from rules.languages.words import stop_words, without_stop_words, words_of

MAX_LENGTH = 200
_MAX_WORDS = 24
_UNPRINTABLE = re.compile("[\0-\x1f\x7f\ud800-\udfff]")
_NUMBER_IN_TEXT = re.compile(
    r"\b(?:(?:cr|dm) ?)?[0-9]{3}\.[0-9]+[a-z]?\b|\b(?:mtr|ipg|jar) ?[0-9.]+", re.I | re.A
)
# Many number pads have a comma for the point.
_DECIMAL_COMMA = re.compile(r"(?<=\b[0-9]{3}),(?=[0-9])")
# No rule has a number of two digits, so "60" is a word.
_QUANTITY = re.compile("[0-9]{2}")
# A query leaves the page's index only if another language has this many more of its stop words.
_MARGIN = 2
# Japanese keyboards type Latin letters and digits at full width, and kana at half width.
_OTHER_WIDTH = re.compile("[\uff01-\uff9f]+")
_GAMES = {
    DUEL_MASTERS: re.compile(
        r"\b(?:duel[ -]?masters?|dm)\b|デュエル・?マスターズ|デュエマ", re.I | re.A
    ),
    MAGIC: re.compile(
        r"\b(?:mtg|magic(?::? the gathering)?)\b|マジック(?:[:・]?ザ・?ギャザリング)?", re.I | re.A
    ),
}


@dataclass(frozen=True, slots=True)
class Query:
    # The text is cut to length, and is safe to show or store.
    text: str
    words: tuple[str, ...]
    # These are the words without the game's name, and those of them that carry meaning.
    subject: tuple[str, ...]
    keywords: tuple[str, ...]
    # This is the language of the query's stop words, or else that of the page.
    language: str
    citation: Citation | None
    # The query may name a game, as in "blocker in Duel Masters".
    games: tuple[str, ...]
    # This is the lower-case text of the cards whose names were taken out of the query.
    cards_text: str = ""

    @property
    def game(self) -> str | None:
        return next(iter(self.games), None)


def read_query(typed: str, page_language: str, languages: Sequence[str]) -> Query:
    text = " ".join(_UNPRINTABLE.sub(" ", typed.strip()[:MAX_LENGTH]).split())
    text = _OTHER_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    words = words_of(text)
    language = _language_of(words, page_language, languages)
    games = [game for game, name in _GAMES.items() if name.search(text)]
    subject = text
    for game in games:
        subject = _GAMES[game].sub(" ", subject)
    keywords = without_stop_words(words_of(subject), language)
    return Query(
        text=text,
        words=tuple(words),
        subject=tuple(words_of(subject)),
        keywords=tuple(dict.fromkeys(keywords))[:_MAX_WORDS],
        language=language,
        citation=_citation_in(text, languages),
        games=tuple(games),
    )


def _language_of(words: Sequence[str], page_language: str, languages: Sequence[str]) -> str:
    """Related languages share many short words, so a single one is not enough to go by."""

    def votes(code: str) -> tuple[int, bool]:
        own = (word for word in words if word in stop_words(code))
        count = sum(1 if word.isascii() else _MARGIN for word in own)
        is_near = habits(code).shares_index and habits(page_language).shares_index
        return count - (
            0 if is_near or code == page_language else _MARGIN - 1
        ), code == page_language

    return max(languages, key=votes)


def _citation_in(text: str, languages: Sequence[str]) -> Citation | None:
    if _QUANTITY.fullmatch(text):
        return None
    text = _DECIMAL_COMMA.sub(".", text)
    number = _NUMBER_IN_TEXT.search(text)
    words = "|".join(re.escape(word) for code in languages for word in habits(code).rule_words)
    bare = re.sub(rf"^(?:§|{words})\s*", "", text, flags=re.I)
    # "Rule 0" is Commander's talk before a game.
    if bare == "0":
        return None
    return read_citation(bare) or (number and read_citation(number[0]))
