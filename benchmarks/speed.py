"""The server's speed and memory with the full pool, on each database.

python -m benchmarks.speed [sqlite] [postgresql]

Floors, as shares of the empty view's rate: 0.35 for validate/, and 0.12 for registrations.
"""

import statistics
import time
from itertools import islice

from benchmarks import events
from benchmarks.load import EMPTY_VIEW, Call, compare, print_rates, request_rate
from tests.harness.postgres import on_each_database
from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL, Server, Site, peak_megabytes

PLAYERS = 5000
CLIENTS = 50
ROUNDS = 5


def validation(server: Server) -> None:
    calls = [Call("POST", "/api/v1/validate/", deck) for deck in may_lists()]
    print_rates(compare(server, {"POST validate/": calls}, count=len(calls), rounds=ROUNDS))


def registration(server: Server, token: str) -> None:
    with server.client() as client:
        code = events.new_event(client, token)
    path, entries, count = events.registrations_path(code), events.entries(), PLAYERS // ROUNDS
    empty, registered = [], []
    for _ in range(ROUNDS):
        calls = [Call("POST", path, entry) for entry in islice(entries, count)]
        empty.append(request_rate(server, EMPTY_VIEW, 2 * count, CLIENTS))
        registered.append(request_rate(server, calls, count, CLIENTS))
    print_rates({"empty view": empty, f"registrations, {CLIENTS} clients": registered})
    with server.client() as client:
        stored = client.get(path, headers=events.bearer(token)).json()["count"]
    print(f"{stored} of {PLAYERS} registrations stored, with no error")


def cold_start(site: Site) -> None:
    def seconds(*arguments: str) -> float:
        started = time.perf_counter()
        site.run(*arguments)
        return time.perf_counter() - started

    (file := site.folder / "deck.txt").write_text(next(events.entries())["decklist"])
    check_deck = ("check_deck", str(file), "--format=modern", "--date=2026-05-08")
    rounds = [(seconds(*check_deck), seconds("check")) for _ in range(ROUNDS)]
    print(
        f"cold check_deck {statistics.median(ours for ours, _ in rounds):.2f} s, "
        f"{statistics.median(ours / check for ours, check in rounds):.2f} times manage.py check"
    )


def main() -> None:
    for site, _ in on_each_database():
        # Measured as it is run, with the rate limits counting.
        site.env["DECKWARDEN_RATE_LIMITS"] = "requests=300000/60"
        site.run("import_cards", FULL_POOL)
        token = site.new_token()
        with site.serving() as server:
            validation(server)
            registration(server, token)
            print(f"largest worker's peak: {max(map(peak_megabytes, server.workers()))} MB")
        cold_start(site)


if __name__ == "__main__":
    main()
