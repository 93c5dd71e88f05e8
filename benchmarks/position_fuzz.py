"""Walks through games and puzzles at random, damaging each address on the way. Expects no 500.

python -m benchmarks.position_fuzz [REQUESTS]
"""

import re
import sys
from collections import Counter
from html import unescape
from random import Random

import httpx

from benchmarks.page_fuzz import ODD_VALUES
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.practice.puzzles import puzzles
from tests.harness.server import scratch_site
from tests.languages import LANGUAGES

OPTIONS = [{}, {"sure": "1"}, {"hint": "2"}] * 4 + [{"pay": "hand"}, {"undo": "1"}]


def damaged(text: str, dice: Random) -> str:
    at, odd = dice.randrange(len(text)), dice.choice(ODD_VALUES)[:100]
    return dice.choice([text[:at], text[at + 1 :], f"{text[:at]}!{odd}{text[at:]}", odd])


def walk(client: httpx.Client, game: str, dice: Random, statuses: Counter[int]) -> None:
    path = dice.choice([f"play/{game}", f"puzzles/{game}/{dice.choice(list(puzzles(game)))}"])
    path, deck = f"/learn/{path}/", dice.choice(list(teaching_set(game).practice))
    page = client.get(path, params={"deck": deck, "seed": dice.random(), "level": "strong"})
    while moves := re.findall(r'name="m" value="([^"]+)"', page.text):
        position = unescape(re.findall(r'name="p" value="([^"]+)"', page.text)[0])
        query = {"p": position, "m": dice.choice(moves), "lang": dice.choice(LANGUAGES)}
        broken = {"position": damaged(position, dice), "move": query["m"]}
        field = dice.choice(["p", "m", "at", "hint", "coach"])
        answers = [
            (client.post("/api/v1/games/", json=broken), {400}),
            (client.get(path, params=query | {field: damaged(position, dice)}), {200, 400}),
            # A look back offers no moves, so the walk goes on from the next answer.
            (client.get(path, params=query | {"at": "1"}), {200}),
            (page := client.get(path, params=query | dice.choice(OPTIONS)), {200}),
        ]
        for answer, expected in answers:
            statuses[answer.status_code] += 1
            if answer.status_code not in expected:
                raise SystemExit(f"{answer.status_code} from {answer.url} after {broken}")


def main(requests: int) -> None:
    dice, statuses, walks = Random(0), Counter[int](), 0
    with (
        scratch_site() as site,
        site.serving("--workers=1") as server,
        httpx.Client(
            base_url=server.url, follow_redirects=True, timeout=60, trust_env=False
        ) as client,
    ):
        while statuses.total() < requests:
            walk(client, dice.choice(["duel-masters", "magic"]), dice, statuses)
            walks += 1
    print(f"{walks} games and puzzles played to their end")
    print(f"{statuses.total()} requests, all answered as expected: {dict(statuses)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
