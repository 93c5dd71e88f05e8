"""Input past each limit is refused quickly under a memory cap, and below it costs in proportion.

python -m benchmarks.limits
"""

import json
import os
import resource
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import django
import httpx
from django.test import Client

from benchmarks import events
from benchmarks.visitor import expect, submit
from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL, Server, peak_megabytes, scratch_site

# Of data, on top of what the idle worker has mapped.
CAP_MEGABYTES = 256
MEGABYTE = 2**20
VALIDATE = "/api/v1/validate/"
ROUNDS = 15


def as_json(text: str) -> dict[str, Any]:
    return raw(json.dumps({"format": "modern", "decklist": text}))


def as_form(text: str) -> dict[str, Any]:
    return raw(urlencode({"format": "modern", "decklist": text}), "x-www-form-urlencoded")


def as_file(content: bytes) -> dict[str, Any]:
    return {"data": {"format": "modern"}, "files": {"file": content}}


def raw(body: str, kind: str = "json") -> dict[str, Any]:
    return {"content": body, "headers": {"Content-Type": f"application/{kind}"}}


PAST_A_LIMIT: dict[str, tuple[int, Callable[[], dict[str, Any]]]] = {
    "a list of 1 MB and a byte": (400, lambda: as_json("x" * (MEGABYTE + 1))),
    "5,001 lines": (400, lambda: as_json("1 Forest\n" * 5001)),
    "a million empty lines": (400, lambda: as_json("\n" * 10**6)),
    "a file of 7 MB": (400, lambda: as_file(b"1 Forest\n" * 800_000)),
    "a body of 100 MB": (413, lambda: as_file(bytes(100 * MEGABYTE))),
    "a form of 7.5 MB, all escapes": (400, lambda: as_form("é" * 1_250_000)),
    "a form of 100,000 fields": (400, lambda: raw("a=1&" * 100_000, "x-www-form-urlencoded")),
    "JSON nested 90,000 deep": (400, lambda: raw("[" * 90_000)),
    "JSON of two million values": (400, lambda: raw('{"a":[' + "[]," * 2_000_000 + "0]}")),
}
PAST_AN_EVENTS_LIMIT: dict[str, tuple[str, dict[str, Any]]] = {
    "a paste of 1 MB and a byte": ("enrolment/", {"text": "x" * (MEGABYTE + 1)}),
    "a paste of 20,001 lines": ("enrolment/", {"text": "Ana\n" * 20_001}),
    "a paste of 10,002 players": ("enrolment/", {"text": json.dumps(["Ana"] * 10_002)}),
    "a paste nested 90,000 deep": ("rounds/1/", {"text": "[" * 90_000}),
    "1,001 points": ("", {"house_rules": {"points": {f"Zq{n}": 1 for n in range(1001)}}}),
}
# Lists of 5,000 lines, each as costly as its kind gets.
AT_THE_LIMIT = {
    "long unknown names": [f"1 {f'Zq{number}x ' * 24}" for number in range(5000)],
    "unreadable lines": [f"-{number} {'<&?' * 60}" for number in range(1, 5001)],
    "one card": ["9999 Lightning Bolt"] * 5000,
}


def cap_memory(pid: int) -> None:
    status = Path(f"/proc/{pid}/status").read_text()
    limit = int(status.partition("VmData:")[2].split()[0]) * 1024 + CAP_MEGABYTES * MEGABYTE
    resource.prlimit(pid, resource.RLIMIT_DATA, (limit, limit))


def expect_status(pid: int, name: str, send: Callable[[], httpx.Response], wanted: int) -> None:
    """Also says how long the request took, and how much it added to the worker's peak."""
    # Writing 5 resets the peak.
    Path(f"/proc/{pid}/clear_refs").write_text("5")
    before, started = peak_megabytes(pid), time.perf_counter()
    status = send().status_code
    seconds, megabytes = time.perf_counter() - started, peak_megabytes(pid) - before
    expect(f"{name}: {wanted} in {seconds:.2f} s, +{megabytes} MB", status, wanted)


def under_a_cap(server: Server, token: str) -> None:
    (pid,) = server.workers()
    cap_memory(pid)
    with server.client() as client:
        for name, (wanted, build) in PAST_A_LIMIT.items():
            expect_status(pid, name, partial(client.post, VALIDATE, **build()), wanted)
        code = events.new_event(client, token)
        for name, (route, fields) in PAST_AN_EVENTS_LIMIT.items():
            method = client.put if route else client.patch
            path, headers = f"/api/v1/events/{code}/{route}", events.bearer(token)
            expect_status(pid, name, partial(method, path, json=fields, headers=headers), 400)
        page = events.page_path(code)
        client.get(page)
        client.follow_redirects = True
        for kind, lines in AT_THE_LIMIT.items():
            fields = {"format": "modern", "player": kind, "decklist": "\n".join(lines)}
            doors = {
                "API": partial(client.post, VALIDATE, json=fields),
                "home page": partial(submit, client, "/", fields),
                "event's page": partial(submit, client, page, fields),
            }
            for door, send in doors.items():
                expect_status(pid, f"5,000 lines, {kind}, {door}", send, 200)


def lists_of(lines: int) -> dict[str, str]:
    real = sorted({line for deck in may_lists() for line in deck["decklist"].splitlines()[:20]})
    singles = [f"1 {line.partition(' ')[2]}" for line in real if line.startswith("1 ")][:lines]
    return {
        "real cards": "\n".join(singles),
        "misspelt cards": "\n".join(f"{line}x" for line in singles),
        "unreadable lines": "\n".join(f"-{number} ???" for number in range(1, lines + 1)),
    }


def measure(send: Callable[[], object]) -> tuple[float, int]:
    """The least CPU time of some rounds, and the peak of memory."""
    times = []
    for _ in range(ROUNDS):
        started = time.process_time()
        send()
        times.append(time.process_time() - started)
    tracemalloc.start()
    send()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def growth() -> None:
    """In this process, where CPU time and allocations can be counted exactly."""
    django.setup()
    post = partial(Client(SERVER_NAME="localhost").post, VALIDATE, content_type="application/json")
    usual, tenfold = lists_of(75), lists_of(750)
    for kind in usual:
        small, large = (
            measure(partial(post, {"format": "legacy", "decklist": lists[kind]}))
            for lists in (usual, tenfold)
        )
        print(
            f"750 lines of {kind} against 75: {large[0] / small[0]:.1f} times the time "
            f"({large[0] * 1000:.0f} ms), {large[1] / small[1]:.1f} times the memory"
        )


def main() -> None:
    with scratch_site(FULL_POOL) as site:
        token = site.new_token()
        with site.serving("--workers=1") as server:
            under_a_cap(server, token)
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(site.env)
        growth()


if __name__ == "__main__":
    main()
