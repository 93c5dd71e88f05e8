"""A whole day of a 5,000-player event, while probes time what everyone else is doing.

    python -m benchmarks.day [sqlite] [postgresql]

PLAYERS=500 makes the event smaller, PACE=2 plays the day twice as fast, and with PICTURES=1 a judge
has pictures read without pause, apart from the idle part.

Two workers serve with the default limits. The last tenth of the players register, 30 judges keep
the event on their phones, and each round has pairings, deck checks, penalties, rules searches and
other people's lists. There is a card import, a restart and 20 account deletions, and then everyone
opens the results.

The day is compressed into about six minutes, with 5 rounds in place of 9 or more. A phone
refreshes once a round and not once a minute, and a deck check is finished without counting its
cards. Static files, card images, exports and the offline reference are left out. The API creates
the events, takes the earlier lists and ends the registration. The clients run on the same cores.
"""

import os
import re
import statistics
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import cycle, takewhile

from benchmarks import events
from benchmarks.event_day import probes
from benchmarks.event_day.browser import Browser, accepted
from benchmarks.event_day.probes import QUESTIONS, Probes, judge_probes
from benchmarks.event_day.staff import Judge, Organiser
from benchmarks.load import Call, request_rate
from tests.harness import pastes
from tests.harness.postgres import on_each_database
from tests.harness.real_data import may_lists, older_lists
from tests.harness.server import (
    FULL_POOL,
    PASSWORD,
    RULES,
    SHARED,
    Server,
    Site,
    peak_megabytes,
)

PLAYERS = int(os.environ.get("PLAYERS", "5000"))
SHARE = PLAYERS / 5000
PACE = float(os.environ.get("PACE", "1"))
PICTURES = sorted((SHARED / "data/pictures").glob("*.jpg")) if os.environ.get("PICTURES") else []
JUDGES, DELETIONS, ROUNDS = max(round(30 * SHARE), 3), max(round(20 * SHARE), 2), 5
# So many players register on the day.
LATE = PLAYERS // 10
# These are the seconds over which each part of the day is spread.
REGISTERING, KEEPING, RESULTS = (seconds * SHARE / PACE for seconds in (30, 50, 120))
IDLE, ROUND = 18, 20 / PACE
DELETION_ROUND, RESTART_ROUND = 4, 5
OTHER_LISTS_A_ROUND = 100
BOOKS = [RULES, *sorted((SHARED / "data/policy").glob("*.extracted.txt"))]
MOST_MEGABYTES, FIRST_PAGE_LIMIT = 300, 2
# The two answers hold IDs and versions, which may have more digits in the larger event.
BYTES_TOLERANCE = 0.02

Task = Callable[[], object]


