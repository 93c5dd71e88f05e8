"""Players who keep registering whatever happens to the site, and an audit of what they sent."""

import secrets
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, Self

import httpx

from benchmarks import events
from benchmarks.visitor import expect
from tests.harness.server import Server

CLIENTS = 8
MOST_PLAYERS = 20_000
MOST_ATTEMPTS = 1200

# What was sent, and the site's receipt.
Acknowledged = tuple[dict[str, str], dict[str, Any]]


class Players:
    """They send a list until it is acknowledged, every other one with an Idempotency-Key."""

    def __init__(self, url: str) -> None:
        self.acknowledged: list[Acknowledged] = []
        self.setbacks: list[str] = []
        self._url = url
        self._entries = enumerate(list(islice(events.entries(), MOST_PLAYERS)))
        self._deadline = threading.Event()

    def __enter__(self) -> Self:
        threads = ThreadPoolExecutor(CLIENTS)
        self._clients = [threads.submit(self._keep_registering) for _ in range(CLIENTS)]
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._deadline.set()
        if not failure:
            self.finish()

    def wait_for(self, count: int) -> None:
        while len(self.acknowledged) < count and not any(each.done() for each in self._clients):
            time.sleep(0.1)

    def finish(self) -> None:
        self._deadline.set()
        for client in self._clients:
            client.result()

    def _keep_registering(self) -> None:
        with httpx.Client(timeout=60, trust_env=False) as client:
            for number, entry in self._entries:
                headers = {"Idempotency-Key": secrets.token_hex(16)} if number % 2 else {}
                self.acknowledged.append((entry, self._register(client, entry, headers)))
                if self._deadline.wait(0.05):
                    return

    def _register(self, client: httpx.Client, entry: object, headers: dict[str, str]) -> Any:
        for _ in range(MOST_ATTEMPTS):
            try:
                response = client.post(self._url, json=entry, headers=headers)
            except httpx.ConnectError:
                pass
            except httpx.TransportError:
                self.setbacks.append("cut off in flight")
            else:
                if response.status_code != 503:
                    return response.raise_for_status().json()
                self.setbacks.append("503")
            time.sleep(0.1)
        raise RuntimeError("The site did not come back.")


def audit(server: Server, code: str, token: str, acknowledged: list[Acknowledged]) -> None:
    with server.client() as client:
        listed = Counter(row["player"] for row in events.roster(client, code, token))
        altered = 0
        for entry, receipt in acknowledged:
            stored = client.get(
                f"{events.registrations_path(code)}{receipt['id']}/",
                headers={"X-Edit-Token": receipt["edit_token"]},
            )
            altered += stored.json().get("decklist") != entry["decklist"]
    lost = sum(entry["player"] not in listed for entry, _ in acknowledged)
    doubled = sum(count > 1 for count in listed.values())
    expect(
        f"{len(acknowledged)} acknowledged: {lost} lost, {altered} altered, {doubled} twice",
        bool(acknowledged) and not (lost or altered or doubled),
    )
