"""Our own plain ways of asking about each entry and each much-asked rule."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import msgspec

from rules.citations import Citation, read_citation
from rules.glossary.entry import GAMES, LANGUAGES
from rules.search.terms import CONTENT_DIR

# By a game and a slug, then by language.
EntryAsks = Mapping[tuple[str, str], Mapping[str, list[str]]]


@dataclass(frozen=True, slots=True)
class RuleAsks:
    citation: Citation
    # In English.
    asks: list[str]
    # How often the rule settles a question, from 0 to 5.
    often: float
    # Found in the Oracle text of the cards that raise such questions.
    on_cards: re.Pattern[str] | None
    # Of all cards, about how many have it. A rare pattern says more.
    percent: float = 0


class _RuleRow(msgspec.Struct, forbid_unknown_fields=True):
    asks: str
    often: float = 0
    cards: str = ""
    percent: float = 0


@cache
def entry_asks() -> EntryAsks:
    found: dict[tuple[str, str], dict[str, list[str]]] = {}
    for game in GAMES:
        for path in sorted((CONTENT_DIR / game).glob("*.toml")):
            for slug, lines in tomllib.loads(path.read_text("utf-8")).items():
                for language, line in zip(LANGUAGES, lines, strict=True):
                    found.setdefault((game, slug), {}).setdefault(language, []).extend(_split(line))
    return found


@cache
def rule_asks() -> list[RuleAsks]:
    table = tomllib.loads((CONTENT_DIR / "rules.toml").read_text("utf-8"))
    found = []
    for key, row in msgspec.convert(table, dict[str, _RuleRow]).items():
        citation = read_citation(key)
        if citation is None:
            raise ValueError(f'rules.toml: "{key}" is not a citation.')
        on_cards = re.compile(row.cards) if row.cards else None
        found.append(RuleAsks(citation, _split(row.asks), row.often, on_cards, row.percent))
    return found


def _split(line: str) -> list[str]:
    return [ask for part in line.split("|") if (ask := part.strip())]
