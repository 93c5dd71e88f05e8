"""Scores the picture reader on the real pictures and on made ones, and measures its cost.

A picture's score is the copies read right, over the larger of the true and the read total.
`--only=real` and `--only=made` each run one half. `--only=unseen` runs other pictures instead: the
real ones altered as sharing alters them, and made pages of deck sites. Each `--seed` gives others.
"""

import argparse
import json
import os
import resource
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain
from random import Random
from typing import NamedTuple

import django
from rapidfuzz import process

from benchmarks.made_pictures import Copies, Picture, made_pictures
from benchmarks.made_screens import as_shared, made_screens
from cards.legality.formats import FORMATS
from cards.legality.pool.card import Card
from cards.legality.pool.names import BASIC_LANDS, fold
from cards.legality.rulebook import FormatDay
from cards.pictures.listing import read_pages
from cards.pictures.model import Notice, Page, Reading
from cards.pictures.seeing import keys_of, refuse_at_sight, see_pages
from tests.harness.real_data import full_rulebook
from tests.harness.server import SHARED

PICTURES = SHARED / "data/pictures"
HARDEST = ("cards-1.jpg", "cards-4.jpg")
KINDS = {"cards": "paper cards", "one-card": "one card"}
# These are the least mean scores, without the list and given it.
TARGETS = {"screenshots": (0.95, 0.95), "paper cards": (0.8, 0.9), "one card": (1, 1)}
MOST_SECONDS, MOST_BYTES = 8, 10**9


class Result(NamedTuple):
    picture: Picture
    alone: Reading
    given_list: Reading
    # These cards were reported only because they had been added to the list.
    invented: set[str]
    seconds: float


def real_pictures(rules: FormatDay) -> Iterator[Picture]:
    labels = map(json.loads, (PICTURES / "labels.jsonl").read_text().splitlines())
    for label in sorted(labels, key=lambda label: label["file"]):
        file, cards = label["file"], Copies()
        for zone, names in label["cards"].items():
            for name, copies in names.items():
                cards[zone, card.name if (card := rules.pool.get(name)) else name] += copies
        kind = "the two hardest" if file in HARDEST else KINDS.get(label["kind"], "screenshots")
        yield Picture(file, kind, (PICTURES / file).read_bytes(), cards)


def absent_cards(cards: list[Card], rules: FormatDay) -> list[Card]:
    """Return cards that are not in view: the nearest name to each one that is, and some others."""
    keys = rules.pool.english_keys
    near = [process.extract(fold(card.faces[0].name), keys, limit=2)[1][0] for card in cards]
    others = [*Random(1).sample(keys, 15), *map(fold, BASIC_LANDS)]
    return [card for key in near + others for card in rules.pool.under(key) if card not in cards]


def runners_up(pages: list[Page], rules: FormatDay) -> list[Card]:
    """Return the cards that the texts are most like. No list could mislead the reader more."""
    texts = [text for page in pages for text in page.texts]
    keys = dict.fromkeys(key for text in texts for key, odds in text.guesses[:3] if odds > 4)
    return [card for key in keys for card in rules.pool.under(key)]


def measure(picture: Picture, rules: FormatDay) -> Result:
    start = cpu_seconds()
    refuse_at_sight(picture.data)
    pages = see_pages(picture.data, keys_of(rules.pool))
    alone = read_pages(pages, rules)
    seconds = cpu_seconds() - start
    cards = [card for _, name in picture.cards if (card := rules.pool.get(name))]
    # A wrong guess that is made without any list counts against the score instead.
    read = {line.name for line in alone.lines}
    alike = [card for card in runners_up(pages, rules) if not (card in cards or card.name in read)]
    invented = set()
    for absent in (absent_cards(cards, rules), alike):
        misled = {line.name for line in read_pages(pages, rules, cards + absent).lines}
        invented |= misled & {card.name for card in absent}
    return Result(picture, alone, read_pages(pages, rules, cards), invented, seconds)


def cpu_seconds() -> float:
    whose = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    return sum(used.ru_utime + used.ru_stime for used in map(resource.getrusage, whose))


