"""Chooses the one result that leads a search, among its entries, passages and cards."""

from collections.abc import Sequence

from rules.citations import Citation
from rules.glossary.entry import Entry
from rules.reference.named_cards import CardFinding
from rules.search.glossary_index import Matches
from rules.search.passages import Passage
from rules.search.query import Query

Lead = Entry | Passage | CardFinding

# Each kind of result has its own measure of fit. A result can lead from these values up, and the
# one that passes its value by the largest factor does.
_ENTRY_SCORE, _PASSAGE_CHANCE, _RULING_FIT = 0.45, 0.25, 0.35
_PASSAGE_FIT = 0.3
# An entry knows nothing of a question's cards, so it counts this much beside them.
_ENTRY_BESIDE_CARDS = 0.6


def lead_of(
    question: Query, matches: Matches, passages: Sequence[Passage], cards: Sequence[CardFinding]
) -> Lead | None:
    """Returns None when all is a guess. `question` is the query without the cards' names."""
    if question.citation:
        return passages[0] if passages else next(iter(matches.entries), None)
    if cards and not question.keywords:
        return cards[0]
    if passages and Citation(passages[0].book, passages[0].number) == matches.section:
        return passages[0]
    if matches.entries and (matches.is_named or matches.is_like_name or matches.is_recognised):
        return matches.entries[0]
    strengths: list[tuple[float, Lead]] = [(each.fit / _RULING_FIT, each) for each in cards]
    if matches.entries:
        score = matches.scores.get(matches.entries[0], 0) * (_ENTRY_BESIDE_CARDS if cards else 1)
        strengths.append((score / _ENTRY_SCORE, matches.entries[0]))
    # A rule that is likely only because few others share a word with the query is still a guess.
    if passages and (cards or passages[0].fit >= _PASSAGE_FIT):
        strengths.append((_passage_strength(passages[0], matches, cards), passages[0]))
    strength, lead = max(strengths, key=lambda each: each[0], default=(0, None))
    return lead if strength >= 1 else None


def _passage_strength(passage: Passage, matches: Matches, cards: Sequence[CardFinding]) -> float:
    """Where an entry fits too, its plain words come before the rule."""
    strength = passage.chance / _PASSAGE_CHANCE
    return strength if cards or matches.is_guess else min(strength, 1)
