"""Input past each limit is refused quickly under a memory cap, and below it costs in proportion.

python -m benchmarks.limits
"""

import gzip
import json
import os
import resource
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import django
import httpx
from django.test import Client

from benchmarks import events
from benchmarks.visitor import expect, submit
from tests.harness.costly_pdfs import blank_pages, drawing, repeated_form
from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL, Server, Site, peak_megabytes, scratch_site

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


def rulings(count: int, comment: str) -> bytes:
    return gzip.compress(f"{json.dumps(RULING | {'comment': comment})}\n".encode() * count, 1)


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
    "a PDF of 5,000 pages": (400, lambda: as_file(blank_pages(5000))),
    "a PDF that unpacks to 500 MB": (400, lambda: as_file(drawing(b" " * 500 * MEGABYTE))),
    "a PDF that draws one form 5,000 times": (400, lambda: as_file(repeated_form())),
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
RULING = {"oracle_id": "x", "source": "wotc", "published_at": "2026-01-01", "comment": "Yes."}
PAST_A_COMMANDS_LIMIT: dict[str, tuple[str, Callable[[], bytes]]] = {
    "a document of 11 MB": ("import_rules", lambda: b"%PDF-" + bytes(11 * MEGABYTE)),
    "a document of 5,000 pages": ("import_rules", lambda: blank_pages(5000)),
    "a document that unpacks to 500 MB": ("import_rules", lambda: drawing(b" " * 500 * MEGABYTE)),
    "a document that draws one form 5,000 times": ("import_rules", repeated_form),
    "a ruling of 20,001 characters": ("import_cards", lambda: rulings(1, "x" * 20_001)),
    "a ruling that unpacks to 300 MB": ("import_cards", lambda: rulings(1, "x" * 300 * MEGABYTE)),
    "1,000,001 rulings": ("import_cards", lambda: rulings(1_000_001, "Yes.")),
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
        position = {"position": "x" * MEGABYTE, "move": "pass"}
        game = partial(client.post, "/api/v1/games/", json=position)
        expect_status(pid, "a game's position of 1 MB", game, 400)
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


def commands_under_a_cap(site: Site) -> None:
    """Here the cap is on the whole process, and the time includes its start."""
    capped = replace(site, command=("prlimit", f"--data={CAP_MEGABYTES * MEGABYTE}", *site.command))
    for name, (command, build) in PAST_A_COMMANDS_LIMIT.items():
        (file := site.folder / "input").write_bytes(build())
        started = time.perf_counter()
        error = capped.attempt(command, file).stderr
        claim = f"{name}: refused in {time.perf_counter() - started:.2f} s: {error.strip()[-150:]}"
        expect(claim, error.startswith("CommandError: "))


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
        commands_under_a_cap(site)
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(site.env)
        growth()


if __name__ == "__main__":
    main()