def copies_read(reading: Reading) -> Copies:
    return Counter({(line.zone.value, line.name): line.quantity for line in reading.lines})


def by_name(copies: Copies) -> Counter[str]:
    return Counter(name for _, name in copies.elements())


def right_copies(reading: Reading, picture: Picture) -> int:
    return (by_name(copies_read(reading)) & by_name(picture.cards)).total()


def score(reading: Reading, picture: Picture) -> float:
    most = max(copies_read(reading).total(), picture.cards.total())
    return right_copies(reading, picture) / most if most else 1


def report_kinds(results: Iterable[Result]) -> Iterator[str]:
    """Print each kind's scores, and yield the targets that are missed."""
    kinds = defaultdict(list)
    for result in results:
        kinds[result.picture.kind].append(result)
    for kind, same in kinds.items():
        alone = statistics.mean(score(r.alone, r.picture) for r in same)
        given = statistics.mean(score(r.given_list, r.picture) for r in same)
        right = sum(right_copies(r.alone, r.picture) for r in same)
        placed = sum((copies_read(r.alone) & r.picture.cards).total() for r in same)
        zones = placed / right if right else 1
        print(
            f"{kind:16} {len(same):2}  {alone:6.1%}, given the list {given:6.1%}, zone {zones:.1%}"
        )
        least, least_given = TARGETS.get(kind, (0, 0))
        if alone < least or given < least_given or (kind == "screenshots" and zones < 0.95):
            yield kind


def report_trust(results: list[Result]) -> Iterator[str]:
    sure = wrong = lines = inexact = 0
    for result in results:
        true = by_name(result.picture.cards)
        for reading in (result.alone, result.given_list):
            claimed = Counter(
                line.name for line in reading.lines for _ in range(line.sure_quantity)
            )
            sure, wrong = sure + claimed.total(), wrong + (claimed - true).total()
            for line in filter(lambda line: line.sure, reading.lines):
                lines += 1
                inexact += line.quantity != result.picture.cards[line.zone.value, line.name]
    invented = [name for result in results for name in result.invented]
    seconds = statistics.median(result.seconds for result in results)
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
    print(f"sure copies that are wrong: {wrong} of {sure}")
    print(f"sure lines with another count or zone: {inexact} of {lines}")
    print(f"absent cards that were reported: {invented or 'none'}")
    print(f"median CPU {seconds:.1f} s; the largest child took {memory / 10**6:.0f} MB")
    hardest = [result.alone.notice for result in results if result.picture.name in HARDEST]
    hands = [result.alone for result in results if result.picture.kind == "made hand"]
    checks = {
        "sure": 100 * wrong <= sure,
        "expected": not invented,
        "CPU": seconds <= MOST_SECONDS,
        "memory": memory <= MOST_BYTES,
        "notices": all(notice is Notice.PARTIAL for notice in hardest),
        "handwriting": not any(line.sure for reading in hands for line in reading.lines),
    }
    yield from (name for name, holds in checks.items() if not holds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["real", "made", "unseen"])
    parser.add_argument("--seed", type=int, default=1, help="chooses the made and altered pictures")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
    django.setup()
    day = date(2026, 5, 8)
    rules = full_rulebook().on(FORMATS["vintage"], day, day)
    random = Random(options.seed)
    shared = (
        as_shared(each, random) for each in real_pictures(rules) if each.kind == "screenshots"
    )
    sets = {
        "real": real_pictures(rules),
        "made": made_pictures(rules, options.seed),
        "unseen": chain(shared, made_screens(rules, options.seed)),
    }
    results = []
    for picture in sets.get(options.only) or chain(sets["real"], sets["made"]):
        results.append(result := measure(picture, rules))
        scores = f"{score(result.alone, picture):4.0%} {score(result.given_list, picture):4.0%}"
        print(f"{picture.name:24} {scores} {result.seconds:4.1f} s {result.alone.notice or ''}")
    print()
    if missed := [*report_kinds(results), *report_trust(results)]:
        raise SystemExit(f"Missed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
