"""What an edit with its verdict costs on the full pool, in live checks of the same real lists."""

import statistics
from random import Random
from urllib.parse import urlencode

from benchmarks.load import Call, compare
from cards.decklists.model import Zone
from cards.editing.changes import Change, Count, Move, Swap, encode
from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL, scratch_site

LIMIT = 2
LISTS = 100


class FormCall(Call):
    @property
    def content(self) -> bytes:
        return str(self.body).encode()


def live_check(deck: dict[str, str], **fields: str) -> Call:
    body = urlencode({key: deck[key] for key in ("decklist", "format", "date")} | fields)
    return FormCall("POST", "/check/", body, {"Content-Type": "application/x-www-form-urlencoded"})


def some_change(deck: dict[str, str], random: Random) -> Change:
    name = random.choice(deck["decklist"].splitlines()[:10]).partition(" ")[2]
    changes: list[Change] = [
        Count(name, Zone.MAIN, 1),
        Count(name, Zone.MAIN, -1),
        Count("Ornithopter", Zone.MAIN, 1),
        Move(name, Zone.MAIN, Zone.SIDEBOARD, 1),
        Swap(name, Zone.MAIN, "Ornithopter"),
    ]
    return random.choice(changes)


def main() -> None:
    if not FULL_POOL.exists():
        raise SystemExit("This benchmark needs the real data in ../shared.")
    random = Random(1)
    decks = random.sample(may_lists(), LISTS)
    calls = {
        "check": [live_check(deck) for deck in decks],
        "edit": [
            live_check(each, cards="on", fix=encode(some_change(each, random))) for each in decks
        ],
    }
    with scratch_site(cards=FULL_POOL) as site, site.serving("--workers=1") as server:
        rates = compare(server, calls, count=LISTS, clients=2)
    costs = [check / edit for check, edit in zip(rates["check"], rates["edit"], strict=True)]
    cost = statistics.median(costs)
    print(f"live check  {statistics.median(rates['check']):6.0f} requests/s")
    print(f"edit        {cost:6.2f} times a live check ({min(costs):.2f} to {max(costs):.2f})")
    if cost > LIMIT:
        raise SystemExit(f"Over the limit of {LIMIT} times.")


if __name__ == "__main__":
    main()
