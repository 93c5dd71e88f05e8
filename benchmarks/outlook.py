"""What `outlook/` costs against `validate/`, and My decks with 500 decks against 50.

python -m benchmarks.outlook

It uses the cards in DECKWARDEN_DATA_DIR, and stores nothing there. Costs are processor time for
whole requests in this process. Limits: 15 times for the outlook, and twice for My decks.
"""

import gzip
import json
import os
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module

import django
from django.contrib.auth import get_user_model
from django.db import transaction
from django.test import Client

from tests.harness.real_data import may_lists
from tests.harness.server import FULL_POOL

ROUNDS = 3
PRECONS = FULL_POOL.parents[1] / "decks" / "commander-precons.jsonl.gz"


def ratio(costly: Callable[[], object], base: Callable[[], object]) -> float:
    """Return the median of rounds that interleave, after one that warms the caches."""

    def seconds(work: Callable[[], object]) -> float:
        started = time.process_time()
        work()
        return time.process_time() - started

    return statistics.median([seconds(costly) / seconds(base) for _ in range(ROUNDS + 1)][1:])


def post_all(route: str, lists: list[dict[str, str]]) -> list[dict[str, dict[str, int]]]:
    client = Client(SERVER_NAME="localhost")
    answers = [client.post(f"/api/v1/{route}/", each, "application/json") for each in lists]
    assert all(answer.status_code == 200 for answer in answers)
    return [answer.json() for answer in answers]


def my_decks(count: int) -> Callable[[str], None]:
    """Make a user with that many decks, and return a function that opens their page."""
    user = get_user_model().objects.create_user(f"benchmark-{count}")
    # Both users' first pages show the same lists.
    lists = may_lists()[::3][:count][::-1]
    decks = [(f"Deck {n}", each["format"], each["decklist"]) for n, each in enumerate(lists)]
    import_module("cards.decks.storing").create_decks(user, decks)
    client = Client(SERVER_NAME="localhost")
    client.force_login(user)

    def open_page(query: str) -> None:
        assert client.get(f"/decks/?{query}").status_code == 200

    return open_page


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
    os.environ["DECKWARDEN_RATE_LIMITS"] = "off"
    django.setup()
    with gzip.open(PRECONS) as lines:
        precons = [json.loads(line) | {"date": "2026-05-08"} for line in lines]
    brackets = Counter(each["bracket"]["lowest"] for each in post_all("outlook", precons))
    print(f"precons by their lowest bracket: {sorted(brackets.items())}")
    is_over = False
    for name, lists in {"tournament lists": may_lists()[::30], "precons": precons[::6]}.items():
        times = ratio(partial(post_all, "outlook", lists), partial(post_all, "validate", lists))
        print(f"outlook/ on {len(lists)} {name}: {times:.1f} times validate/")
        is_over |= times > 15
    with transaction.atomic():
        many, few = my_decks(500), my_decks(50)
        for query in ("", "q=deck"):
            times = ratio(partial(many, query), partial(few, query))
            print(f"/decks/?{query} with 500 decks: {times:.2f} times that with 50")
            is_over |= times > 2
        transaction.set_rollback(True)
    if is_over:
        raise SystemExit("Over a limit.")


if __name__ == "__main__":
    main()
