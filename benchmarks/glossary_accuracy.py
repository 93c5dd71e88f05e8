"""How often the search puts the right glossary entry first, and in the top three.

    python -m benchmarks.glossary_accuracy [--blind | --file FILE [--misses]]

Each file in `glossary_queries/` is a set of queries with model-labelled answers. Every query is
asked on the English page and with no game chosen, the hardest setting for the other languages.
All but `blind.tsv` were tuned on, and their misses are listed. `--blind` gives only a score,
and so does `--file` for a set of your own. `--misses` is refused for every blind set.

It searches the site in DECKWARDEN_DATA_DIR, which should hold the full cards: their names can
mislead the search.
"""

import csv
import sys

from benchmarks.own_site import search_entries
from tests.harness.queries import TUNING_SETS, Case, file_to_score, read_cases, share_right
from tests.harness.server import SHARED

PRINTED = SHARED / "data/translations/keywords-printed.tsv"


def print_score(name: str, cases: list[Case]) -> None:
    """Each question is asked on the page of its own language."""
    language = {case.query: case.language for case in cases}
    first, three = (
        share_right(lambda query: search_entries(query, language[query]), cases, within)
        for within in (1, 3)
    )
    print(f"{name:<16}{len(cases):4} queries   first {first:.1%}   top three {three:.1%}")


def print_misses(cases: list[Case]) -> None:
    for case in cases:
        if not case.is_met_by((found := search_entries(case.query, case.language))[:1]):
            print(f"    not first: {case.query} -> {', '.join(e.slug for e in found[:3])}")


def print_printed_keywords() -> None:
    with PRINTED.open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    missed = [
        row
        for row in rows
        if not any(
            citation.number.rstrip("abcdefghijklmnopqrstuvwxyz") == row["rule_20260807"]
            for entry in search_entries(row["printed"])[:1]
            for citation in (entry.rule, *entry.also_rules)
        )
    ]
    print(
        f"{'printed keywords':<16}{len(rows):4} queries   first {1 - len(missed) / len(rows):.1%}"
    )
    print(f"    not first: {', '.join(row['printed'] for row in missed)}")


def main() -> None:
    if path := file_to_score(sys.argv):
        cases = read_cases(path)
        print_score(path.stem, cases)
        for part in (*sorted({c.language for c in cases}), *sorted({c.kind for c in cases})):
            print_score(f"  {part}", [c for c in cases if part in (c.language, c.kind)])
        if "--misses" in sys.argv:
            print_misses(cases)
        return
    for path in TUNING_SETS:
        cases = read_cases(path)
        print_score(path.stem, cases)
        print_misses(cases)
    if PRINTED.exists():
        print_printed_keywords()


if __name__ == "__main__":
    main()
