"""What a search request costs, in empty API views, with the Comprehensive Rules imported.

The requests are the evaluation queries in rotation. No result is cached, but a worker does
remember what it has made of a word, so the first, cold pass is reported by itself.
"""

import statistics
from urllib.parse import urlencode

from benchmarks.glossary_accuracy import QUERY_SETS, Case, read_cases
from benchmarks.load import EMPTY_VIEW, Call, compare, request_rate
from tests.harness.server import RULES, scratch_site

ROUTES = {
    "API": "/api/v1/glossary/",
    "results while typing": "/glossary/results/",
    "whole page": "/glossary/",
}
CLIENTS = 4


def searches(route: str, cases: list[Case]) -> list[Call]:
    return [
        Call("GET", f"{route}?{urlencode({'q': case.query, 'lang': case.language})}")
        for case in cases
    ]


def main() -> None:
    if not RULES.exists():
        raise SystemExit(f"This benchmark needs {RULES}.")
    cases = [case for path in QUERY_SETS for case in read_cases(path)]
    loads = {name: searches(route, cases) for name, route in ROUTES.items()}
    with scratch_site() as site:
        site.run("import_rules", RULES)
        with site.serving("--workers=1") as server:
            # The first search builds the indexes.
            request_rate(server, [Call("GET", "/glossary/?q=warm"), *EMPTY_VIEW], 100, CLIENTS)
            empty = request_rate(server, EMPTY_VIEW, len(cases), CLIENTS)
            cold = request_rate(server, loads["API"], len(cases), CLIENTS)
            rates = compare(server, loads, count=len(cases), clients=CLIENTS)
    print(f"{'empty view':<24}{statistics.median(rates['empty view']):6.0f} requests/s")
    print(f"{'API, cold':<24}{empty / cold:6.1f} times the empty view")
    for name in loads:
        costs = [base / own for base, own in zip(rates["empty view"], rates[name], strict=True)]
        print(
            f"{name:<24}{statistics.median(costs):6.1f} times the empty view "
            f"({min(costs):.1f} to {max(costs):.1f})"
        )


if __name__ == "__main__":
    main()
