"""A full disk under SQLite and a stopped PostgreSQL: a 503 keeps the list, and the site recovers.

python -m benchmarks.outages [sqlite] [postgresql]

The disk is a small tmpfs, and mounting that needs root.
"""

import html
import subprocess
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from benchmarks import events
from benchmarks.visitor import expect, log_in, submit
from tests.harness.postgres import Postgres, on_each_database
from tests.harness.server import Site

DISK_MEGABYTES = 32
# SQLite reuses the space of its write-ahead log, so some more lists may fit.
MOST_THAT_FIT = 2000


@contextmanager
def small_disk(folder: Path) -> Iterator[None]:
    size = f"size={DISK_MEGABYTES}m"
    subprocess.run(["mount", "-t", "tmpfs", "-o", size, "tmpfs", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder: Path) -> Iterator[None]:
    with suppress(OSError):
        (folder / "filler").write_bytes(bytes(DISK_MEGABYTES * 2**20))
    yield
    (folder / "filler").unlink()


@contextmanager
def stopped(postgres: Postgres) -> Iterator[None]:
    postgres.stop()
    yield
    postgres.start()


def run(site: Site, outage: AbstractContextManager[None]) -> None:
    token, entries = site.new_token(), events.entries()
    with site.serving() as server, server.client() as client:
        code = events.new_event(client, token)
        path, page, stored = events.registrations_path(code), events.page_path(code), 0
        log_in(client)
        with outage:
            for entry in (next(entries) for _ in range(MOST_THAT_FIT)):
                started = time.perf_counter()
                if (refusal := client.post(path, json=entry)).status_code != 201:
                    break
                stored += 1
            seconds = time.perf_counter() - started
            expect(f"the API answers 503, in {seconds:.2f} s", refusal.status_code, 503)
            expect("with the cause", "unreachable or full" in refusal.json()["detail"])
            expect("and Retry-After", refusal.headers["retry-after"], "5")
            form = submit(client, page, entry)
            expect("the form answers 503", form.status_code, 503)
            expect("and keeps the list", html.escape(entry["decklist"]) in form.text)
        expect("afterwards the form works", submit(client, page, entry).is_redirect)
        expect("and nothing is lost", len(events.roster(client, code, token)), stored + 1)


if __name__ == "__main__":
    for each_site, each_postgres in on_each_database():
        if each_postgres:
            run(each_site, stopped(each_postgres))
        else:
            with small_disk(each_site.folder):
                run(each_site, filled(each_site.folder))
