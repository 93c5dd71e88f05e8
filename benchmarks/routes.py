"""Every page, route and button of a 5,000-player event against those of a 500-player one.

    python -m benchmarks.routes
    PLAYERS=1000 python -m benchmarks.routes
    python -m tests.harness.postgres python -m benchmarks.routes

Times are this process's CPU time, without a server or compression, and the best of up to three.
"""

import os
from importlib import import_module
from itertools import cycle, islice

import django
from django.conf import settings

from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL, scratch_site

PLAYERS = int(os.environ.get("PLAYERS", "5000"))
LIMIT = 3
# Below this, a ratio is mostly noise, and nobody waits.
QUICK_SECONDS = 0.03
# These ask for all the players, or send them all, so their cost has to follow the event's size.
WHOLE_EVENT = (
    "export.",
    "sheets.pdf",
    "penalties.",
    "results.json",
    "mtgtop8.txt",
    "pairings,",
    "/enrolment/",
    "/rounds/",
    "api/v1/events/<slug:code>/standings/",
    "POST e/<slug:code>/delete/",
)


def compare() -> list[str]:
    """Print the costs, and return the requests that grow without need."""
    # It has models behind it, so it can be imported only now.
    routes = import_module("tests.harness.routes")
    modern = [deck["decklist"] for deck in may_lists() if deck["format"] == "modern"]
    sizes = PLAYERS // 10, PLAYERS
    events = [routes.PlayedEvent(list(islice(cycle(modern), size)), "modern") for size in sizes]
    small, large = (event.costs(repeats=3) for event in events)
    print(f"Queries, milliseconds and kB with {sizes[0]} players and with {sizes[1]}")
    grown = []
    for name, many in large.items():
        few = small[name]
        is_slower = many.seconds > max(LIMIT * few.seconds, QUICK_SECONDS)
        has_grown = is_slower or many.queries > few.queries
        if has_grown and not any(part in name for part in WHOLE_EVENT):
            grown.append(name)
        print(
            f"{'!' if name in grown else ' '} {name:<62}{many.status}",
            f"{few.queries:4}{many.queries:5}{few.seconds * 1e3:7.0f}{many.seconds * 1e3:7.0f}",
            f"{few.size // 1000:5}{many.size // 1000:6}",
        )
    unreached = set(routes.event_routes()) - {f"{name} ".split(" ")[1] for name in large}
    print("No page has a button for:", *sorted(unreached), sep="\n  ")
    return grown


def main() -> None:
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    with scratch_site(FULL_POOL, DATABASE_URL=os.environ.get("DATABASE_URL", "")) as site:
        os.environ.update(site.env)
        django.setup()
        settings.ALLOWED_HOSTS = ["testserver"]
        if grown := compare():
            raise SystemExit(f"{len(grown)} requests, marked with !, grow with the event.")


if __name__ == "__main__":
    main()
