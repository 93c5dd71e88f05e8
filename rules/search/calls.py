"""Tells whether a query is a call from the floor, and which matter of policy it is about.

It learns this from each language's `calls.toml`. The ways of asking about the game itself show it
what is not a call. All languages are learnt together, so each gains from the others' examples
through the cues and the synonyms.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from rules.citations import Book, Citation, read_citation
from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC, Entry
from rules.languages.files import ENGLISH, ContentError, language_path, read_toml
from rules.languages.habits import habits
from rules.search.asks import entry_asks, rule_asks
from rules.search.classifier import Classifier, chances
from rules.search.families import Families, Recognised
from rules.search.query import Query, read_query
from rules.search.terms import Terms, terms_of

POLICY_TOPIC = "tournaments"
_NO_CALL = "no-call"
# In an example, this stands for a card's name.
_CARD = "[card]"
# A line of `families.toml` adds its gain, times this, to its matter's score.
_LINES = 3.5
# The evidence for a call is the logarithm of its odds, to which these are added: for the chance of
# its likeliest matter, for telling what happened, for each point of a rival entry, and for being
# very short. They were fitted on the tuning sets of calls and of questions.
_CLEAR_MATTER, _REPORT, _RIVAL, _SHORT = 5.0, 2.5, -3.0, -3.0
# Where nothing speaks of an event, each point of a rival that fits well counts this much more,
# and a player's own question counts against a call too.
_SURE_RIVAL, _LOOSE_RIVAL, _ASKED = -20.0, 0.55, -2.0
_ENOUGH = 2.3
_WORDS_IN_A_CALL = 3
# A word's first letters stand for its other forms and for its misspellings.
_PREFIXES = (4, 6)
_UNSPACED_RUNS = (2, 3)

# An entry settles most matters. The others have only their section of policy.
Matter = Entry | Citation


def listed_calls(language: str) -> dict[str, list[str]]:
    return read_toml(language_path(language, "calls.toml"), dict[str, list[str]])


class CallReader:
    def __init__(self, glossary: Glossary, languages: Sequence[str]) -> None:
        keys = [entry.slug for entry in glossary.entries if entry.topic == POLICY_TOPIC]
        keys += [key for code in languages for key in listed_calls(code) if key != _NO_CALL]
        self._numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self._matters = [_matter(glossary, key) for key in self._numbers]
        families, no_call = Families(glossary), len(self._matters)
        self._classifier = Classifier(
            (
                (_example_features(text, language, families), self._numbers.get(key, no_call))
                for key, text, language in self._examples(languages)
            ),
            classes=no_call + 1,
        )

    def matter_of(
        self, query: Query, terms: Terms, family: Recognised, language: str, rival: float
    ) -> Matter | None:
        """Returns None if the query is no call. `rival` is the best score of a game's entry."""
        every = self._classifier.scores(_features(query, terms, family, language))
        scores, no_call = every[:-1], every[-1]
        for key, gain in family.called.items():
            scores[self._numbers[key]] += _LINES * gain
        first = int(scores.argmax())
        chance = chances(scores)[first]
        evidence = (
            (scores[first] - np.log(chance) - no_call)
            + _CLEAR_MATTER * chance
            + _REPORT * ("report" in family.groups)
            + _RIVAL * rival
            + _SHORT * (len(query.words) < _WORDS_IN_A_CALL)
        )
        if "floor" not in family.groups:
            is_asked = any(cue.name in ("question", "mine") for cue in family.cues)
            evidence += _SURE_RIVAL * max(rival - _LOOSE_RIVAL, 0) + _ASKED * is_asked
        return self._matters[first] if evidence > _ENOUGH else None

    def _examples(self, languages: Sequence[str]) -> Iterator[tuple[str, str, str]]:
        """Yields each example's key, text and language."""
        for language in languages:
            for key, calls in listed_calls(language).items():
                yield from ((key, text, language) for text in calls)
        for (game, slug), by_language in entry_asks(languages).items():
            for language, asks in by_language.items() if game == MAGIC else ():
                # The translations of what is no call say much the same, so half of them will do.
                step = 1 if slug in self._numbers or language == ENGLISH else 2
                yield from ((slug, text, language) for text in asks[::step])
        for row in rule_asks():
            if row.citation.book is Book.COMPREHENSIVE:
                yield from ((_NO_CALL, text, ENGLISH) for text in row.asks)


def _matter(glossary: Glossary, key: str) -> Matter:
    if matter := glossary.get(MAGIC, key) or read_citation(key):
        return matter
    raise ContentError(f'calls.toml: "{key}" is neither an entry nor a section')


def _example_features(text: str, language: str, families: Families) -> Iterator[str]:
    query = read_query(text.replace(_CARD, " "), language, [language])
    if _CARD in text:
        query = replace(query, cards_text=_CARD)
    terms = terms_of(query.text, language)
    return _features(query, terms, families.recognise(query, language), language)


def _features(query: Query, terms: Terms, family: Recognised, language: str) -> Iterator[str]:
    """A feature that is given twice, under two names, counts double."""
    words = query.words
    yield "any query"
    yield from words
    if habits(language).spaces:
        yield from map(" ".join, pairwise(("^", *words)))
        yield from (f"{word[:size]}*" for word in words for size in _PREFIXES if len(word) >= size)
    else:
        text = "".join(words)
        yield from (
            f"*{text[at : at + size]}*"
            for size in _UNSPACED_RUNS
            for at in range(len(text) - size + 1)
        )
    yield from (f"term:{term}" for term in terms)
    yield from (f"line:{key}" for key in family.called)
    yield from (f"group:{name}" for name in family.groups)
    yield from (f"{name}:{cue.name}" for cue in family.cues for name in ("cue", "cue again"))
    if query.cards_text:
        yield from ("card:", "card again:")
