"""The result that leads the search page, with the sentence that answers marked."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.glossary.entry import Entry
from rules.glossary.infractions import Handling, handlings
from rules.languages.files import ENGLISH
from rules.languages.words import between_sentences
from rules.reference.content import site_glossary
from rules.reference.links import passage_url
from rules.reference.lookup import Findings
from rules.search.glossary_index import Matches
from rules.search.passages import Passage
from rules.search.sentences import answering, sentences
from rules.search.terms import Terms, terms_of
from rules.views.hits import Hit, entry_hit

# A longer text before the answer would push it off a phone's screen, so it is left out.
_MOST_BEFORE = 220


@dataclass(frozen=True, slots=True)
class Answer:
    url: str
    title: str
    source: str
    language: str
    before: str
    sentence: str
    after: str
    entry: Entry | None = None
    handling: Handling | None = None
    # This shows the name by which the entry was found, which may be in another language.
    hit: Hit | None = None


def answers_of(found: Findings, language: str) -> list[Answer]:
    """Returns the leading entry or passage, or the two entries that the query compares."""
    if isinstance(found.best, Passage):
        return [_passage_answer(found.best, found.telling)]
    if not isinstance(found.best, Entry):
        return []
    matches = found.matches
    is_general = matches.is_named or matches.is_comparison
    return [
        _entry_answer(entry, language, matches, {} if is_general else found.telling)
        for entry in matches.entries[: 2 if matches.is_comparison else 1]
    ]


def _entry_answer(entry: Entry, language: str, matches: Matches, telling: Terms) -> Answer:
    wording = entry.wordings[language]
    handling = handlings(site_glossary(), language).get(entry)
    # Every sentence is about the entry, so its name does not tell them apart.
    name = terms_of(wording.term, wording.language)
    telling = {term: weight for term, weight in telling.items() if term not in name}
    own = [wording.summary] if handling else sentences(wording.definition)
    truths = [each.truth for each in wording.misconceptions]
    at = answering([*own, *truths], wording.language, telling)
    if at >= len(own):
        own, at = [own[0], truths[at - len(own)]], 1
    hit, parts = (
        entry_hit(entry, language, matches),
        _around(own, at, between_sentences(wording.language)),
    )
    is_by_name = matches.is_named or matches.is_like_name or entry in matches.mentioned
    return Answer(
        hit.url,
        wording.term,
        hit.game,
        hit.language,
        *parts,
        entry,
        handling,
        hit if is_by_name else None,
    )


def _passage_answer(passage: Passage, telling: Terms) -> Answer:
    own = sentences(passage.excerpt)
    parts = _around(own, answering(own, ENGLISH, telling))
    cited = f"{passage.book} {passage.number}"
    return Answer(passage_url(passage), passage.title, cited, ENGLISH, *parts)


def _around(own: Sequence[str], at: int, space: str = " ") -> tuple[str, str, str]:
    before = space.join(own[:at])
    if len(before) > _MOST_BEFORE:
        before = f"{own[0]} …" if len(own[0]) <= _MOST_BEFORE else "…"
    return before, own[at], space.join(own[at + 1 :])
