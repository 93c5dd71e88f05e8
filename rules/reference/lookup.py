"""The site's one search: the cards that a query names, the glossary, and the imported books."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from foundation.prepared import Prepared
from rules.books.documents import current_documents
from rules.books.editions import ImportedRules, current_rules
from rules.citations import Book, Citation
from rules.comprehensive.rulebook import Definition
from rules.glossary.collection import Glossary
from rules.glossary.entry import DUEL_MASTERS, MAGIC, Entry
from rules.glossary.keywords import KeywordFinder
from rules.languages.files import ENGLISH
from rules.languages.habits import habits
from rules.languages.words import stem, stop_words, words_of
from rules.policy.document import Document
from rules.reference.content import site_glossary, site_languages
from rules.reference.leading import Lead, lead_of
from rules.reference.named_cards import CardFinding, NamedCard, card_source
from rules.search.asking import asks_nothing
from rules.search.asks import rule_asks
from rules.search.calls import CallReader
from rules.search.glossary_index import MAX_HITS, GlossaryIndex, Matches
from rules.search.lexicon import Root
from rules.search.names import Name
from rules.search.passage_index import CardText, PassageIndex, Question
from rules.search.passages import Passage, rule_passage, section_passages
from rules.search.query import Query, read_query
from rules.search.rulings import by_relevance
from rules.search.terms import Terms, is_pair, terms_of

MAX_PASSAGES = 10

# When the query is an entry's name, this many passages of that entry's own rule come first.
_MOST_OWN_PASSAGES = 3
_WORDS_IN_A_NAME = 3
# These say how much another named card's words count when choosing a card's rulings.
_OTHER_NAME, _OTHER_TEXT = 1.0, 0.3

_TELLING_TOUGHNESS = ("0", "*")

# Threads that all built an index at once would each hold a copy.
_building, _building_books = threading.Lock(), threading.Lock()


@dataclass(frozen=True, slots=True)
class Findings:
    cards: list[CardFinding]
    matches: Matches
    passages: list[Passage]
    # This is set when the query is the term of an official definition.
    definition: Definition | None
    # These similar names are offered when no entry was found.
    near: list[Name]
    # These words are highlighted in the passages.
    passage_roots: frozenset[Root]
    # This is one of the entries, passages or cards above, or None when all is a guess.
    best: Lead | None
    # These are the question's terms, each with how much it tells, to find the answering sentence.
    telling: Terms

    @property
    def is_guess(self) -> bool:
        """Tells whether the entries and passages only share some words with the query."""
        return self.best is None and bool(self.matches.entries or self.passages)


class Books:
    """The imported books, with their index."""

    def __init__(self, rules: ImportedRules | None, documents: Mapping[Book, Document]) -> None:
        self.rules, self.documents = rules, documents
        rulebook = rules.rulebook if rules else None
        self.index = PassageIndex(rulebook, documents.values(), rule_asks(), self.renumbered)
        definitions = rulebook.definitions if rulebook else ()
        self.definitions = {tuple(words_of(each.term)): each for each in definitions}

    def renumbered(self, cited: Citation) -> Citation | None:
        """Returns a citation of the site's own, as the imported edition numbers it."""
        if cited.book is not Book.COMPREHENSIVE:
            return cited
        rule = self.rules.cited(cited.number) if self.rules else None
        return Citation(cited.book, rule.number) if rule else None

    def numbered(self, citation: Citation) -> list[Passage]:
        """Returns a rule or section, and what stands directly under it."""
        if citation.book is Book.COMPREHENSIVE and self.rules:
            rulebook = self.rules.rulebook
            if rule := rulebook.rules.get(citation.number):
                return [rule_passage(rulebook, each) for each in (rule, *rulebook.children(rule))]
        document = self.documents.get(citation.book)
        if document and (section := document.section(citation.number)):
            sections = (section, *document.children(section))
            return [section_passages(document.book, each)[0] for each in sections]
        return []


_books: Books | None = None


def current_books() -> Books | None:
    global _books
    rules, documents = current_rules(), current_documents()
    if rules is None and not documents:
        return None
    with _building_books:
        if _books is None or _books.rules is not rules or _books.documents is not documents:
            _books = _prepared_books(rules, documents, meanwhile=_books)
        return _books


