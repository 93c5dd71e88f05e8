"""Backs a site up while players register, and moves it from SQLite to PostgreSQL and back.

python -m benchmarks.backups

Each site has a secret key of its own, so the tokens must work without the old one.
"""

from benchmarks import events
from benchmarks.players import Players, audit
from benchmarks.visitor import expect
from tests.harness.postgres import throwaway_postgres
from tests.harness.server import Site, scratch_site

PLAYERS = 200


def move(source: Site, target: Site, token: str) -> None:
    file = source.folder / "site.backup"
    with source.serving() as server, server.client() as client:
        code = events.new_event(client, token)
        with Players(server.url + events.registrations_path(code)) as players:
            players.wait_for(PLAYERS)
            before = list(players.acknowledged)
            source.run("backup", file)
        meanwhile = len(players.acknowledged) - len(before)
        expect(f"{meanwhile} registered during the backup, none refused", players.setbacks, [])

    (damaged := file.with_suffix(".damaged")).write_bytes(file.read_bytes()[:-100])
    expect("a damaged file is refused", "damaged" in target.attempt("restore", damaged).stderr)
    target.run("restore", file)
    expect("data is not overwritten", "--replace" in target.attempt("restore", file).stderr)
    with target.serving() as server, server.client() as client:
        audit(server, code, token, before)
        rows = events.roster(client, code, token)
        expect("each later one is whole or absent", all(row["decklist"] for row in rows))


def main() -> None:
    with (
        throwaway_postgres() as postgres,
        scratch_site() as first,
        scratch_site(DATABASE_URL=postgres.url) as second,
        scratch_site() as third,
    ):
        token = first.new_token()
        print("== SQLite to PostgreSQL", flush=True)
        move(first, second, token)
        print("== PostgreSQL to SQLite", flush=True)
        move(second, third, token)


if __name__ == "__main__":
    main()
