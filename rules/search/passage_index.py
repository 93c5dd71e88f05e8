"""Ranks the rules and sections of the imported books for a question."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.citations import Book, Citation
from rules.comprehensive.references import references, without_references
from rules.comprehensive.rulebook import ComprehensiveRules
from rules.glossary.entry import Entry
from rules.languages.words import stem
from rules.policy.document import Document
from rules.search.asks import RuleAsks
from rules.search.card_cues import CardCues
from rules.search.passages import Passage, subjects
from rules.search.rulings import ruling_terms
from rules.search.terms import Terms, terms_of
from rules.search.text_index import Fit, Scores, Text, TextIndex, best

# These weigh each kind of evidence for a rule. `benchmarks.question_accuracy --fit` suggests
# them, but trusts "often" too much, which was counted on the same questions.
WEIGHTS = {
    "words": 5.6,
    "words, with cards": -3.2,
    "closest ask": 2.0,
    "entries": 0.5,
    "named keywords": 1.0,
    "cards' text": 6.1,
    "cards' rulings": 4.2,
    "cards' cues": 0.35,
    "pairs of cards": 0.12,
    "its section": 2.9,
    "often": 0.62,
    "tournament, with cards": -0.5,
}
_WEIGHTS = np.array(list(WEIGHTS.values()))
# The evidence before this in WEIGHTS comes from the question; the rest only sways it.
_FIRST_PRIOR = list(WEIGHTS).index("its section")
# A rule that scores this far below the best one is noise.
_REACH = 7.0
_ALSO_CITED = 0.6
_KEYWORD_RULES = ("701.", "702.")
_TITLE, _EXAMPLE = 0.9, 0.7
_MOST_OFTEN = 5
# The books and the asks are in English, so in another language the entries count this much more.
_TRANSLATING = 8
# An ask picks its own subrule if it is this close to the question.
_CLOSE_ASK = 0.25
# The fit of the words is divided by the best rule's fit plus this, so that a weak fit stays weak.
_FAINT = 0.05


class CardText(NamedTuple):
    # This holds the card's type line and Oracle text.
    text: str
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    terms: Terms
    # These are the glossary's best entries with their scores, and those that the question names.
    entries: Mapping[Entry, float]
    named: Iterable[Entry] = ()
    cards: Sequence[CardText] = ()
    language: str = "en"


class PassageIndex:
    def __init__(
        self,
        rulebook: ComprehensiveRules | None,
        documents: Iterable[Document],
        asks: Iterable[RuleAsks],
        renumbered: Callable[[Citation], Citation | None] = lambda citation: citation,
    ) -> None:
        """`renumbered` turns a citation of ours into that of the imported edition."""
        self.subjects = list(subjects(rulebook, documents))
        self._renumbered = renumbered
        self._positions = {
            Citation(parts[0].book, parts[0].number.rstrip(ascii_lowercase)): position
            for position, parts in enumerate(self.subjects)
        }
        self._is_policy = np.array([p[0].book is not Book.COMPREHENSIVE for p in self.subjects])
        sections = [_section_of(citation) for citation in self._positions]
        is_keyword = np.array([each.number[:4] in _KEYWORD_RULES for each in sections])
        self._sections = np.unique([str(each) for each in sections], return_inverse=True)[1]
        self._often = np.zeros(len(self.subjects))
        rows: dict[int, list[RuleAsks]] = {position: [] for position in range(len(self.subjects))}
        # This records the subrule that each of a subject's asks and wordings is about.
        self._asked: dict[int, list[str]] = defaultdict(list)
        for row in asks:
            here = renumbered(row.citation)
            if here and (position := self._position(here)) is not None:
                rows[position].append(row)
                self._often[position] = max(self._often[position], row.often)
                self._asked[position] += [here.number] * (len(row.asks) + len(row.wordings))
        self._texts = TextIndex(self._subject_texts(rulebook, rows))
        self._asks = TextIndex(
            [Text(terms_of(text)) for row in own for text in (*row.asks, *row.wordings)]
            for own in rows.values()
        )
        # Whoever names a keyword that is seldom asked about means that keyword.
        self._keywords = is_keyword * (1 - self._often / _MOST_OFTEN)
        self._cues = CardCues(rows, len(self.subjects))
        self._of_card = lru_cache(maxsize=300)(self._weigh_card)
        self._of_entry = lru_cache(maxsize=1000)(self._rules_of)

    def knows(self, word: str) -> bool:
        return f"en:{stem(word, 'en')}" in self._texts

    def rarity(self, term: str) -> float:
        return self._texts.rarity(term)

    def search(self, question: Question, limit: int) -> list[Passage]:
        """Returns the best rules and sections, each as its closest part."""
        fits = self._texts.fit(question.terms), self._asks.fit(question.terms)
        evidence = self._evidence(question, *fits)
        scores = (_WEIGHTS @ evidence) * evidence[:_FIRST_PRIOR].any(axis=0)
        floor = scores.max() - _REACH
        odds = np.exp(scores - scores.max())
        chances, closest = odds / odds.sum(), np.maximum(*(fit.closest for fit in fits))
        return [
            replace(self._closest_part(p, *fits), chance=float(chances[p]), fit=float(closest[p]))
            for p in best(scores, limit)
            if scores[p] >= floor
        ]

    def closest_in(self, section: Citation, question: Question) -> list[Passage]:
        """Returns the closest paragraph of a section of policy, if its book was imported."""
        if (position := self._positions.get(section)) is None:
            return []
        parts, fit = self.subjects[position], self._texts.fit(question.terms)
        return [parts[self._texts.text_scores(fit, position)[: len(parts)].argmax()]]

    def evidence(self, question: Question) -> Scores:
        """Returns a row for each of the WEIGHTS, and a column for each subject."""
        fits = self._texts.fit(question.terms), self._asks.fit(question.terms)
        return self._evidence(question, *fits)

    def _evidence(self, question: Question, texts: Fit, asks: Fit) -> Scores:
        cards = [self._of_card(card) for card in question.cards]
        words = texts.overall / (texts.overall.max() + _FAINT)
        card_texts = [card.text for card in question.cards]
        of_cards = np.zeros((2, len(self.subjects)))
        # A rule is likelier if its neighbour fits the question.
        of_sections = np.zeros(len(self.subjects))
        np.maximum.at(of_sections, self._sections, texts.closest + asks.closest)
        if cards:
            of_cards = np.sum(cards, axis=0, dtype=np.float64) / len(cards) ** 0.5
        return np.array(
            [
                words,
                words * bool(cards),
                asks.closest,
                self._through(question.entries)
                * (1 if question.language == "en" else _TRANSLATING),
                self._through(dict.fromkeys(question.named, 1.0)) * self._keywords,
                *of_cards,
                self._cues.alone(card_texts) / max(len(cards), 1) ** 0.5,
                self._cues.together(card_texts),
                of_sections[self._sections],
                self._often,
                self._is_policy * bool(cards),
            ]
        )

    def _through(self, entries: Mapping[Entry, float]) -> Scores:
        """Returns each entry's score, given to the rules that it explains."""
        scores = np.zeros(len(self.subjects))
        for entry, score in entries.items():
            for position, share in self._of_entry(entry):
                scores[position] = max(scores[position], score * share)
        return scores

    def _rules_of(self, entry: Entry) -> list[tuple[int, float]]:
        cited = ((self._renumbered(each), each == entry.rule) for each in entry.citations)
        return [
            (position, 1.0 if is_own else _ALSO_CITED)
            for here, is_own in cited
            if here and (position := self._position(here)) is not None
        ]

    def _position(self, citation: Citation) -> int | None:
        """Finds a rule's position.

        A whole section of the Comprehensive Rules has that of its first rule.
        """
        number = citation.number.rstrip(ascii_lowercase)
        first = self._positions.get(Citation(citation.book, f"{number}.1"))
        return self._positions.get(Citation(citation.book, number), first)

    def _weigh_card(self, card: CardText) -> NDArray[np.float16]:
        ruled = {term: 1.0 for comment in card.rulings for term in ruling_terms(comment)}
        text = self._asks.fit(terms_of(card.text)).closest
        rulings = self._texts.fit(ruled).overall
        return np.array([text, rulings], np.float16)

    def _closest_part(self, position: int, texts: Fit, asks: Fit) -> Passage:
        parts = self.subjects[position]
        if asks.closest[position] >= _CLOSE_ASK and not self._is_policy[position]:
            number = self._asked[position][self._asks.text_scores(asks, position).argmax()]
            if asked := [part for part in parts if part.number == number]:
                return asked[0]
        # The examples follow the parts, and a match in an example counts for its part.
        owners = [*parts, *(part for part in parts for _ in part.examples)]
        return owners[self._texts.text_scores(texts, position)[: len(owners)].argmax()]

    def _subject_texts(
        self, rulebook: ComprehensiveRules | None, rows: Mapping[int, list[RuleAsks]]
    ) -> Iterator[list[Text]]:
        """A subject's parts come first, in order. The official definitions join their rules."""
        defined = defaultdict(list)
        for definition in rulebook.definitions if rulebook else ():
            if match := next(references(definition.text), None):
                position = self._position(Citation(Book.COMPREHENSIVE, match[0]))
                defined[position].append(
                    f"{definition.term} {definition.text.partition('See ')[0]}"
                )
        for position, parts in enumerate(self.subjects):
            texts = [
                *(_text(f"{part.title} {part.excerpt}", 1.0) for part in parts),
                *(_text(example, _EXAMPLE) for part in parts for example in part.examples),
                *(_text(text, _TITLE) for text in defined[position]),
            ]
            # A long rule mentions nearly everything, so its text is scaled down beside its ways of
            # asking.
            yield [
                *(text._replace(share=text.weight / len(texts) ** 0.5) for text in texts),
                *(Text(terms_of(ask), 0, share=1) for row in rows[position] for ask in row.asks),
            ]


def _section_of(citation: Citation) -> Citation:
    """Keywords have nothing to do with their neighbours, so each stands alone."""
    if citation.number[:4] in _KEYWORD_RULES:
        return citation
    return Citation(citation.book, citation.number.partition(".")[0])


def _text(text: str, weight: float) -> Text:
    return Text(terms_of(without_references(text), pairs=False), weight)