def _prepared_books(
    rules: ImportedRules | None, documents: Mapping[Book, Document], meanwhile: Books | None
) -> Books:
    """After an import, a worker searches the earlier books until the new index has been built."""
    text = (rules.rulebook.rules, rules.rulebook.definitions) if rules else None
    glossary = site_glossary()
    shared: list[object] = [documents, *documents.values(), glossary, *glossary.entries]
    shared += [rules, rules.rulebook] if rules else []
    file = Prepared[Books]("books", (site_languages(), text, documents), shared)
    return file.get(lambda: Books(rules, documents), meanwhile)


def site_query(typed: str, page_language: str) -> Query:
    """Reads a query that may be in any of the site's languages."""
    return read_query(typed, page_language, site_languages())


def glossary_index(language: str) -> GlossaryIndex:
    """Gives the index that answers queries in this language, and builds it on first use."""
    if habits(language).shares_index:
        languages = tuple(code for code in site_languages() if habits(code).shares_index)
    else:
        languages = (language,)
    with _building:
        return _glossary_index(site_glossary(), languages)


@cache
def _glossary_index(glossary: Glossary, languages: tuple[str, ...]) -> GlossaryIndex:
    calls = _call_reader(glossary)
    name, shared = "-".join(["glossary", *languages]), [glossary, calls, *glossary.entries]
    file = Prepared[GlossaryIndex](name, site_languages(), shared)
    return file.get(lambda: GlossaryIndex(glossary, languages, calls))


@cache
def _call_reader(glossary: Glossary) -> CallReader:
    file = Prepared[CallReader]("calls", site_languages(), glossary.entries)
    return file.get(lambda: CallReader(glossary, site_languages()))


def _index_for(query: Query) -> GlossaryIndex:
    """Only the shared index knows the terms of every language."""
    own, shared = glossary_index(query.language), glossary_index(ENGLISH)
    return shared if shared.is_name(query.text) and not own.is_name(query.text) else own


def find_entries(query: Query, game: str | None) -> list[Entry]:
    """Returns the entries that `look_up` finds, without the work for the rest."""
    return _read(_index_for(query), query, game, with_rulings=False)[2].entries


def look_up(query: Query, game: str | None) -> Findings:
    index = _index_for(query)
    cards, rest, matches = _read(index, query, game, with_rulings=True)
    # The imported books cover only Magic.
    is_duel_masters = DUEL_MASTERS in (game, query.game) or (
        bool(cards) and all(card.game == DUEL_MASTERS for card in cards)
    )
    books = None if is_duel_masters else current_books()
    question = _question(index, rest, cards, matches, books)
    passages = _passages(books, query, question, matches) if books else []
    english = [word for word in rest.keywords if word not in stop_words("en")]
    if matches.is_named and matches.entries:
        english += words_of(matches.entries[0].wordings["en"].term)
    rarity = books.index.rarity if books else index.rarity
    findings = [_with_rulings(card, cards, question.terms, rarity) for card in cards]
    return Findings(
        cards=findings,
        best=lead_of(rest, matches, passages, findings),
        telling={t: n * index.rarity(t) for t, n in question.terms.items() if not is_pair(t)},
        matches=matches,
        passages=passages[:MAX_PASSAGES],
        definition=books.definitions.get(query.keywords) if books else None,
        near=[] if matches.entries or query.citation else index.near(query, game),
        passage_roots=frozenset(("en", stem(word, "en")) for word in english),
    )


def question_of(query: Query, books: Books) -> Question:
    """Returns what the passages are ranked by, so that a benchmark can weigh it."""
    index = _index_for(query)
    cards, rest, matches = _read(index, query, None, with_rulings=True)
    return _question(index, rest, cards, matches, books)