class Day:
    def __init__(self, site: Site, running: ExitStack) -> None:
        self.site, self._running = site, running
        self.server = self._start()
        self.url = self.server.url
        self.parts: dict[str, tuple[float, float]] = {}
        self.failures: list[str] = []
        self.peaks: list[int] = []
        self.pictures: list[int] = []
        self.names = pastes.player_names(PLAYERS)
        self.lists = [deck["decklist"] for deck in may_lists() if deck["format"] == "modern"]
        self._other_lists = cycle(older_lists()[::13])
        self._token = site.new_token()
        with self.server.client() as client:
            self.code, self.side_code = (events.new_event(client, self._token) for _ in range(2))
        self.event, self.side_event = events.page_path(self.code), events.page_path(self.side_code)
        self.organiser = Organiser(self.url)
        self.organiser.log_in("organiser")
        self.judges = [Judge(self.url) for _ in range(JUDGES)]
        self.leavers = [Browser(self.url) for _ in range(DELETIONS)]

    def _start(self, port: int = 0) -> Server:
        return self._running.enter_context(self.site.serving("--workers=2", port=port))

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        started = time.time()
        yield
        self.parts[name] = started, time.time()
        print(f"{name}: {time.time() - started:.0f} s, workers' MB {self.memory()}", flush=True)

    def memory(self) -> list[int]:
        now = [peak_megabytes(worker) for worker in self.server.workers()]
        self.peaks += now
        return now

    def spread(self, seconds: float, tasks: Sequence[Task]) -> None:
        """Start the tasks evenly over this time, and wait for them all."""
        started = time.monotonic()
        with ThreadPoolExecutor(32) as threads:
            futures = []
            for number, task in enumerate(tasks):
                time.sleep(max(started + seconds * number / len(tasks) - time.monotonic(), 0))
                futures.append(threads.submit(task))
        for error in filter(None, (each.exception() for each in futures)):
            self.failures.append(repr(error))
            print("Failed:", repr(error), flush=True)

    def entry(self, number: int) -> dict[str, str]:
        return {"player": self.names[number], "decklist": self.lists[number % len(self.lists)]}

    def register(self, number: int, browser: Browser | None = None) -> None:
        player = browser or Browser(self.url)
        player.get(self.event)
        accepted(player.post(self.event, self.entry(number), follow=False))
        if not browser:
            player.client.close()

    def prepare(self) -> None:
        """Before the day, most lists come in, also for a side event, and the staff sign up."""
        for code, numbers in (
            (self.code, range(LATE, PLAYERS)),
            (self.side_code, range(PLAYERS // 10)),
        ):
            calls = [Call("POST", events.registrations_path(code), self.entry(n)) for n in numbers]
            request_rate(self.server, calls, len(calls), clients=8)
        invitation = self.organiser.invitation(self.event)
        for number, judge in enumerate(self.judges):
            judge.join(f"judge{number}", self.event, invitation)
        for number, player in enumerate(self.leavers):
            player.sign_up(f"player{number}")
        for question in QUESTIONS:
            probes.search(self.leavers[0], *question)
        self.organiser.get("/api/v1/cards/", q="t:goblin")
        # The site is not idle until it has prepared its files.
        self.site.wait_until_prepared()

    def morning(self) -> None:
        with self.part("registering"):
            tasks = [partial(self.register, n) for n in range(DELETIONS, LATE)]
            tasks += [partial(self.register, *each) for each in enumerate(self.leavers)]
            self.spread(REGISTERING, tasks)
            self.organiser.client.patch(
                f"/api/v1/events/{self.code}/",
                json={"deadline": datetime.now(UTC).isoformat()},
                headers=events.bearer(self._token),
            ).raise_for_status()
            self.organiser.paste(f"{self.event}roll-call/", "\n".join(self.names))
        with self.part("idle"):
            time.sleep(IDLE)
        if PICTURES:
            self._running.enter_context(self.photographing())
        with self.part("keeping the event"):
            self.spread(KEEPING, [judge.refresh for judge in self.judges])

    @contextmanager
    def photographing(self) -> Iterator[None]:
        judge, is_over = Browser(self.url), threading.Event()
        judge.log_in("organiser")

        def send_pictures() -> None:
            for path in takewhile(lambda _: not is_over.is_set(), cycle(PICTURES)):
                self.pictures.append(judge.send_picture(f"{self.event}paper-list/picture/", path))

        threading.Thread(target=send_pictures, daemon=True).start()
        yield
        is_over.set()
        print("Answers to pictures, by status:", dict(Counter(self.pictures)))

    def rounds(self) -> None:
        with ThreadPoolExecutor(1) as operator:
            # The site's own updates run at this priority too.
            background = replace(self.site, command=("nice", "-n", "5", *self.site.command))
            importing = operator.submit(background.run, "import_cards", FULL_POOL)
            for round_ in range(1, ROUNDS + 1):
                if round_ == RESTART_ROUND:
                    with self.part("the import's end"):
                        importing.result()
                        self.spread(ROUND, [judge.refresh for judge in self.judges])
                    self.restart()
                with self.part(f"round {round_}"):
                    self.play(round_)

    def play(self, round_: int) -> None:
        pairings = pastes.pairings(self.names, round_)
        self.organiser.paste(f"{self.event}pairings/", pairings, round=round_)
        tasks: list[Task] = []
        for number, judge in enumerate(self.judges):
            tasks.append(partial(self.judge_a_round, judge, round_, number))
            tasks += [self.look_something_up] * (OTHER_LISTS_A_ROUND // JUDGES)
            if round_ == DELETION_ROUND and number < DELETIONS:
                tasks.append(partial(self.delete_account, self.leavers[number]))
        self.spread(ROUND, tasks)

    def judge_a_round(self, judge: Judge, round_: int, number: int) -> None:
        judge.refresh()
        table = number + 1
        (judge.give_a_penalty if (number + round_) % 2 else judge.check_a_deck)(round_, table)
        with closing((reader := Browser(self.url)).client):
            probes.search(reader, *QUESTIONS[(number + round_) % len(QUESTIONS)])

    def look_something_up(self) -> None:
        """Someone who is not at the event checks a list of another format and day."""
        deck = next(self._other_lists)
        asked = {name: deck[name] for name in ("decklist", "format", "date")}
        with closing(Browser(self.url).client) as client:
            client.post("/api/v1/validate/", json=asked).raise_for_status()

    def delete_account(self, player: Browser) -> None:
        player.get("/account/delete/")
        accepted(player.post("/account/delete/", {"old_password": PASSWORD}))

    def restart(self) -> None:
        with self.part("restart"):
            self.memory()
            self.server.process.terminate()
            self.server.process.wait()
            self.server = self._start(self.server.port)

    def evening(self) -> None:
        def read_results() -> None:
            with closing((reader := Browser(self.url)).client):
                reader.get(f"{self.event}lists/")

        with self.part("results"):
            standings = f"{self.event}standings/"
            self.organiser.paste(standings, pastes.standings(self.names))
            accepted(self.organiser.press(self.organiser.get(standings), "Publish the lists"))
            self.spread(RESULTS, [read_results] * PLAYERS)

    def first_page_ratio(self) -> float:
        def seconds(page: int) -> float:
            return self.organiser.get(f"{self.event}lists/", page=page).elapsed.total_seconds()

        rounds = [(seconds(1), seconds(2)) for _ in range(21)]
        first, second = (float(statistics.median(side)) for side in zip(*rounds, strict=True))
        print(f"Published lists: page 1 {first * 1e3:.1f} ms, page 2 {second * 1e3:.1f} ms")
        return first / second

    def refresh_bytes(self, event: str, size: int) -> int:
        """Both events have a late entry with the same list, who gets their first penalty."""
        judge, late = Judge(self.url), {"player": "Zoe Late", "decklist": self.lists[0]}
        judge.join(f"head{size:05}", event, self.organiser.invitation(event))
        entered = accepted(judge.post(f"{event}paper-list/", late | {"reason": "Late"}))
        self.organiser.paste(f"{event}pairings/", pastes.pairings(self.names[:size], 6), round=6)
        judge.refresh()
        judge.penalise(re.findall(r"/e/\w+/players/\d+/", f"{entered.url} {entered.text}")[0])
        return judge.refresh()


def play_a_day(site: Site) -> list[str]:
    del site.env["DECKWARDEN_RATE_LIMITS"]
    site.run("import_cards", FULL_POOL)
    for book in BOOKS:
        site.run("import_rules", book)
    with ExitStack() as running:
        day = Day(site, running)
        day.prepare()
        probing = Probes(day.url, day.side_event, f"{day.event}desk/")
        day.morning()
        day.rounds()
        day.evening()
        faults = judge_probes(probing.stop(), day.parts) + day.failures
        if day.first_page_ratio() > FIRST_PAGE_LIMIT:
            faults.append("Page 1 of the published lists costs too much.")
        few = day.refresh_bytes(day.side_event, PLAYERS // 10)
        many = day.refresh_bytes(day.event, PLAYERS)
        day.memory()
    print(f"Refresh after a penalty: {few} bytes at {PLAYERS // 10} players, {many} at {PLAYERS}")
    print(f"The largest worker: {max(day.peaks)} MB. Failed tasks: {len(day.failures)}")
    if abs(many - few) > BYTES_TOLERANCE * few:
        faults.append("A refresh grows with the event.")
    if max(day.peaks) > MOST_MEGABYTES:
        faults.append(f"A worker passed {MOST_MEGABYTES} MB.")
    return faults


def main() -> None:
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    faults = [fault for site, _ in on_each_database() for fault in play_a_day(site)]
    if faults:
        raise SystemExit("\n".join(dict.fromkeys(faults)))


if __name__ == "__main__":
    main()
