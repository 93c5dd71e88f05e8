"""Puts the reading of a real card, or of a deck, into the reader's language."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from string import Template

from msgspec import Struct

from rules.explaining.model import ABILITY_ENTRIES, Kind, Meaning, Part, RealCard, Statement
from rules.explaining.reader import CardReader, Use
from rules.glossary.entry import MAGIC, Entry
from rules.reference.content import reading_language, site_glossary
from rules.tutorials import path
from rules.tutorials.labels import say
from rules.tutorials.lessons.files import read_file
from rules.tutorials.lessons.prose import Span, Text, spans


class Sentences(Struct, frozen=True, forbid_unknown_fields=True):
    kinds: dict[str, Text]
    notes: dict[str, Text]


@dataclass(frozen=True)
class ExplainedPart:
    face: str
    kind: Kind
    heading: Span
    printed: list[Span]
    sentences: list[list[Span]]

    @property
    def text(self) -> str:
        return "".join(span.words for span in self.printed)

    @property
    def explanation(self) -> str:
        """Returns plain text, which opens with the kind of an ability and is empty if unsure."""
        sentences = ["".join(span.words for span in sentence) for sentence in self.sentences]
        opening = [f"{self.heading.words}."] if self.kind in ABILITY_ENTRIES else []
        return " ".join(opening + sentences)

    @property
    def entries(self) -> list[str]:
        linked = [self.heading, *self.printed, *(s for each in self.sentences for s in each)]
        return list(dict.fromkeys(span.slug for span in linked if span.slug))


@dataclass(frozen=True)
class Topic:
    """Something that a deck's cards have, with what explains and teaches it."""

    name: Span
    summary: str
    use: Use
    lesson: path.Stage | None


@cache
def sentences() -> Sentences:
    return read_file("lessons/pages/explanations.toml", Sentences)


@cache
def _reader() -> CardReader:
    return CardReader(site_glossary())


def explain(card: RealCard) -> list[ExplainedPart]:
    return [
        ExplainedPart(
            face.name,
            part.kind,
            _heading(part.kind, card.game),
            list(_printed(part, card.game)),
            [_sentence(statement, card.game) for statement in part.statements],
        )
        for face in card.faces
        for part in _reader().read(card, face)
    ]


def deck_topics(game: str, deck: Iterable[tuple[RealCard, int]]) -> tuple[list[Topic], list[Topic]]:
    """Returns a deck's keywords and its kinds of ability, each with the most used first."""

    def topic(name: Span, use: Use) -> Topic:
        if not name.slug:
            return Topic(name, "", use, None)
        summary = _entry(game, name.slug).wordings[reading_language()].summary
        return Topic(name, summary, use, path.teaching(game, name.slug))

    keywords, kinds = _reader().count(deck)
    return (
        [topic(_term(game, use.key), use) for use in keywords],
        [topic(_heading(Kind(use.key), game), use) for use in kinds],
    )


def _entry(game: str, slug: str) -> Entry:
    entry = site_glossary().get(game, slug)
    if entry is None:
        raise LookupError(f"The glossary of {game} has no entry {slug}.")
    return entry


def _term(game: str, slug: str) -> Span:
    return Span(_entry(game, slug).wordings[reading_language()].term, game, slug)


def _heading(kind: Kind, game: str) -> Span:
    has_entry = game == MAGIC or kind is Kind.SPELL
    slug = ABILITY_ENTRIES.get(kind, "") if has_entry else ""
    return Span(say(sentences().kinds[kind]), game, slug)


def _printed(part: Part, game: str) -> Iterator[Span]:
    done = 0
    for start, end, slug in part.terms:
        yield Span(part.text[done:start])
        yield Span(part.text[start:end], game, slug)
        done = end
    yield Span(part.text[done:])


def _sentence(statement: Statement, game: str) -> list[Span]:
    if isinstance(statement, Meaning):
        summary = _entry(game, statement.slug).wordings[reading_language()].summary
        return [_term(game, statement.slug), Span(f": {summary}")]
    # The card's words go in after the links are found, so that they are never read as a link.
    return [
        span._replace(words=Template(span.words).substitute(value=statement.value))
        for span in spans(say(sentences().notes[statement.key]), game)
    ]
