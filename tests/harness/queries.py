"""Queries with known answers, for the search's tests and benchmarks."""

import csv
import gzip
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import ascii_lowercase

from rules.glossary.entry import MAGIC, Entry
from rules.languages.files import languages_with
from rules.languages.words import words_of
from rules.search.asks import entry_asks, rule_asks
from rules.search.calls import listed_calls
from tests.harness.server import ROOT, SHARED

QUERY_DIR = ROOT / "benchmarks/glossary_queries"
# Written without sight of the content. It measures the search for as long as nobody reads it.
BLIND = QUERY_DIR / "blind.tsv"
# These were written without sight of the content, and are never tuned on.
LATER_BLIND_SETS = sorted((ROOT / "benchmarks/blind").glob("*.tsv"))
TUNING_SETS = [path for path in sorted(QUERY_DIR.glob("*.tsv")) if path != BLIND]
CALL_SETS = sorted((ROOT / "benchmarks/floor_calls").glob("*.tsv"))
REAL_QUESTIONS = SHARED / "data/questions/stack-exchange.jsonl.gz"


@dataclass(frozen=True)
class Case:
    language: str
    kind: str
    query: str
    # Any of these is right. Each is a game and a slug.
    answers: frozenset[tuple[str, str]]

    def is_met_by(self, entries: Sequence[Entry]) -> bool:
        return any((entry.game, entry.slug) in self.answers for entry in entries)


def read_cases(path: Path) -> list[Case]:
    with path.open(encoding="utf-8-sig", newline="") as lines:
        return [
            Case(row["language"], row["kind"], row["query"], _answers(row["answers"]))
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def _answers(text: str) -> frozenset[tuple[str, str]]:
    split = (answer.rpartition("/") for answer in text.split())
    return frozenset((game or MAGIC, slug) for game, _, slug in split)


@dataclass(frozen=True)
class Call:
    language: str
    kind: str
    query: str
    # Any of these is right. Each is a slug, or a section such as "IPG 2.5".
    answers: frozenset[str]


def read_calls(path: Path) -> list[Call]:
    return [
        Call(c.language, c.kind, c.query, frozenset(a.replace(":", " ") for _, a in c.answers))
        for c in read_cases(path)
    ]


def file_to_score(arguments: Sequence[str]) -> Path | None:
    """Returns the set that `--file` or `--blind` names. A blind set's misses are refused."""
    path = BLIND if "--blind" in arguments else None
    if "--file" in arguments:
        path = Path(arguments[arguments.index("--file") + 1])
    if "--misses" in arguments and path and path.resolve() in (BLIND, *LATER_BLIND_SETS):
        raise SystemExit(f"{path.name} is a blind set, so its misses are not listed.")
    return path


def is_in_the_content(query: str) -> bool:
    """Tells whether the search has this very query among its own ways of asking."""
    return tuple(words_of(query)) in _ways_of_asking()


@cache
def _ways_of_asking() -> set[tuple[str, ...]]:
    by_entry = entry_asks(languages_with("asks")).values()
    lists = [asks for by_language in by_entry for asks in by_language.values()]
    lists += [
        calls for code in languages_with("calls.toml") for calls in listed_calls(code).values()
    ]
    lists += [[*row.asks, *row.wordings] for row in rule_asks()]
    return {tuple(words_of(ask)) for asks in lists for ask in asks}


def share_right(search: Callable[[str], list[Entry]], cases: list[Case], within: int) -> float:
    return sum(case.is_met_by(search(case.query)[:within]) for case in cases) / len(cases)


@dataclass(frozen=True)
class RealQuestion:
    text: str
    # The numbered rules and sections that its answer cites, such as "CR 702.19".
    cited: frozenset[str]


def numbered(book: str, number: str) -> str:
    return f"{book} {number.rstrip(ascii_lowercase)}"


def real_questions(*, held_out: bool) -> list[RealQuestion]:
    """Gives one of two halves, which a hash of each question's address decides.

    A question that is word for word one of the search's ways of asking is left out.
    """
    with gzip.open(REAL_QUESTIONS) as lines:
        rows = [json.loads(line) for line in lines]
    return [
        RealQuestion(
            row["question"], frozenset([*(numbered("CR", n) for n in row["rules"]), *row["policy"]])
        )
        for row in rows
        if sha256(row["url"].encode()).digest()[0] % 2 == held_out
        and not is_in_the_content(row["question"])
    ]
