"""Runs `serve` on a scratch data directory, on loopback, for benchmarks and tests.

    with scratch_site(cards=FULL_POOL) as site, site.serving() as server:
        print_rates(compare(server, {"formats": [Call("GET", "/api/v1/formats/")]}))

`Call`, `compare` and `print_rates` are in `benchmarks.load`.
"""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
FULL_POOL = SHARED / "data/cards/all-cards-20260508090000.jsonl.gz"
RULES = SHARED / "data/rules/MagicCompRules-20260807.txt"
DECKWARDEN = (sys.executable, str(ROOT / "manage.py"))
SECONDS_TO_START = 120
PASSWORD = "correct horse 1"


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def peak_megabytes(pid: int) -> int:
    """The most memory that a process has held. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


class Server:
    """A `serve` process, in a process group of its own with its workers."""

    def __init__(self, command: list[str], env: dict[str, str], port: int) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.process = subprocess.Popen(
            [*command, f"--port={port}"], env=env, stdout=subprocess.DEVNULL, start_new_session=True
        )

    def client(self) -> httpx.Client:
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def wait_until_healthy(self) -> None:
        deadline = time.monotonic() + SECONDS_TO_START
        with self.client() as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get("/healthz").is_success:
                        return
                time.sleep(0.05)
        raise RuntimeError("The server did not start.")

    def workers(self) -> list[int]:
        """The process ids of its children. Linux only."""
        pid = self.process.pid
        return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@dataclass(frozen=True)
class Site:
    """A data directory and the environment that points commands at it."""

    folder: Path
    env: dict[str, str]
    command: tuple[str, ...] = DECKWARDEN

    def run(self, *arguments: str | Path) -> str:
        """Run a `deckwarden` command and return what it printed."""
        done = self.attempt(*arguments)
        if done.returncode:
            raise RuntimeError(f"{arguments[0]} failed: {done.stderr}")
        return done.stdout

    def attempt(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, *arguments], env=self.env, capture_output=True, text=True, check=False
        )

    def new_token(self, username: str = "organiser") -> str:
        """Create an operator's account, with `PASSWORD`, and return an API token for it."""
        self.run("createsuperuser", "--no-input", f"--username={username}", "--email=a@example.org")
        return self.run("api_token", username).strip()

    def wait_until_prepared(self, seconds: float = 600) -> None:
        """After a first start, another process builds the indexes, and the extras last."""
        deadline = time.monotonic() + seconds
        while not any(self.folder.glob("prepared/extras.*")):
            if time.monotonic() > deadline:
                raise SystemExit("The site did not finish preparing.")
            time.sleep(1)

    @contextmanager
    def serving(self, *options: str, port: int = 0, offline: bool = True) -> Iterator[Server]:
        command = [*self.command, "serve", *options, *["--offline"] * offline]
        server = Server(command, self.env, port or free_port())
        try:
            server.wait_until_healthy()
            yield server
        finally:
            server.kill()


@contextmanager
def scratch_site(cards: Path | None = None, **env: str) -> Iterator[Site]:
    """A new site on SQLite with no rate limits, unless `env` says otherwise."""
    with tempfile.TemporaryDirectory(prefix="deckwarden-") as folder:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("DECKWARDEN_", "DATABASE_URL"))
        }
        defaults = {
            "DECKWARDEN_DATA_DIR": folder,
            "DECKWARDEN_RATE_LIMITS": "off",
            "DECKWARDEN_COMBOS_URL": "",
            "DJANGO_SETTINGS_MODULE": "tests.harness.settings",
            "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
        }
        site = Site(Path(folder), inherited | defaults | env)
        if cards:
            site.run("import_cards", cards)
        yield site
