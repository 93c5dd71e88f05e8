"""What a search of the full pool with three terms costs, in empty API views.

Each query joins three random terms of different kinds, and no answer is cached. A worker builds
its index at its first search, and works out a format at the first search that names it, so those
are reported apart.
"""

import statistics
import time
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from benchmarks.load import EMPTY_VIEW, Call, request_rate
from tests.harness.server import FULL_POOL, Server, scratch_site

LIMIT = 25
QUERIES = 150
KINDS = (
    ("c:g", "c:rw", "c<=ub", "c:m", "id:esper", "id:rg"),
    ("t:creature", "t:instant", "t:legendary", "-t:land", "t:elf"),
    ("mv=2", "mv<=3", "mv>=5", "m:2W", "pow>=4", "pow>tou"),
    ("o:draw", "o:creature", 'o:"enters the battlefield"', 'o:"~ deals"', "kw:flying"),
    ("f:modern", "f:commander", "f:pauper"),
    ("r:common", "r>=rare", "year>=2020", "is:permanent", "is:commander"),
    ("dragon", "of", "sword"),
)


def queries() -> list[str]:
    random = Random(1)
    return [" ".join(map(random.choice, random.sample(KINDS, 3))) for _ in range(QUERIES)]


def search(path: str, query: str) -> list[Call]:
    return [Call("GET", f"{path}?{urlencode({'q': query})}")]


def seconds(server: Server, query: str) -> float:
    started = time.perf_counter()
    request_rate(server, search("/api/v1/cards/", query), 1, 1)
    return time.perf_counter() - started


def costs(server: Server, path: str) -> list[float]:
    """Each query is measured right after the empty view, so that both share the same noise."""
    return [
        request_rate(server, EMPTY_VIEW, 40, 1) / request_rate(server, search(path, query), 3, 1)
        for query in queries()
    ]


def worker_megabytes(server: Server) -> float:
    """The highest peak of resident memory among the server's children, on Linux."""
    statuses = [Path(f"/proc/{child}/status").read_text() for child in server.workers()]
    return max(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) * 1024 / 1e6


def main() -> None:
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    with scratch_site(cards=FULL_POOL) as site, site.serving("--workers=1") as server:
        request_rate(server, EMPTY_VIEW, 100, 1)
        print(f"a worker's first search    {seconds(server, 'c:g'):5.1f} s")
        firsts = [seconds(server, term) for term in KINDS[4]]
        print(f"a format's first search    {statistics.median(firsts):5.1f} s")
        medians = {}
        for path in ("/api/v1/cards/", "/cards/"):
            measured = costs(server, path)
            medians[path] = statistics.median(measured)
            slow = statistics.quantiles(measured, n=10)[-1]
            print(f"{path:<27}{medians[path]:5.1f} empty views at the median, {slow:.1f} at 90%")
        print(f"the worker's peak memory   {worker_megabytes(server):5.0f} MB")
    if max(medians.values()) > LIMIT:
        raise SystemExit(f"Over the limit of {LIMIT} empty views.")


if __name__ == "__main__":
    main()
