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
    places = _places(text, language)
    cuts = sorted(cut for root in roots & places.keys() for cut in places[root])
    return Excerpt(tuple(text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)))


def highlight_briefly(text: str, language: str, roots: Set[Root]) -> Excerpt:
    """Works as `highlight` does, but cuts a long text down to the part around its first match."""
    if len(text) <= _EXCERPT_LENGTH:
        return highlight(text, language, roots)
    places = _places(text, language)
    first = min((places[root][0] for root in roots & places.keys()), default=0)
    start = 0 if first < _EXCERPT_LENGTH - _LEAD_IN else text.rfind(" ", 0, first - _LEAD_IN) + 1
    end = text.find(" ", start + _EXCERPT_LENGTH)
    part = text[start:] if end < 0 else f"{text[start:end]} …"
    return highlight(f"… {part}" if start else part, language, roots)


@lru_cache(maxsize=600)
def _places(text: str, language: str) -> dict[Root, list[int]]:
    """Returns where the words of each root start and end."""
    places: dict[Root, list[int]] = {}
    for start, end in word_spans(text):
        root = (language, stem(fold(text[start:end]), language))
        places.setdefault(root, []).extend((start, end))
    return places
