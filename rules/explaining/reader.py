"""Reads a whole card of either game, or counts what the cards of a deck have."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.explaining import duel_masters, magic_frame
from rules.explaining.magic_keywords import KeywordReader
from rules.explaining.magic_text import labels, read_text
from rules.explaining.masking import without_names, without_reminders
from rules.explaining.model import ABILITY_ENTRIES, CardFace, Kind, Note, Part, RealCard
from rules.explaining.terms import TermFinder
from rules.glossary.collection import Glossary
from rules.glossary.entry import GAMES, MAGIC


@dataclass(frozen=True, slots=True)
class Use:
    """A keyword's slug or a kind of ability, with the cards that have it and their copies."""

    key: str
    copies: int
    cards: list[str]


class CardReader:
    def __init__(self, glossary: Glossary) -> None:
        self._keywords = KeywordReader(glossary)
        self._terms = {game: TermFinder(glossary, game) for game in GAMES}

    def read(self, card: RealCard, face: CardFace) -> list[Part]:
        """Returns the cost, the type line, each ability and the numbers, with their terms."""
        return [
            self._with_terms(part, card, face)
            for part in self._parts(card, face)
            if part.text or part.statements
        ]

    def count(self, deck: Iterable[tuple[RealCard, int]]) -> tuple[list[Use], list[Use]]:
        """Returns a deck's keywords and its kinds of ability, each with the most used first."""
        keywords: dict[str, Counter[str]] = defaultdict(Counter)
        kinds: dict[str, Counter[str]] = defaultdict(Counter)
        for card, copies in deck:
            parts = [part for face in card.faces for part in self._parts(card, face)]
            for slug in {term.slug for p in parts if p.kind is Kind.KEYWORD for term in p.terms}:
                keywords[slug][card.name] += copies
            for kind in {part.kind for part in parts} & ABILITY_ENTRIES.keys() - {Kind.KEYWORD}:
                kinds[kind][card.name] += copies
        return _most_used(keywords), _most_used(kinds)

    def _parts(self, card: RealCard, face: CardFace) -> list[Part]:
        if card.game != MAGIC:
            return list(duel_masters.read_face(card, face))
        # A side that a card turns into is never played, whatever cost the data gives it.
        is_played = card.layout != "meld_result" and (
            card.layout not in ("flip", "transform") or face is card.faces[0]
        )
        is_prepare_spell = card.layout == "prepare" and face is not card.faces[0]
        abilities = list(read_text(face, self._keywords))
        return [
            *(magic_frame.read_cost(face, is_prepare_spell=is_prepare_spell) if is_played else ()),
            magic_frame.read_type_line(
                face, is_played=is_played, is_prepare_spell=is_prepare_spell
            ),
            *(abilities or [Part(Kind.NO_TEXT, "", (Note("no-text"),))]),
            *magic_frame.read_numbers(face),
        ]

    def _with_terms(self, part: Part, card: RealCard, face: CardFace) -> Part:
        if part.kind in (Kind.COST, Kind.TYPE, Kind.NUMBERS):
            return part
        text = without_names(without_reminders(part.text), face.name)
        labelled = labels(part.text) if card.game == MAGIC else []
        return replace(part, terms=self._terms[card.game].find(text, part.terms, labelled))


def _most_used(uses: dict[str, Counter[str]]) -> list[Use]:
    found = (
        Use(key, cards.total(), [name for name, _ in cards.most_common()])
        for key, cards in uses.items()
    )
    return sorted(found, key=lambda use: (-use.copies, use.key))
