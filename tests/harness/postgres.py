"""A throwaway PostgreSQL server on loopback.

`python -m tests.harness.postgres COMMAND…` runs a command with DATABASE_URL pointing at one.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.harness.server import Site, free_port, scratch_site


class Postgres:
    def __init__(self, folder: Path, *options: str) -> None:
        self.folder = folder
        self._options = options
        self.port = free_port()
        self.url = f"postgresql://deckwarden@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=deckwarden", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self) -> None:
        options = " ".join([f"-h 127.0.0.1 -p {self.port} -k {self.folder}", *self._options])
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self) -> None:
        """Stop as a crash would: the next start has to replay the write-ahead log."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program: str, *arguments: str) -> None:
        # Debian keeps the server's programs off the path.
        found = shutil.which(program) or max(
            map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{program}")), default=None
        )
        if not found:
            sys.exit("This needs PostgreSQL's server. On Debian: apt-get install postgresql")
        subprocess.run(
            [found, *arguments, "--pgdata=data"],
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def throwaway_postgres(*options: str) -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory(prefix="deckwarden-postgres-") as folder:
        postgres = Postgres(Path(folder), *options)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop()


def on_each_database() -> Iterator[tuple[Site, Postgres | None]]:
    """A new site on SQLite and then one on PostgreSQL, or those that the command line names."""
    for name in sys.argv[1:] or ["sqlite", "postgresql"]:
        print(f"== {name}", flush=True)
        if name == "sqlite":
            with scratch_site() as site:
                yield site, None
        else:
            with throwaway_postgres() as postgres, scratch_site(DATABASE_URL=postgres.url) as site:
                yield site, postgres


if __name__ == "__main__":
    # For tests, which empty their tables again and again. The benchmarks wait for the disk.
    with throwaway_postgres("--fsync=off") as server:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": server.url}))
