"""Where a worker's CPU time goes, for the empty view, `validate/` and a registration.

python -m benchmarks.profiles

It calls the site in this process, on SQLite, so waiting for the disk and for locks is left out.
"""

import cProfile
import io
import os
import pstats
import time
from collections.abc import Callable, Sequence
from itertools import islice
from wsgiref.types import WSGIApplication
from wsgiref.util import setup_testing_defaults

import httpx
from django.core.wsgi import get_wsgi_application

from benchmarks import events
from benchmarks.load import EMPTY_VIEW, Call
from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL, scratch_site

REQUESTS = 250
ROUNDS = 5
ROWS = 25


def send(site: WSGIApplication, calls: Sequence[Call]) -> float:
    """The CPU seconds that a call takes on average."""
    environs = []
    for call in calls:
        environ = {
            "REQUEST_METHOD": call.method,
            "PATH_INFO": call.path,
            "CONTENT_TYPE": "application/json",
            "CONTENT_LENGTH": str(len(call.content)),
            "wsgi.input": io.BytesIO(call.content),
        }
        setup_testing_defaults(environ)
        environs.append(environ)
    started = time.process_time()
    for environ in environs:
        response = site(environ, lambda *_: print)
        response.close()  # type: ignore[attr-defined]
        if response.status_code >= 400:  # type: ignore[attr-defined]
            raise RuntimeError(b"".join(response))
    return (time.process_time() - started) / len(calls)


def report(token: str) -> None:
    site = get_wsgi_application()
    with httpx.Client(transport=httpx.WSGITransport(site), base_url="http://localhost") as client:
        path = events.registrations_path(events.new_event(client, token))
    decks = [Call("POST", "/api/v1/validate/", deck) for deck in may_lists()]
    entries = events.entries()
    loads: dict[str, Callable[[], list[Call]]] = {
        "empty view": lambda: EMPTY_VIEW * REQUESTS,
        "validate/": lambda: decks[:: len(decks) // REQUESTS],
        "registration": lambda: [Call("POST", path, each) for each in islice(entries, REQUESTS)],
    }
    for name, calls in loads.items():
        least = min(send(site, calls()) for _ in range(ROUNDS))
        print(f"== {name}: {least * 10**6:.0f} µs of CPU a request")
        profile = cProfile.Profile(time.process_time)
        profile.runcall(send, site, calls())
        pstats.Stats(profile).sort_stats("cumulative").print_stats(
            r"(cards|tournaments|tcgsite)/|models/query|get_response", ROWS
        )


def main() -> None:
    with scratch_site(FULL_POOL) as site:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(site.env)
        report(site.new_token())


if __name__ == "__main__":
    main()
