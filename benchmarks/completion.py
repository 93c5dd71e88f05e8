"""What completing a card name costs on the full pool, in empty API views.

The requests are beginnings of the names of random cards, in all three languages. No answer is
cached, but a worker does keep the cards it has unpacked, so the first, cold pass is reported too.
"""

import gzip
import json
import statistics
from random import Random
from urllib.parse import urlencode

from benchmarks.load import EMPTY_VIEW, Call, compare, request_rate
from tests.harness.server import FULL_POOL, scratch_site
from tests.languages import LANGUAGES

LIMIT = 3
NAMES_A_LANGUAGE = 500
CLIENTS = 4


def completion(start: str, language: str) -> Call:
    return Call("GET", f"/complete/?{urlencode({'q': start, 'lang': language})}")


def typed_names() -> list[Call]:
    names: dict[str, set[str]] = {language: set() for language in LANGUAGES}
    with gzip.open(FULL_POOL) as lines:
        for card in map(json.loads, lines):
            if card["lang"] in names:
                names[card["lang"]].add(card.get("printed_name") or card["name"])
    random = Random(1)
    calls = [
        completion(name[: random.randint(2, 10)], language)
        for language in LANGUAGES
        for name in random.sample(sorted(names[language]), NAMES_A_LANGUAGE)
    ]
    random.shuffle(calls)
    return calls


def main() -> None:
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    calls = typed_names()
    with scratch_site(cards=FULL_POOL) as site, site.serving("--workers=1") as server:
        # The first request loads the pool, and one that finds nothing sorts its translated names.
        request_rate(server, [completion("zzzz", "en"), *EMPTY_VIEW], 100, CLIENTS)
        empty = request_rate(server, EMPTY_VIEW, len(calls), CLIENTS)
        cold = request_rate(server, calls, len(calls), CLIENTS)
        rates = compare(server, {"warm": calls}, count=len(calls), clients=CLIENTS)
    costs = [base / own for base, own in zip(rates["empty view"], rates["warm"], strict=True)]
    cost = statistics.median(costs)
    print(f"empty view        {statistics.median(rates['empty view']):6.0f} requests/s")
    print(f"completion, cold  {empty / cold:6.1f} times the empty view")
    print(
        f"completion        {cost:6.1f} times the empty view ({min(costs):.1f} to {max(costs):.1f})"
    )
    if cost > LIMIT:
        raise SystemExit(f"Over the limit of {LIMIT} times.")


if __name__ == "__main__":
    main()
