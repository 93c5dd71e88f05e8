"""Ranks glossary entries for a query, in several languages at once.

Entries that the query names outright come first; the others follow by their score.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from heapq import nlargest
from itertools import chain

import numpy as np

from rules.citations import Citation
from rules.glossary.collection import Glossary
from rules.glossary.entry import MAGIC, Entry
from rules.languages.files import ENGLISH
from rules.languages.words import stop_words, words_of
from rules.search.asking import compared_sides, subject_of, without_asking
from rules.search.asks import entry_asks
from rules.search.calls import POLICY_TOPIC, CallReader
from rules.search.families import Families, Recognised
from rules.search.lexicon import Lexicon, Root
from rules.search.names import Name, NameIndex, NameMatch, Naming, Rank
from rules.search.query import Query
from rules.search.reading import Reader, Word
from rules.search.sentences import sentences
from rules.search.terms import Terms, everyday_words
from rules.search.text_index import Scores, Text, TextIndex, best

MAX_HITS = 10

# These say how much each kind of text counts.
_NAME, _ASK, _SUMMARY, _DETAIL, _ASIDE = 0.8, 1.0, 0.9, 0.6, 0.35
# A score is made of all of an entry's texts, its closest text, and a name in the query.
_OVERALL, _CLOSEST, _NAMED = 1.0, 0.8, 0.1
# An entry counts as more basic the more ways of asking it has, up to this many in each language.
_BASIC_ASKS = 5
_NICHE = 0.7
# These lower the entries of the game that the query is probably not about. An entry with a
# counterpart in the likely game is lowered further, so that such pairs do not crowd the top.
_OTHER_GAME, _COUNTERPART = 0.85, 0.7
# Hits that score below this share of the best one are noise.
_CUTOFF = 0.4
# The best hit is shown as a guess if it scores less than this.
_SURE = 0.45
_FOREIGN_TERM = 1.0
# A family of beginners' questions speaks against a call by this share of its gain.
_FAMILY = 0.5
# A call's entry scores this much more than any other.
_CALL_LEAD = 0.2

# If both games' entries for a word are among this many hits, a question means Magic's.
_CLOSE = 3
_UNNAMED = Rank()
_NO_FAMILY = Recognised([], {}, {})


@dataclass(frozen=True, slots=True)
class Matches:
    entries: list[Entry]
    # The query's words were taken for these roots, which the page highlights.
    roots: frozenset[Root] = frozenset()
    # This is true if the query is an entry's name. If not, the entries may only mention its words.
    is_named: bool = True
    # This is true if the query is at least the start of a name, or a mistyped name.
    is_like_name: bool = False
    # This is true if even the best entry fits only loosely.
    is_guess: bool = False
    scores: Mapping[Entry, float] = field(default_factory=dict)
    # The whole name of each of these entries stands in the query.
    mentioned: frozenset[Entry] = frozenset()
    foreign_names: Sequence[Name] = ()
    # This is true if the first entry was found by its family of questions.
    is_recognised: bool = False
    # This is true if that family is the calls from the floor.
    is_call: bool = False
    # This section of policy settles the call, where no entry does.
    section: Citation | None = None
    # This is true if the query asks how the first two entries differ.
    is_comparison: bool = False


class GlossaryIndex:
    def __init__(self, glossary: Glossary, languages: Sequence[str], calls: CallReader) -> None:
        """The names of English count in any index, because all players borrow them."""
        self.languages = named = tuple(dict.fromkeys((ENGLISH, *languages)))
        asks = entry_asks(languages)
        self._glossary = glossary
        self._positions = {entry: position for position, entry in enumerate(glossary.entries)}
        own_asks = [asks.get((entry.game, entry.slug), {}) for entry in glossary.entries]
        pairs = list(zip(glossary.entries, own_asks, strict=True))
        words = (
            (word, language)
            for pair in pairs
            for text, language, _ in _texts(*pair, languages)
            for word in words_of(text)
            if word not in stop_words(language)
        )
        lexicon = Lexicon(chain(words, everyday_words(named)))
        self.reader = Reader(lexicon, named)
        self._names = NameIndex(glossary, lexicon, named)
        self._texts = TextIndex(
            (
                Text(self.reader.text_terms(text, language, pairs=weight > _DETAIL), weight)
                for text, language, weight in _texts(*pair, languages)
            )
            for pair in pairs
        )
        self._asked: dict[str, tuple[Entry, ...]] = {}
        for entry, own in pairs:
            for ask in chain.from_iterable(own.values()):
                spelling = " ".join(words_of(ask))
                self._asked[spelling] = (*self._asked.get(spelling, ()), entry)
        counts = np.array([sum(map(len, own.values())) for own in own_asks])
        basic = _NICHE + (1 - _NICHE) * np.minimum(counts / (_BASIC_ASKS * len(languages)), 1)
        self._priors = {
            game: basic * [_game_weight(entry, game) for entry in glossary.entries]
            for game in {entry.game for entry in glossary.entries}
        }
        self._calls = calls
        self._families = Families(glossary)
        self._is_rival = np.array([entry.topic != POLICY_TOPIC for entry in glossary.entries])
        self._games = np.array([entry.game for entry in glossary.entries])

    def search(self, query: Query, game: str | None = None) -> Matches:
        if query.citation:
            cited = self._glossary.around(query.citation)
            return Matches([e for e in cited if game in (None, e.game)][:MAX_HITS])
        if query.game and not query.keywords and game in (None, query.game):
            return Matches(self._glossary.of_game(query.game)[:MAX_HITS])

        language = self.reader.language_of(query)
        family = self._families.recognise(query, language)
        matches = self._matches(without_asking(query, family.cues, language), game, family)
        if matches.is_named:
            return matches
        if pair := self._compared(compared_sides(query, family.cues, language), game):
            return replace(_led_by(pair, matches), is_comparison=True)
        subject = None if family.gains else subject_of(query, family.cues, language)
        if subject and (named := self._matches(subject, game)).is_named:
            return _led_by(named.entries[:1], matches)
        return matches

    def _compared(self, sides: Sequence[Sequence[Query]], game: str | None) -> list[Entry]:
        """Finds the entry for each side of a comparison, which may be read in several ways."""
        pair = []
        for readings in sides:
            found = [self._matches(each, game) for each in readings]
            named = next((each for each in found if each.is_named), found[-1])
            if named.is_guess or not named.entries:
                return []
            pair.append(named.entries[0])
        if len(set(pair)) == 1 and not game and len(sides[0][0].games) > 1:
            pair[1:] = filter(None, [self._glossary.counterpart(pair[0])])
        return pair if len(set(pair)) == 2 else []

    def _matches(self, query: Query, game: str | None, family: Recognised = _NO_FAMILY) -> Matches:
        words = self.reader.keywords(query)
        names = [m for m in self._names.matches([word.roots for word in words]) if m.coverage == 1]
        foreign = self._names.foreign(query)
        language = self.reader.language_of(query)
        terms = self.reader.query_terms(query, language)
        scores = self._scores(query, terms, words, names, game)
        matter = None
        # A query that shares no word with any entry or cue gives nothing to go by.
        is_understood = scores.any() or family.called
        if is_understood and family is not _NO_FAMILY and (game or query.game or MAGIC) == MAGIC:
            rival = scores[self._is_rival].max() + max(family.gains.values(), default=0) * _FAMILY
            matter = self._calls.matter_of(query, terms, family, language, rival)
        for name in foreign:
            scores[self._positions[name.entry]] += _FOREIGN_TERM
        for entry, gain in family.gains.items():
            weight = _game_weight(entry, game or query.game or MAGIC)
            scores[self._positions[entry]] += gain * weight
        if isinstance(matter, Entry):
            scores[self._positions[matter]] = max(scores.max(), _SURE) + _CALL_LEAD
        if game:
            scores *= self._games == game
        # A word that could not be read may be the very subject of the query.
        is_read = len(words) >= len(query.keywords)
        whole = [match for match in names if is_read and len(match.words) == len(words)]
        ranks = {e: r for e, r in self._ranks(query, whole, game).items() if game in (None, e.game)}
        if family.has_shape:
            # "{T}" is a symbol, and not the start of "trample".
            ranks = {e: r for e, r in ranks.items() if r.naming is Naming.EXACT}
        floor = _CUTOFF * min(scores.max(), 1)
        scored = [self._glossary.entries[p] for p in best(scores, MAX_HITS) if scores[p] >= floor]
        found = {entry: float(scores[self._positions[entry]]) for entry in (*ranks, *scored)}
        ranked = nlargest(MAX_HITS, found, key=lambda e: (ranks.get(e, _UNNAMED), found[e]))
        if ranked and not query.game and (ranks or ranked[0] not in family.gains):
            self._put_magic_first(ranked, ranks)
        first = next(iter(ranked), None)
        is_guess = not ranks and bool(scores.max() < _SURE)
        is_named = any(ranks.get(entry, _UNNAMED).naming >= Naming.INFLECTED for entry in ranked)
        section = matter if isinstance(matter, Citation) and not ranks else None
        is_call = bool(section) or (first is not None and first is matter)
        return Matches(
            ranked,
            frozenset(root for word in words for root in word.roots),
            is_named,
            is_like_name=bool(ranks),
            is_guess=is_guess,
            scores=found,
            mentioned=frozenset(m.name.entry for m in names if m.name.is_term),
            foreign_names=foreign,
            is_recognised=not is_guess and (first is matter or first in family.gains),
            is_call=is_call,
            section=section,
        )

    def near(self, query: Query, game: str | None = None) -> list[Name]:
        """Returns names that look somewhat like a query that found nothing."""
        return self._names.near(query, game)

    def rarity(self, term: str) -> float:
        return self._texts.rarity(term)

    def is_name(self, text: str) -> bool:
        return "".join(words_of(text)) in self._names

    def _ranks(self, query: Query, whole: list[NameMatch], game: str | None) -> dict[Entry, Rank]:
        """Ranks the entries that the query names.

        One of our own ways of asking, word for word, counts as a name in the likely game.
        """
        asked = {
            entry: Rank(Naming.EXACT, entry.game == query.game, is_magic=entry.game == MAGIC)
            for entry in self._asked.get(" ".join(query.words), ())
            if entry.game == (game or query.game or MAGIC)
        }
        ranks = self._names.ranks(query, whole)
        return ranks | {entry: max(rank, ranks.get(entry, rank)) for entry, rank in asked.items()}

    def _scores(
        self,
        query: Query,
        terms: Terms,
        words: list[Word],
        names: list[NameMatch],
        game: str | None,
    ) -> Scores:
        fit = self._texts.fit(terms)
        named = np.zeros(len(self._positions))
        for match in names:
            position = self._positions[match.name.entry]
            named[position] = max(named[position], sum(match.words.values()) / len(words))
        scores = _OVERALL * fit.overall + _CLOSEST * fit.closest + _NAMED * named
        prior: Scores = self._priors[game or query.game or MAGIC]
        return scores * prior

    def _put_magic_first(self, ranked: list[Entry], ranks: dict[Entry, Rank]) -> None:
        """Puts Magic's entry first for a word that both games use, even if only the other lists
        this form of it.
        """
        first, other = ranked[0], self._glossary.counterpart(ranked[0])
        if first.game == MAGIC or other is None or other not in ranked:
            return
        own = ranks.get(first, _UNNAMED)
        is_exact_term = own.naming is Naming.EXACT and own.is_term
        is_named = ranks.get(other, _UNNAMED).naming >= Naming.INFLECTED
        if (is_named and not is_exact_term) or (first not in ranks and other in ranked[:_CLOSE]):
            ranked.insert(0, ranked.pop(ranked.index(other)))


def _led_by(first: Sequence[Entry], matches: Matches) -> Matches:
    entries = list(dict.fromkeys((*first, *matches.entries)))[:MAX_HITS]
    return replace(
        matches, entries=entries, is_guess=False, is_recognised=True, is_call=False, section=None
    )


def _texts(
    entry: Entry, asks: Mapping[str, list[str]], languages: Sequence[str]
) -> Iterator[tuple[str, str, float]]:
    """Returns each text with its language and weight."""
    if ENGLISH not in languages:
        english = entry.names[ENGLISH]
        yield from ((name, ENGLISH, _NAME) for name in (english.text, *english.aliases))
    for language in languages:
        yield from ((ask, language, _ASK) for ask in asks.get(language, ()))
        if term := entry.names.get(language):
            yield from ((name, language, _NAME) for name in (term.text, *term.aliases))
        wording = entry.wordings[language]
        if wording.language != language:
            continue
        opening, *details = sentences(wording.definition)
        yield f"{wording.term} {opening}", language, _SUMMARY
        yield from ((text, language, _DETAIL) for text in details)
        yield from ((f"{m.belief} {m.truth}", language, _DETAIL) for m in wording.misconceptions)
        yield wording.example, language, _ASIDE


def _game_weight(entry: Entry, likely_game: str) -> float:
    if entry.game == likely_game:
        return 1
    return _COUNTERPART if entry.counterpart else _OTHER_GAME
