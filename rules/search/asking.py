"""Tells a query's words of asking ("how do I", "the difference between") from its subject."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rules.languages.words import stop_words
from rules.search.cues import Cue, cues_in
from rules.search.query import Query

_ASKING = ("how-to", "meaning", "filler")
_MOST_WORDS_IN_A_SIDE = 4


def without_asking(query: Query, cues: Sequence[Cue], language: str) -> Query:
    """Drops the words of asking that are not stop words anyway, as in "como faço para"."""
    asking = _words_of(query, cues, *_ASKING) - stop_words(language)
    return _without(query, asking) or query


def subject_of(query: Query, cues: Sequence[Cue], language: str) -> Query | None:
    """Returns what "how do I use …" asks about, or None for a query of another form."""
    verbs = _words_of(query, cues, "light-verb")
    if not verbs or not _words_of(query, cues, "how-to"):
        return None
    return _without(query, verbs | _words_of(query, cues, *_ASKING) | stop_words(language))


def asks_nothing(query: Query, language: str) -> bool:
    """Tells whether what is left beside a card's name only asks for the card, as "rulings" does."""
    empty = _words_of(query, cues_in(query.words, language), *_ASKING, "about-card")
    return all(word in empty or word in stop_words(language) for word in query.subject)


def compared_sides(query: Query, cues: Sequence[Cue], language: str) -> list[list[Query]]:
    """Returns the readings of each of two things that a query compares, the plainest last.

    The two may share a word, as in "activated and triggered abilities".
    """
    if not _words_of(query, cues, "difference"):
        return []
    breaks = _words_of(query, cues, "difference", "joiner")
    empty = stop_words(language) | _words_of(query, cues, *_ASKING)
    runs = (run for is_break, run in groupby(query.subject, breaks.__contains__) if not is_break)
    sides = [side for run in runs if (side := tuple(word for word in run if word not in empty))]
    if len(sides) == 1 and len(query.games) > 1:
        return [[_narrowed(query, sides[0])]]
    if len(sides) != 2 or max(map(len, sides)) > _MOST_WORDS_IN_A_SIDE:
        return []
    one, other = sides
    readings = (
        [(*one, other[-1]), one] if len(other) > len(one) else [one],
        [(one[0], *other), other] if len(one) > len(other) else [other],
    )
    return [[_narrowed(query, words) for words in side] for side in readings]


def _words_of(query: Query, cues: Sequence[Cue], *names: str) -> set[str]:
    return {word for cue in cues if cue.name in names for word in query.words[cue.start : cue.end]}


def _without(query: Query, words: set[str]) -> Query | None:
    keywords = tuple(word for word in query.keywords if word not in words)
    subject = tuple(word for word in query.subject if word not in words)
    return replace(query, subject=subject, keywords=keywords) if keywords else None


def _narrowed(query: Query, words: tuple[str, ...]) -> Query:
    return replace(query, text=" ".join(words), words=words, subject=words, keywords=words)
