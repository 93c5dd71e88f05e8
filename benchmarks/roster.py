"""The roster with 5,000 real lists against 500, a full recheck, and the published lists.

    python -m benchmarks.roster
    python -m tests.harness.postgres python -m benchmarks.roster

The lists are all different and come from the 60-card formats. As Constructed they are legal, which
makes the cheapest page and so the hardest ratio. In a real format most of them have problems.
"""

import gzip
import json
import os
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import httpx

from benchmarks.events import bearer, registrations_path
from benchmarks.visitor import log_in
from tests.harness.server import FULL_POOL, SHARED, Site, scratch_site

LISTS = SHARED / "data/decks/legal-2024-2026.jsonl.gz"
LARGE, SMALL = 5_000, 500
DAY = "2026-05-08"
PAGE_ROUNDS = 101
RECHECK_FORMATS = ("legacy", "pioneer", "modern")
ROSTER_LIMIT, RECHECK_LIMIT, MATCHING_LIMIT, VARIANT_LIMIT = 2, 3, 15, 2
FIRST_PAGE_LIMIT = 2
HOUSE_RULES = {
    "banned": ["Lightning Bolt"],
    "rarities": ["common", "uncommon", "rare"],
    "points": {"Thoughtseize": 1, "Ragavan, Nimble Pilferer": 2},
    "max_points": 6,
}


@dataclass(frozen=True)
class Event:
    client: httpx.Client
    code: str

    def roster(self) -> str:
        return self.client.get(f"/e/{self.code}/desk/").raise_for_status().text

    def rechecked_roster(self) -> str:
        """Reload the roster for as long as it shows a recheck's progress."""
        while "data-rechecking" in (page := self.roster()):
            time.sleep(0.1)
        return page

    def verdicts(self) -> Counter[str]:
        """As the roster's filters count them."""
        chips = re.findall(
            r'show=(legal|illegal|unverified)".*?<strong>(\d+)', self.rechecked_roster()
        )
        return Counter({verdict: int(count) for verdict, count in chips})

    def change(self, **fields: object) -> None:
        self.client.patch(f"/api/v1/events/{self.code}/", json=fields).raise_for_status()

    def paste(self, route: str, lines: list[str]) -> None:
        path = f"/api/v1/events/{self.code}/{route}/"
        self.client.put(path, json={"text": "\n".join(lines)}).raise_for_status()


def real_lists() -> list[str]:
    with gzip.open(LISTS) as lines:
        decks = [json.loads(line) for line in lines]
    return list(dict.fromkeys(d["decklist"] for d in decks if d["format"] != "duel"))[:LARGE]


def event_with(client: httpx.Client, lists: list[str], team_size: int = 1) -> Event:
    fields = {"name": "Open", "format": "constructed", "date": DAY, "deadline": "2099-01-01T00:00Z"}
    code = client.post("/api/v1/events/", json=fields).raise_for_status().json()["code"]
    event, team_code = Event(client, code), ""
    event.change(team_size=team_size)
    for number, text in enumerate(lists):
        # Two players in a hundred share a name.
        entry = {"player": f"Player {number - (number % 100 == 1)}x", "decklist": text}
        if team_size > 1:
            entry["team"] = f"Team {number // team_size}"
            entry |= {"team_code": team_code} if number % team_size else {}
        sent = client.post(registrations_path(code), json=entry).raise_for_status()
        team_code = sent.json()["team_code"]
    return event


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def roster_ratio(large: Event, small: Event) -> float:
    rounds = [(seconds(large.roster), seconds(small.roster)) for _ in range(PAGE_ROUNDS)]
    many, few = (float(statistics.median(side)) for side in zip(*rounds, strict=True))
    print(f"Roster of {dict(+large.verdicts())}")
    print(f"  {many * 1e3:.1f} ms, with {SMALL} lists {few * 1e3:.1f} ms: {many / few:.2f} times")
    return many / few


def recheck_ratio(site: Site, event: Event, lists: list[str], key: str) -> float:
    """Time the recheck of every list after a change of format."""
    batch = site.folder / "batch.jsonl"
    batch.write_text(
        "\n".join(json.dumps({"format": key, "date": DAY, "decklist": text}) for text in lists)
    )
    reports: list[str] = []
    command = seconds(lambda: reports.append(site.run("check_deck", "--batch", batch)))
    event.change(format=key)
    first = seconds(event.roster)
    recheck = first + seconds(event.rechecked_roster)
    if event.verdicts() != Counter(json.loads(r)["verdict"] for r in reports[0].splitlines()):
        raise SystemExit("The roster and the command disagree on the verdicts.")
    print(f"Recheck of {len(lists)} lists as {key}; the first roster page took {first:.2f} s")
    print(f"  {recheck:.2f} s, check_deck --batch {command:.2f} s: {recheck / command:.2f} times")
    return recheck / command


