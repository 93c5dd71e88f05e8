"""Registers lists while the server is killed, PostgreSQL crashes and cards are imported.

python -m benchmarks.durability [sqlite] [postgresql]

Fails unless every acknowledged registration is there afterwards, whole and once.
"""

import random
import subprocess
import sys
import time
from collections import Counter
from itertools import islice

from benchmarks import events
from benchmarks.players import Players, audit
from tests.harness.postgres import Postgres, on_each_database
from tests.harness.server import DECKWARDEN, FULL_POOL, Server, Site, free_port

KILLS = 20
DATABASE_CRASHES = 3


def card_source(server: Server) -> str:
    with server.client() as client:
        report = client.post("/api/v1/validate/", json={"format": "modern", "decklist": "60 Swamp"})
    return str(report.json()["card_data"]["source"])


def import_cards(site: Site, server: Server) -> None:
    before = card_source(server)
    with subprocess.Popen(
        [*DECKWARDEN, "import_cards", FULL_POOL],
        env=site.env | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        text=True,
    ) as doomed:
        storing = (line for line in doomed.stdout or () if line.startswith("Storing"))
        print(f"killing an import at {list(islice(storing, 2))[-1].strip()!r}")
        doomed.kill()
    interrupted = card_source(server)
    site.run("import_cards", FULL_POOL)
    print(
        f"cards: {before}, then {interrupted} after the kill, {card_source(server)} after a rerun"
    )
    if interrupted != before or card_source(server) == before:
        sys.exit("The pool changed at the wrong moment.")


def run(site: Site, postgres: Postgres | None) -> None:
    token, port, pauses = site.new_token(), free_port(), random.Random(0)
    with site.serving(port=port) as server, server.client() as client:
        code = events.new_event(client, token)
    with Players(server.url + events.registrations_path(code)) as players:
        for _ in range(KILLS):
            # Leaving the block is a SIGKILL for the server and its workers.
            with site.serving(port=port):
                time.sleep(pauses.uniform(0.2, 1))
        print(f"killed the server {KILLS} times")
        with site.serving(port=port) as server:
            if postgres:
                crash(postgres)
            import_cards(site, server)
            players.finish()
            print(f"retried: {dict(Counter(players.setbacks))}")
            audit(server, code, token, players.acknowledged)


def crash(postgres: Postgres) -> None:
    for _ in range(DATABASE_CRASHES):
        postgres.stop()
        postgres.start()
        time.sleep(1)
    print(f"crashed and restarted PostgreSQL {DATABASE_CRASHES} times")


if __name__ == "__main__":
    for each_site, each_postgres in on_each_database():
        run(each_site, each_postgres)
