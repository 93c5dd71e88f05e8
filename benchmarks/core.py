"""The validator's core against doubletap 0.1.12, in one process and one run.

    pip install -e '.[bench]' && python -m benchmarks.core

No list is checked twice. Times are processor time, and the two sides take turns. doubletap has no
dates, translations or sideboards; it gets the English cards.
"""

import gc
import random
import sqlite3
import string
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path

from doubletap import db, decks, formats, names, scryfall

from cards.legality.formats import FORMATS
from cards.legality.matching.suggestions import suggest
from cards.legality.pool.card import Game
from cards.legality.report import Verdict
from cards.legality.rulebook import Rulebook
from cards.legality.validation import read, validate
from tests.harness.real_data import ENGLISH_POOL, full_rulebook, may_lists, older_lists

ROUNDS = 7
TYPOS = 1000
TYPOS_FOR_DOUBLETAP = 100


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def compare_validation(rulebook: Rulebook, theirs: sqlite3.Connection) -> None:
    """The first 250 lists meet a process that has seen no card. Then come 1,000 others."""

    def times(lists: list[tuple[str, str]]) -> tuple[float, float]:
        return seconds(lambda: our_pass(lists)), seconds(lambda: their_pass(lists))

    def our_pass(lists: list[tuple[str, str]]) -> None:
        for text, day in lists:
            rules = rulebook.on(FORMATS["modern"], date.fromisoformat(day))
            if validate(read(text, rules), rules).verdict is not Verdict.LEGAL:
                raise SystemExit("A tournament list was not judged legal.")

    def their_pass(lists: list[tuple[str, str]]) -> None:
        for text, _ in lists:
            parsed = decks.parse_text_lines(text.splitlines())
            formats.validate(theirs, decks.resolve(theirs, parsed, "modern").deck)

    first, later = (
        [(d["decklist"], d["date"]) for d in records if d["format"] == "modern"]
        for records in (may_lists(), older_lists())
    )
    seen = {text for text, _ in first}
    later = list({text: (text, day) for text, day in later if text not in seen}.values())
    random.Random(1).shuffle(later)
    ours, other = times(first)
    print(f"A new process's first {len(first)} Modern lists: {other / ours:.1f} times as fast")
    rounds = [times(later[start::ROUNDS]) for start in range(ROUNDS)]
    ours, other = map(sum, zip(*rounds, strict=True))
    print(f"The next {len(later)}, none seen before, on {len({d for _, d in later})} days:")
    print(f"  {other / ours:.1f} times as fast, or {len(later) / ours:,.0f} a second")


def misspelt(name: str, chance: random.Random) -> str:
    """With one or two letters dropped, added, replaced or swapped."""
    for _ in range(chance.choice((1, 2))):
        at = chance.choice([i for i, letter in enumerate(name) if letter.isalpha()])
        letter, rest = chance.choice(string.ascii_lowercase), name[at + 1 :]
        edits = (rest, letter + name[at:], letter + rest, rest[:1] + name[at] + rest[1:])
        name = name[:at] + chance.choice(edits)
    return name


def compare_suggestions(rulebook: Rulebook, theirs: sqlite3.Connection) -> None:
    pool, chance = rulebook.pools[Game.MAGIC], random.Random(1)
    lines = {(line, d["format"]) for d in may_lists() for line in d["decklist"].split("\n")}
    played = sorted({(line.partition(" ")[2], key) for line, key in lines if line})
    typos: list[tuple[str, str, str]] = []
    while len(typos) < TYPOS:
        name, key = chance.choice(played)
        # A slip that still names a card needs no suggestion.
        if not pool.knows(typo := misspelt(name, chance)):
            typos.append((typo, pool.match(name)[0].name, key))

    def first_suggestion(typo: str, key: str) -> tuple[str, ...]:
        return suggest(pool, typo, rulebook.on(FORMATS[key], pool.data.as_of).is_playable)[:1]

    # Each typo is looked up once, so no answer comes from a cache.
    hits: list[bool] = []
    ours = seconds(lambda: hits.extend(first_suggestion(t, k) == (n,) for t, n, k in typos)) / TYPOS
    sample = typos[:TYPOS_FOR_DOUBLETAP]
    other = seconds(lambda: [names.lookup(theirs, typo) for typo, _, _ in sample]) / len(sample)
    print(f"{TYPOS} typos: the right card comes first for {sum(hits) / TYPOS:.1%}")
    print(f"  {ours * 1e3:.1f} ms a look-up, doubletap {other * 1e3:.1f}: {other / ours:.1f} times")


def main() -> None:
    rulebook = full_rulebook()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(db.connect(Path(folder) / "db")) as theirs,
    ):
        scryfall.load_cards(theirs, ENGLISH_POOL)
        # As in `serve`. Otherwise a scan of all that is loaded falls to one side, by chance.
        gc.freeze()
        compare_validation(rulebook, theirs)
        compare_suggestions(rulebook, theirs)


if __name__ == "__main__":
    main()
