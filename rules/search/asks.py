"""Our own plain ways of asking about each entry and each much-asked rule."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log
from typing import TypeVar

import msgspec

from rules.citations import Citation, read_citation
from rules.glossary.entry import GAMES, LANGUAGES
from rules.search.terms import CONTENT_DIR

# By a game and a slug, then by language.
EntryAsks = Mapping[tuple[str, str], Mapping[str, list[str]]]
_Row = TypeVar("_Row")


@dataclass(frozen=True, slots=True, eq=False)
class CardKind:
    """The cards in whose lower-case text a pattern is found."""

    pattern: re.Pattern[str]
    # About how many of all cards these are.
    percent: float = 0

    @property
    def rarity(self) -> float:
        """A rare kind says more."""
        return max(0.0, -log((self.percent + 1) / 100))


@dataclass(frozen=True, slots=True)
class RuleAsks:
    citation: Citation
    # In English.
    asks: list[str]
    # How often the rule settles a question, from 0 to 5.
    often: float
    # The cards that raise such questions: alone, and two together.
    cards: CardKind | None = None
    pairs: Sequence[tuple[CardKind, CardKind]] = ()
    # Phrases typical of such cards.
    wordings: Sequence[str] = ()


class _KindRow(msgspec.Struct, forbid_unknown_fields=True):
    cards: str = ""
    percent: float = 0

    def kind(self) -> CardKind:
        return CardKind(re.compile(self.cards), self.percent)


class _RuleRow(_KindRow, kw_only=True):
    asks: str
    often: float = 0
    pairs: str = ""
    wordings: str = ""


def entry_asks() -> EntryAsks:
    found: dict[tuple[str, str], dict[str, list[str]]] = {}
    for game in GAMES:
        for path in sorted((CONTENT_DIR / game).glob("*.toml")):
            for slug, lines in tomllib.loads(path.read_text("utf-8")).items():
                for language, line in zip(LANGUAGES, lines, strict=True):
                    found.setdefault((game, slug), {}).setdefault(language, []).extend(_split(line))
    return found


def rule_asks() -> list[RuleAsks]:
    kinds = {name: row.kind() for name, row in _rows("card-kinds.toml", _KindRow).items()}
    found = []
    for key, row in _rows("rules.toml", _RuleRow).items():
        citation = read_citation(key)
        if citation is None:
            raise ValueError(f'rules.toml: "{key}" is not a citation.')
        names = (pair.split(" + ") for pair in _split(row.pairs))
        pairs = [(kinds[one], kinds[other]) for one, other in names]
        cards = row.kind() if row.cards else None
        asks, wordings = _split(row.asks), _split(row.wordings)
        found.append(RuleAsks(citation, asks, row.often, cards, pairs, wordings))
    return found


def _rows(name: str, row: type[_Row]) -> dict[str, _Row]:
    table = tomllib.loads((CONTENT_DIR / name).read_text("utf-8"))
    return {key: msgspec.convert(fields, row) for key, fields in table.items()}


def _split(line: str) -> list[str]:
    return [ask for part in line.split("|") if (ask := part.strip())]
