"""A whole hall registers through the pages, with the default limits, from one address.

python -m benchmarks.rush [sqlite] [postgresql]

Each player opens the form, checks the list live, sends it and opens the receipt. Meanwhile a judge
downloads all sheets, uploads stall and one device floods. For a trial on a slow machine,
RUSH_SCALE=0.2 leaves a fifth of the players before the last 800, and RUSH_SECONDS sets the length.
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
from pathlib import Path

from benchmarks import events
from benchmarks.visitor import expect
from foundation.requests.arrival import GRACE
from tests.harness.postgres import on_each_database
from tests.harness.server import FULL_POOL, Server, peak_megabytes

SCALE = float(os.environ.get("RUSH_SCALE", 1))
SECONDS = float(os.environ.get("RUSH_SECONDS", 300))
LAST_MINUTE_PLAYERS, LATE_PLAYERS, STALLED = 800, 50, 600
EARLIER_PLAYERS = int(4200 * SCALE)
# The last list leaves its phone this long before the deadline.
MARGIN = 0.1
FLOOD_A_SECOND, FLOOD_CONNECTIONS = 50, 10
_BOUNDARY = "----rush"
MOST_MEGABYTES = 300
_PAGES = ("form", "live check", "receipt", "all sheets", "all sheets afterwards")
_HIDDEN = re.compile(r'type="hidden" name="(\w+)" value="([^"]*)"')


def multipart(form: dict[str, str]) -> bytes:
    """As a browser sends both the form and the live check."""
    parts = (
        f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{value}\r\n'
        for name, value in form.items()
    )
    return f"{''.join(parts)}--{_BOUNDARY}--\r\n".encode()


class Phone:
    """A bare HTTP client, since the load shares its cores with the server."""

    def __init__(self, port: int, cookies: str = "") -> None:
        self.port, self.cookies, self.sent_at = port, cookies, 0.0

    async def ask(self, path: str, form: dict[str, str] | None = None) -> tuple[int, str, bytes]:
        body = b"" if form is None else multipart(form)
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
            f"Content-Type: multipart/form-data; boundary={_BOUNDARY}\r\n\r\n"
        ).encode()


class Hall:
    def __init__(self, port: int, code: str, deadline: float) -> None:
        self.port, self.page, self.deadline = port, events.page_path(code), deadline
        self.sheets = f"{self.page}sheets.pdf?job=1"
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.statuses: Counter[tuple[str, int]] = Counter()
        self.sent_at: dict[str, float] = {}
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
        # As in a browser, sending does not wait for the live check's answer.
        checking = asyncio.create_task(
            self.timed("live check", Phone(self.port, phone.cookies), "/check/", check)
        )
        await asyncio.sleep(sends - time.time())
        step = "send" if sends < self.deadline - 2 else "send at the deadline"
        form = dict(_HIDDEN.findall(page.decode())) | entry
        status, head, _ = await self.timed(step, phone, self.page, form)
        self.sent_at[entry["player"]] = phone.sent_at
        if status == 302:
            self.accepted.add(entry["player"])
            await self.timed("receipt", phone, re.findall(r"(?i)location: (\S+)", head)[0])
        await checking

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
                ("/convert/", {}),
            ):
                self.statuses["flood", (await phone.ask(path, form))[0]] += 1
                await asyncio.sleep(FLOOD_CONNECTIONS / FLOOD_A_SECOND)

    async def judge(self, session: str) -> None:
        await asyncio.sleep(self.deadline - 10 - time.time())
        await self.timed("all sheets", Phone(self.port, session), self.sheets)

    async def play(self, session: str) -> None:
        end, start = self.deadline, self.deadline - SECONDS
        sends = [start + 2 + n * (SECONDS - 6) / EARLIER_PLAYERS for n in range(EARLIER_PLAYERS)]
        times = [(moment - 2, moment) for moment in sends]
        last = [
            end - 2 + n * (2 - MARGIN) / LAST_MINUTE_PLAYERS for n in range(LAST_MINUTE_PLAYERS)
        ]
        last += [end + GRACE.total_seconds() + 0.01 + n / LATE_PLAYERS for n in range(LATE_PLAYERS)]
        times += [(start + n * (SECONDS - 20) / len(last), moment) for n, moment in enumerate(last)]
        entries = islice(events.entries(), len(times))
        await asyncio.gather(
            *(self.player(entry, *moments) for entry, moments in zip(entries, times, strict=True)),
            *(self.stall() for _ in range(STALLED)),
            *(self.flood() for _ in range(FLOOD_CONNECTIONS)),
            self.judge(session),
        )
        await self.timed("all sheets afterwards", Phone(self.port, session), self.sheets)


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def rush(server: Server, token: str) -> dict[str, int]:
    with server.client() as client:
        code = events.new_event(client, token)
        session = events.log_in(client)
        deadline = time.time() + SECONDS + 2
        closing = {"deadline": datetime.fromtimestamp(deadline, UTC).isoformat()}
        client.patch(f"/api/v1/events/{code}/", json=closing, headers=events.bearer(token))
    hall = Hall(server.port, code, deadline)
    asyncio.run(hall.play(session))
    peak = max(map(peak_megabytes, server.workers()))
    print(f"the workers' CPU time: {sum(map(cpu_seconds, server.workers())):.0f} s")
    with server.client() as client:
        stored = {row["player"]: row for row in events.roster(client, code, token)}
    hall.waits["from sending to the recorded time"] = [
        datetime.fromisoformat(row["submitted_at"]).timestamp() - hall.sent_at[player]
        for player, row in stored.items()
    ]
    return report(hall, set(stored), peak)


def report(hall: Hall, stored: set[str], peak: int) -> dict[str, int]:
    """Prints the figures, and returns what went wrong."""
    for step, waits in hall.waits.items():
        median, slow = statistics.median(waits), sorted(waits)[int(0.99 * len(waits))]
        print(
            f"{step}: {len(waits)}, median {median:.3f} s, 99th {slow:.3f} s, most "
            f"{max(waits):.3f} s"
        )
    print(*(f"{step} {status}: {n};" for (step, status), n in sorted(hall.statuses.items())))
    print(f"load average over five minutes: {os.getloadavg()[1]:.1f}, on {os.cpu_count()} cores")
    on_time = {player for player, moment in hall.sent_at.items() if moment < hall.deadline}
    planned = EARLIER_PLAYERS + LAST_MINUTE_PLAYERS
    faults = {
        "players kept from sending on time": planned - len(on_time),
        "lists sent on time and refused": len(on_time - stored),
        "late lists stored": len(stored - on_time),
        "answers that disagree with the roster": len(stored ^ hall.accepted),
        "pages and downloads that failed": sum(
            n for (step, status), n in hall.statuses.items() if step in _PAGES and status != 200
        ),
        "MB over the limit": max(peak - MOST_MEGABYTES, 0),
    }
    print(f"{len(on_time)} sent on time, {len(hall.sent_at) - len(on_time)} late; peak {peak} MB")
    print(*(f"{fault}: {n};" for fault, n in faults.items()))
    return {fault: n for fault, n in faults.items() if n}


def main() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    faults: Counter[str] = Counter()
    for site, _ in on_each_database():
        del site.env["DECKWARDEN_RATE_LIMITS"]
        site.run("import_cards", FULL_POOL)
        token = site.new_token()
        with site.serving() as server:
            faults.update(rush(server, token))
    expect("nothing lost", dict(faults), {})


if __name__ == "__main__":
    main()
