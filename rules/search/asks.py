"""Our own plain ways of asking about each entry and each much-asked rule."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import log

import msgspec

from rules.citations import Citation, read_citation
from rules.glossary.entry import GAMES
from rules.languages.files import ENGLISH, ContentError, content_path, language_path, read_toml

# The keys are a game and a slug, and then a language.
EntryAsks = Mapping[tuple[str, str], Mapping[str, list[str]]]


@dataclass(frozen=True, slots=True, eq=False)
class CardKind:
    """The cards in whose lower-case text a pattern is found."""

    pattern: re.Pattern[str]
    # About this share of all cards is of this kind.
    percent: float = 0

    @property
    def rarity(self) -> float:
        """The rarer a kind of card is, the more it says about which rule is meant."""
        return max(0.0, -log((self.percent + 1) / 100))


@dataclass(frozen=True, slots=True)
class RuleAsks:
    citation: Citation
    # These are in English, as the books are.
    asks: list[str]
    # This says how often the rule settles a question, from 0 to 5.
    often: float
    # These kinds of card raise such questions, alone or two together.
    cards: CardKind | None = None
    pairs: Sequence[tuple[CardKind, CardKind]] = ()
    # These phrases are typical of such cards.
    wordings: Sequence[str] = ()


class _KindRow(msgspec.Struct, forbid_unknown_fields=True):
    cards: str = ""
    percent: float = 0

    def kind(self) -> CardKind:
        return CardKind(re.compile(self.cards), self.percent)


class _RuleRow(_KindRow):
    often: float = 0
    pairs: str = ""


class _RuleWords(msgspec.Struct, forbid_unknown_fields=True):
    asks: list[str]
    wordings: list[str] = []


def entry_asks(languages: Sequence[str]) -> EntryAsks:
    found: dict[tuple[str, str], dict[str, list[str]]] = {}
    for language, game in product(languages, GAMES):
        for path in sorted(language_path(language, f"asks/{game}").glob("*.toml")):
            for slug, asks in read_toml(path, dict[str, list[str]]).items():
                found.setdefault((game, slug), {}).setdefault(language, []).extend(asks)
    return found


def rule_asks() -> list[RuleAsks]:
    kind_rows = read_toml(content_path("search/card-kinds.toml"), dict[str, _KindRow])
    kinds = {name: row.kind() for name, row in kind_rows.items()}
    rows = read_toml(content_path("search/rules.toml"), dict[str, _RuleRow])
    english = read_toml(language_path(ENGLISH, "asks/rules.toml"), dict[str, _RuleWords])
    if unasked := sorted(rows.keys() - english.keys()):
        raise ContentError(f"search/rules.toml: {', '.join(unasked)} lack their ways of asking")
    found = []
    for key, words in english.items():
        citation = read_citation(key)
        if citation is None:
            raise ContentError(f'asks/rules.toml: "{key}" is not a citation')
        row = rows.get(key, _RuleRow())
        names = (pair.strip().split(" + ") for pair in row.pairs.split("|") if pair.strip())
        pairs = [(kinds[one], kinds[other]) for one, other in names]
        cards = row.kind() if row.cards else None
        found.append(RuleAsks(citation, words.asks, row.often, cards, pairs, words.wordings))
    return found
