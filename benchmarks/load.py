"""Sends a bounded number of requests to a local server, and compares request rates.

The client writes prepared bytes to plain sockets. An HTTP library would cost more than the
empty view does, and flatter every ratio.
"""

import asyncio
import json
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from tests.harness.server import Server

CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
SECONDS_FOR_A_ROUND = 300


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    body: object = None
    headers: Mapping[str, str] = field(default_factory=dict)

    @property
    def content(self) -> bytes:
        return b"" if self.body is None else json.dumps(self.body).encode()

    def encoded(self) -> bytes:
        body = self.content
        headers = {
            "Host": "127.0.0.1",
            "Content-Type": "application/json",
            "Content-Length": len(body),
            **self.headers,
        }
        lines = [f"{self.method} {self.path} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
        return "\r\n".join([*lines, "", ""]).encode() + body


EMPTY_VIEW = [Call("GET", "/api/empty/")]


def request_rate(server: Server, calls: Sequence[Call], count: int, clients: int) -> float:
    """Send `count` of the calls, in rotation, and return the rate. Any error status raises."""
    pending = islice(cycle([call.encoded() for call in calls]), count)
    statuses: Counter[int] = Counter()

    async def run_clients() -> None:
        async with asyncio.timeout(SECONDS_FOR_A_ROUND):
            await asyncio.gather(*(_client(server, pending, statuses) for _ in range(clients)))

    started = time.perf_counter()
    asyncio.run(run_clients())
    if max(statuses) >= 400:
        raise RuntimeError(f"{calls[0].path} answered with {dict(statuses)}")
    return count / (time.perf_counter() - started)


async def _client(server: Server, pending: Iterator[bytes], statuses: Counter[int]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    for request in pending:
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        if length := CONTENT_LENGTH.search(head):
            await reader.readexactly(int(length[1]))
        statuses[int(head.split()[1])] += 1
    writer.close()


def compare(
    server: Server,
    loads: Mapping[str, Sequence[Call]],
    *,
    count: int = 1000,
    clients: int = 16,
    rounds: int = 5,
) -> dict[str, list[float]]:
    """Each load's rate in each round, the empty view's first. Rounds interleave to share noise."""
    loads = {"empty view": EMPTY_VIEW, **loads}
    for calls in loads.values():
        request_rate(server, calls, 4 * clients, clients)
    rates: dict[str, list[float]] = {name: [] for name in loads}
    for _ in range(rounds):
        for name, calls in loads.items():
            rates[name].append(request_rate(server, calls, count, clients))
    return rates


def print_rates(rates: Mapping[str, Sequence[float]]) -> None:
    for name, measured in rates.items():
        ratios = [own / empty for own, empty in zip(measured, rates["empty view"], strict=True)]
        print(
            f"{name:<28}{statistics.median(measured):7.0f} requests/s   "
            f"{statistics.median(ratios):.2f} of the empty view "
            f"({min(ratios):.2f} to {max(ratios):.2f})"
        )