def matching_ratio(large: Event, small: Event) -> float:
    """Pasting the enrolment, last name first and with one name in fifty misspelt."""

    def enrol(event: Event, size: int) -> float:
        names = [f"{n}x, {'Playre' if n % 50 == 0 else 'Player'}" for n in range(size)]
        return seconds(lambda: event.paste("enrolment", names))

    rounds = [(enrol(large, LARGE), enrol(small, SMALL)) for _ in range(5)]
    many, few = (float(statistics.median(side)) for side in zip(*rounds, strict=True))
    for event, size in (large, LARGE), (small, SMALL):
        tables = [f"{n + 1}  Player {2 * n}x  Player {2 * n + 1}x" for n in range(size // 2)]
        event.paste("rounds/1", tables)
    print(f"Matching {many:.2f} s, with {SMALL} names {few:.3f} s: {many / few:.1f} times")
    return many / few


def variant_ratios(plain: Event, teams: Event) -> list[float]:
    """A recheck with house rules, and with teams of three, against one without."""

    def recheck(event: Event, day: int, rules: object = None) -> float:
        event.change(format="modern", date=f"2026-05-{day:02}", house_rules=rules)
        return seconds(event.rechecked_roster)

    rounds = [
        (recheck(plain, day), recheck(plain, day, HOUSE_RULES), recheck(teams, day))
        for day in (1, 2, 3)
    ]
    base, *others = (float(statistics.median(side)) for side in zip(*rounds, strict=True))
    ratios = [each / base for each in others]
    print(f"Recheck {base:.2f} s; with house rules {ratios[0]:.2f} times, teams {ratios[1]:.2f}")
    return ratios


def published_ratio(event: Event) -> float:
    """Compare page 1 of the published lists, which has the charts, with page 2."""

    def get(path: str) -> float:
        return seconds(lambda: event.client.get(f"/e/{event.code}/{path}").raise_for_status())

    event.change(deadline="2026-01-01T00:00Z", published=True)
    event.paste("standings", [f"{n + 1}  Player {n}x" for n in range(LARGE)])
    for path in "lists/", "results.json", "mtgtop8.txt":
        print(f"{path} takes {get(path):.2f} s after a change, and then {get(path):.3f} s")
    rounds = [(get("lists/"), get("lists/?page=2")) for _ in range(21)]
    first, second = (float(statistics.median(side)) for side in zip(*rounds, strict=True))
    print(f"Page 1 {first * 1e3:.0f} ms, page 2 {second * 1e3:.0f} ms: {first / second:.2f} times")
    return first / second


def main() -> None:
    if not LISTS.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    lists = real_lists()
    with (
        scratch_site(FULL_POOL, DATABASE_URL=os.environ.get("DATABASE_URL", "")) as site,
        site.serving("--workers=1") as server,
        server.client() as client,
    ):
        client.headers.update(bearer(site.new_token()))
        log_in(client)
        large, small = event_with(client, lists), event_with(client, lists[:: LARGE // SMALL])
        matching = matching_ratio(large, small)
        rosters = [roster_ratio(large, small)]
        rechecks = [recheck_ratio(site, large, lists, key) for key in RECHECK_FORMATS]
        small.change(format=RECHECK_FORMATS[-1])
        rosters.append(roster_ratio(large, small))
        variants = variant_ratios(large, event_with(client, lists, team_size=3))
        first_page = published_ratio(large)
    if first_page > FIRST_PAGE_LIMIT:
        raise SystemExit(f"The limit for page 1 of the published lists is {FIRST_PAGE_LIMIT}.")
    if matching > MATCHING_LIMIT or max(variants) > VARIANT_LIMIT:
        raise SystemExit(f"The limits are {MATCHING_LIMIT} to match, {VARIANT_LIMIT} for variants.")
    if max(rosters) > ROSTER_LIMIT or max(rechecks) > RECHECK_LIMIT:
        raise SystemExit(f"The limits are {ROSTER_LIMIT} for a roster, {RECHECK_LIMIT} to recheck.")


if __name__ == "__main__":
    main()
