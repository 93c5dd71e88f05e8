"""What a search costs in empty API views, and a worker's memory, with everything imported.

The requests are the tuning queries and real questions in rotation. No result is cached, but a
worker does remember what it has made of a word or a card, so the first, cold pass is reported too.
"""

import statistics
import time
from urllib.parse import urlencode

from benchmarks.load import EMPTY_VIEW, Call, compare, request_rate
from tests.harness.queries import TUNING_SETS, read_cases, real_questions
from tests.harness.server import FULL_POOL, RULES, SHARED, peak_megabytes, scratch_site

CLIENTS = 4
COUNT = 300


def searches(route: str, queries: list[str]) -> list[Call]:
    return [Call("GET", f"{route}?{urlencode({'q': query})}") for query in queries]


def main() -> None:
    if not RULES.exists():
        raise SystemExit(f"This benchmark needs {RULES}.")
    queries = [case.query for path in TUNING_SETS for case in read_cases(path)][::2][:COUNT]
    questions = [question.text for question in real_questions(held_out=False)][:COUNT]
    loads = {
        "search/, real questions": searches("/api/v1/search/", questions),
        "search/, glossary queries": searches("/api/v1/search/", queries),
        "glossary/": searches("/api/v1/glossary/", queries),
        "whole page, real questions": searches("/glossary/", questions),
    }
    with scratch_site() as site:
        rulings = next((SHARED / "data/rulings").glob("*.gz"))
        site.run(
            "import_cards", FULL_POOL, SHARED / "data/duel-masters/DuelMastersCards.json", rulings
        )
        for book in (RULES, *(SHARED / "data/policy").glob("*.pdf")):
            site.run("import_rules", book)
        with site.serving("--workers=1") as server, server.client() as client:
            started = time.monotonic()
            client.get("/glossary/?q=does Emrakul+warm+up").raise_for_status()
            print(f"{'the first search':<30}{time.monotonic() - started:6.1f} s")
            site.wait_until_prepared()
            empty = request_rate(server, EMPTY_VIEW, COUNT, CLIENTS)
            cold = request_rate(server, loads["search/, real questions"], COUNT, CLIENTS)
            rates = compare(server, loads, count=COUNT, clients=CLIENTS)
            peak = max(map(peak_megabytes, server.workers()))
    print(f"{'empty view':<30}{statistics.median(rates['empty view']):6.0f} requests/s")
    print(f"{'search/, cold':<30}{empty / cold:6.1f} times the empty view")
    for name in loads:
        costs = [base / own for base, own in zip(rates["empty view"], rates[name], strict=True)]
        print(
            f"{name:<30}{statistics.median(costs):6.1f} times the empty view "
            f"({min(costs):.1f} to {max(costs):.1f})"
        )
    print(f"{'worker, at its peak':<30}{peak:6} MB")


if __name__ == "__main__":
    main()