def _read(
    index: GlossaryIndex, query: Query, game: str | None, with_rulings: bool
) -> tuple[list[NamedCard], Query, Matches]:
    """Returns the cards that the query names, the query without their names, and its entries."""
    # "Flash" and "Vigilance" are cards too, but whoever types a term means the term.
    if query.citation or index.is_name(query.text):
        return [], query, index.search(query, game)
    language = index.reader.language_of(query)
    cards = card_source().named_in(
        query.text,
        language=language,
        game=game or query.game,
        is_ordinary=lambda word: _is_ordinary(index, word, language),
        is_term=index.is_name,
        with_rulings=with_rulings,
    )
    if not all(card.is_plainly_named for card in cards) or len(query.keywords) <= _WORDS_IN_A_NAME:
        matches = index.search(query, game)
        if matches.is_like_name:
            return [card for card in cards if not card.is_guess], query, matches
        if matches.is_recognised or matches.is_call:
            # The words that make a query a call or a beginner's question are no card's name.
            cards = [card for card in cards if card.is_plainly_named]
        if not cards:
            return [], query, matches
    elif not cards:
        return [], query, index.search(query, game)
    text = query.text
    for start, end in sorted((card.span for card in cards), reverse=True):
        text = f"{text[:start]} {text[end:]}"
    rest = read_query(text, language, index.languages)
    if asks_nothing(rest, language):
        rest = read_query("", language, index.languages)
    if all(card.game == DUEL_MASTERS for card in cards):
        rest = replace(rest, games=(DUEL_MASTERS,))
    rest = replace(rest, cards_text="\n".join(map(_card_words, cards)).lower())
    matches = index.search(rest, game) if rest.keywords else Matches([])
    keywords = _keywords_on(cards)
    # A keyword on a card is surer than an entry that merely shares a word with the question.
    entries = [*keywords, *matches.entries] if matches.is_guess else [*matches.entries, *keywords]
    entries = list(dict.fromkeys(entries))[:MAX_HITS]
    is_guess = matches.is_guess or not rest.keywords
    return cards, rest, replace(matches, entries=entries, is_named=False, is_guess=is_guess)


@lru_cache(maxsize=5000)
def _is_ordinary(index: GlossaryIndex, word: str, language: str) -> bool:
    return all(index.reader.is_ordinary(each, language) for each in words_of(word))


def _keywords_on(cards: Sequence[NamedCard]) -> list[Entry]:
    return [entry for card in cards for entry in _keywords_in(card.text, card.game)]


@lru_cache(maxsize=1000)
def _keywords_in(text: str, game: str) -> list[Entry]:
    return list(dict.fromkeys(entry for _, entry in _keyword_finder(game).find(text)))


@cache
def _keyword_finder(game: str) -> KeywordFinder:
    return KeywordFinder(site_glossary(), game)


def _question(
    index: GlossaryIndex,
    rest: Query,
    cards: Sequence[NamedCard],
    matches: Matches,
    books: Books | None,
) -> Question:
    reader = index.reader
    language = reader.language_of(rest)
    return Question(
        terms=reader.query_terms(
            rest, language, lambda word: bool(books and books.index.knows(word))
        ),
        language=language,
        entries=matches.scores,
        named=matches.mentioned,
        cards=[
            CardText(_card_words(card), tuple(each.comment for each in card.rulings))
            for card in cards
            if card.game == MAGIC
        ],
    )


def _card_words(card: NamedCard) -> str:
    """Returns a card's text without its own name, whose words say nothing about the rules."""
    faces = (
        f"{face.type_line}\n{face.text.replace(face.name, 'this')}"
        + (f"\n{face.power}/{face.toughness}" if face.toughness in _TELLING_TOUGHNESS else "")
        for face in card.faces
    )
    return "\n//\n".join(faces)


def _passages(books: Books, query: Query, question: Question, matches: Matches) -> list[Passage]:
    if query.citation:
        return books.numbered(query.citation)
    own = []
    if matches.section:
        own = books.index.closest_in(matches.section, question)
    elif (
        (matches.is_named or matches.is_call)
        and matches.entries
        and (cited := books.renumbered(matches.entries[0].rule))
    ):
        own = [each for each in books.numbered(cited) if each.text not in ("", each.title)]
    found: dict[tuple[Book, str], Passage] = {}
    for passage in (*own[:_MOST_OWN_PASSAGES], *books.index.search(question, MAX_PASSAGES)):
        found.setdefault((passage.book, passage.number), passage)
    return list(found.values())


def _with_rulings(
    card: NamedCard, cards: Sequence[NamedCard], question: Terms, rarity: Callable[[str], float]
) -> CardFinding:
    terms = dict(question)
    for other in cards if card.rulings else ():
        if other is not card:
            terms = dict.fromkeys(terms_of(_card_words(other), pairs=False), _OTHER_TEXT) | terms
            terms |= dict.fromkeys(terms_of(other.name, pairs=False), _OTHER_NAME)
    relevant, others, fit = by_relevance([each.comment for each in card.rulings], terms, rarity)
    rulings = card.rulings
    return CardFinding(card, [rulings[p] for p in relevant], [rulings[p] for p in others], fit)
