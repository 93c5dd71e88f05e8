"""A whole hall registers through the pages, with the default limits, from one address.

python -m benchmarks.rush [sqlite] [postgresql]

Each player opens the form, checks the list live, sends it and opens the receipt. Meanwhile a judge
downloads all sheets, uploads stall and one device floods. RUSH_SCALE=0.2 plays a fifth of it.
"""

import asyncio
import os
import re
import resource
import statistics
import time
from collections import Counter, defaultdict
from datetime import UTC, datetime
from itertools import islice
from urllib.parse import urlencode

from benchmarks import events
from benchmarks.visitor import expect
from tests.harness.postgres import on_each_database
from tests.harness.server import FULL_POOL, Server, peak_megabytes

SCALE = float(os.environ.get("RUSH_SCALE", 1))
SECONDS = 300 * SCALE
LAST_MINUTE_PLAYERS, LATE_PLAYERS, STALLED = 800, 50, 600
EARLIER_PLAYERS = int(4200 * SCALE)
# The last list leaves its phone this long before the deadline.
MARGIN = 0.1
FLOOD_A_SECOND = 50
_HIDDEN = re.compile(r'type="hidden" name="(\w+)" value="([^"]*)"')


class Phone:
    """A bare HTTP client, since the load shares its cores with the server."""

    def __init__(self, port: int, cookies: str = "") -> None:
        self.port, self.cookies, self.sent_at = port, cookies, 0.0

    async def ask(self, path: str, form: dict[str, str] | None = None) -> tuple[int, str, bytes]:
        body = urlencode(form or {}).encode()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(self.head("GET" if form is None else "POST", path, len(body)) + body)
        self.sent_at = time.time()
        head, _, content = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        self.cookies += "".join(re.findall(r"(?i)set-cookie: (csrftoken=\w+;)", head.decode()))
        return int(head[9:12]), head.decode(), content

    def head(self, method: str, path: str, length: int) -> bytes:
        return (
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
            f"Cookie: {self.cookies}\r\nContent-Length: {length}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
        ).encode()


class Hall:
    def __init__(self, port: int, code: str, deadline: float) -> None:
        self.port, self.page, self.deadline = port, events.page_path(code), deadline
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.statuses: Counter[tuple[str, int]] = Counter()
        self.on_time: set[str] = set()
        self.accepted: set[str] = set()

    async def timed(
        self, step: str, phone: Phone, path: str, form: dict[str, str] | None = None
    ) -> tuple[int, str, bytes]:
        started = time.time()
        answer = await phone.ask(path, form)
        self.waits[step].append(time.time() - started)
        self.statuses[step, answer[0]] += 1
        return answer

    async def player(self, entry: dict[str, str], opens: float, sends: float) -> None:
        phone = Phone(self.port)
        await asyncio.sleep(opens - time.time())
        *_, page = await self.timed("form", phone, self.page)
        check = {"decklist": entry["decklist"], "format": "modern", "date": "2026-05-08"}
        await self.timed("live check", phone, "/check/", check)
        await asyncio.sleep(sends - time.time())
        step = "send" if sends < self.deadline - 2 else "send at the deadline"
        form = dict(_HIDDEN.findall(page.decode())) | entry
        status, head, _ = await self.timed(step, phone, self.page, form)
        if phone.sent_at < self.deadline:
            self.on_time.add(entry["player"])
        if status == 302:
            self.accepted.add(entry["player"])
            await self.timed("receipt", phone, re.findall(r"(?i)location: (\S+)", head)[0])

    async def stall(self) -> None:
        while time.time() < self.deadline:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            writer.write(Phone(self.port).head("POST", self.page, 5000) + b"player=Half")
            self.statuses["stalled upload", int((await reader.read())[9:12] or 0)] += 1
            writer.close()

    async def flood(self) -> None:
        phone = Phone(self.port, f"csrftoken={'f' * 32};")
        while time.time() < self.deadline:
            for path, form in (
                (self.page, {"csrfmiddlewaretoken": "f" * 32}),
                ("/complete/?q=li", None),
            ):
                self.statuses["flood", (await phone.ask(path, form))[0]] += 1
                await asyncio.sleep(1 / FLOOD_A_SECOND)

    async def judge(self, session: str) -> None:
        await asyncio.sleep(self.deadline - 10 - time.time())
        await self.timed("all sheets", Phone(self.port, session), f"{self.page}sheets.pdf?job=1")

    async def play(self, session: str) -> None:
        end, start = self.deadline, self.deadline - SECONDS
        sends = [start + 2 + n * (SECONDS - 6) / EARLIER_PLAYERS for n in range(EARLIER_PLAYERS)]
        times = [(moment - 2, moment) for moment in sends]
        last = [
            end - 2 + n * (2 - MARGIN) / LAST_MINUTE_PLAYERS for n in range(LAST_MINUTE_PLAYERS)
        ]
        last += [end + 0.01 + n / LATE_PLAYERS for n in range(LATE_PLAYERS)]
        times += [(start + n * (SECONDS - 20) / len(last), moment) for n, moment in enumerate(last)]
        entries = islice(events.entries(), len(times))
        await asyncio.gather(
            *(self.player(entry, *moments) for entry, moments in zip(entries, times, strict=True)),
            *(self.stall() for _ in range(STALLED)),
            self.flood(),
            self.judge(session),
        )


def rush(server: Server, token: str) -> None:
    with server.client() as client:
        code = events.new_event(client, token)
        session = events.log_in(client)
        deadline = time.time() + SECONDS + 2
        closing = {"deadline": datetime.fromtimestamp(deadline, UTC).isoformat()}
        client.patch(f"/api/v1/events/{code}/", json=closing, headers=events.bearer(token))
    hall = Hall(server.port, code, deadline)
    asyncio.run(hall.play(session))
    peak = max(map(peak_megabytes, server.workers()))
    with server.client() as client:
        stored = {row["player"] for row in events.roster(client, code, token)}
    for step, waits in hall.waits.items():
        slowest = sorted(waits)[int(0.99 * len(waits))]
        print(
            f"{step}: {len(waits)}, median {statistics.median(waits):.2f} s, 99th {slowest:.2f} s"
        )
    print(*(f"{step} {status}: {n};" for (step, status), n in sorted(hall.statuses.items())))
    refused, late = hall.on_time - stored, stored - hall.on_time
    expect(f"{len(hall.on_time)} sent on time: {len(refused)} refused", not refused)
    expect(f"{len(late)} late lists stored", not late and stored == hall.accepted)
    expect(f"largest worker's peak: {peak} MB", peak <= 300)


def main() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for site, _ in on_each_database():
        del site.env["DECKWARDEN_RATE_LIMITS"]
        site.run("import_cards", FULL_POOL)
        token = site.new_token()
        with site.serving() as server:
            rush(server, token)


if __name__ == "__main__":
    main()
