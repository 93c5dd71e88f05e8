"""Reads what was typed into the search box. Nothing in it is an operator."""

import re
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
    r"\b(?:(?:cr|dm) ?)?[0-9]{3}\.[0-9]+[a-z]?\b|\b(?:mtr|ipg|jar) ?[0-9.]+", re.I
)
# Many number pads have a comma for the point.
_DECIMAL_COMMA = re.compile(r"(?<=\b[0-9]{3}),(?=[0-9])")
# No rule has a number of two digits, so "60" is a word.
_QUANTITY = re.compile("[0-9]{2}")
_GAMES = {
    DUEL_MASTERS: re.compile(r"\b(?:duel[ -]?masters?|dm)\b", re.I),
    MAGIC: re.compile(r"\b(?:mtg|magic(?::? the gathering)?)\b", re.I),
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
    words = words_of(text)
    language = max(
        languages,
        key=lambda code: (sum(word in stop_words(code) for word in words), code == page_language),
    )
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


def _citation_in(text: str, languages: Sequence[str]) -> Citation | None:
    if _QUANTITY.fullmatch(text):
        return None
    text = _DECIMAL_COMMA.sub(".", text)
    number = _NUMBER_IN_TEXT.search(text)
    words = "|".join(re.escape(word) for code in languages for word in habits(code).rule_words)
    bare = re.sub(rf"^(?:§|{words})\s*", "", text, flags=re.I)
    return read_citation(bare) or (number and read_citation(number[0]))
