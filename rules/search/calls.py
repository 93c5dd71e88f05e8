"""Compares a query with the calls from the floor in each language's `calls.toml`.

They have an index of their own, because their many game words would draw players' questions to
the infractions.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC, Entry
from rules.languages.files import language_path, read_toml
from rules.languages.words import words_of
from rules.search.asks import EntryAsks
from rules.search.cues import Cue, cues_in
from rules.search.terms import Terms, terms_of
from rules.search.text_index import Scores, Text, TextIndex

POLICY_TOPIC = "tournaments"

# A cue counts as a word, so that "scuffed" is like "riscado" and like any other mark.
_CUE = 0.8
_OVERALL, _CLOSEST = 1.0, 0.8


def listed_calls(language: str) -> dict[str, list[str]]:
    return read_toml(language_path(language, "calls.toml"), dict[str, list[str]])


class CallIndex:
    def __init__(self, glossary: Glossary, asks: EntryAsks, languages: Sequence[str]) -> None:
        calls = {language: listed_calls(language) for language in languages}
        entries = glossary.entries
        self._width = len(entries)
        self._positions = [at for at, entry in enumerate(entries) if entry.topic == POLICY_TOPIC]

        def texts(entry: Entry) -> Iterator[Text]:
            for language in languages:
                asked = asks.get((MAGIC, entry.slug), {}).get(language, ())
                for text in (*calls[language].get(entry.slug, ()), *asked):
                    cues = cues_in(words_of(text), language)
                    yield Text(_with_cues(terms_of(text, language), cues))

        self._texts = TextIndex(texts(entries[at]) for at in self._positions)

    def scores(self, terms: Terms, cues: Sequence[Cue]) -> Scores:
        """Returns a score for each entry of the glossary."""
        fit = self._texts.fit(_with_cues(terms, cues))
        scores = np.zeros(self._width)
        scores[self._positions] = _OVERALL * fit.overall + _CLOSEST * fit.closest
        return scores


def _with_cues(terms: Terms, cues: Sequence[Cue]) -> Terms:
    # The space keeps a cue that no call has from counting as an unknown word.
    return terms | {f"cue {cue.name}": _CUE for cue in cues}
