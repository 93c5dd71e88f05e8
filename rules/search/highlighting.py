"""Finds where a text holds the words that a search matched."""

from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

from rules.languages.words import fold, stem, word_spans
from rules.search.lexicon import Root

_EXCERPT_LENGTH = 240
_LEAD_IN = 60


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A text cut into runs, of which every second one is a match."""

    runs: tuple[str, ...]

    @property
    def has_match(self) -> bool:
        return len(self.runs) > 1


def highlight(text: str, language: str, roots: Set[Root]) -> Excerpt:
    return _cut(text, _cuts(text, language, roots))


def highlight_briefly(text: str, language: str, roots: Set[Root]) -> Excerpt:
    """Works as `highlight` does, but cuts a long text down to the part around its first match."""
    cuts = _cuts(text, language, roots)
    if len(text) <= _EXCERPT_LENGTH:
        return _cut(text, cuts)
    first = cuts[0] if cuts else 0
    start = 0 if first < _EXCERPT_LENGTH - _LEAD_IN else text.rfind(" ", 0, first - _LEAD_IN) + 1
    end = text.find(" ", start + _EXCERPT_LENGTH)
    before = "… " if start else ""
    part = text[start:] if end < 0 else f"{text[start:end]} …"
    return _cut(before + part, [cut - start + len(before) for cut in cuts if not 0 <= end < cut])


def _cuts(text: str, language: str, roots: Set[Root]) -> list[int]:
    places = _places(text, language)
    return sorted(cut for root in roots & places.keys() for cut in places[root])


def _cut(text: str, cuts: list[int]) -> Excerpt:
    return Excerpt(tuple(text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)))


@lru_cache(maxsize=600)
def _places(text: str, language: str) -> dict[Root, list[int]]:
    """Returns where the words of each root start and end."""
    places: dict[Root, list[int]] = {}
    for start, end in word_spans(text):
        root = (language, stem(fold(text[start:end]), language))
        places.setdefault(root, []).extend((start, end))
    return places
