"""Damages real decklists, card files, rulings and books at random, and feeds them to the readers.

python -m benchmarks.parser_fuzz [ROUNDS] [SEED] [READER…]

Each input must be read and then be usable, or be refused with the reader's own error. One that
crashes or hangs is saved, and fails the run.
"""

import gzip
import io
import json
import os
import random
import re
import signal
import sys
import tempfile
import textwrap
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path

import django
from pypdf import PdfWriter

from cards.decklists.decoding import to_text
from cards.decklists.model import UnreadableListError
from cards.decklists.points import read_points
from cards.legality.formats import FORMATS
from cards.legality.pool.card import Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.legality.report import Report
from cards.legality.rulebook import Rulebook
from cards.legality.validation import read, validate
from cards.sources.files import CardFile, read_files
from cards.sources.model import CardFileError
from cards.sources.scryfall.rulings import read_rulings
from rules.comprehensive.parsing import RulesError, decode, parse
from rules.comprehensive.tracing import fingerprints
from rules.policy.reading import is_document, read_document
from rules.search.passage_index import PassageIndex
from tests.harness.real_data import full_rulebook
from tests.harness.server import RULES, SHARED
from tournaments.judging.matching import Entrant, match
from tournaments.judging.pasting.model import Kind, PasteError
from tournaments.judging.pasting.reading import read_paste

CPU_SECONDS_FOR_AN_INPUT = 5
# A whole document takes so much longer to read that it gets fewer rounds.
SLOWER = {"pdfs": 20, "documents": 20}
DAY = date(2026, 5, 8)
POINTS_LISTS = [
    b"7 Black Lotus\nSol Ring - 4 points\n",
    b"3 points\nMox Jet, Mox Ruby\nChannel (1)",
]
TOKEN = re.compile(rb'"[^"\n]*"|\w+')
ODD_TOKENS = [
    b" ",
    *b'null true [] {} [[]] [null] "" "//" "\\u0000" "\\ud800" "{X}" "9999-12-31"'.split(b" "),
    *b"0 -1 1e999 0.5 99999999999999999999 x ( [ < & \0 \xff \r \n \t".split(b" "),
    *"² ٣ İ ß \u2028 \u200b \ufeff 🂡 Commander Companion Sideboard SB: Glossary".encode().split(),
]


def damaged(data: bytes, others: Sequence[bytes], chance: random.Random) -> bytes:
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        start = chance.randrange(len(data) + 1)
        token = TOKEN.search(data, start)
        start, end = token.span() if token and chance.random() < 0.8 else (start, start + 1)
        other = chance.choice(others)
        at = chance.randrange(len(other))
        borrowed = TOKEN.search(other, at)
        patches = [
            b"",
            chance.randbytes(1),
            chance.choice(ODD_TOKENS),
            borrowed[0] if borrowed else b"",
            other[at : at + chance.randrange(200)],
            # Long runs show up patterns that backtrack.
            chance.choice([data[start : end + 1], *ODD_TOKENS])[:40] * chance.choice([2, 60, 3000]),
        ]
        data = data[:start] + chance.choices(patches, [2, 1, 4, 6, 1, 1])[0] + data[end:]
    return data


def use_decklist(rulebook: Rulebook, data: bytes) -> None:
    text = to_text(data)
    rules = rulebook.on(random.Random(data).choice(list(FORMATS.values())), DAY)
    report = validate(read(text, rules), rules)
    # The wording has models behind it, so it can be imported only once Django is set up.
    report_json = import_module("cards.wording").report_json
    json.dumps(report_json(Report.from_stored(report.to_stored())), ensure_ascii=False).encode()


def use_cards(file: Path, data: bytes) -> None:
    file.write_bytes(data)
    for game in read_files([CardFile(file)], DAY):
        pool = CardPool(pack(game.cards), game.data)
        for card in game.cards:
            pool.get(card.name)


def use_rules(data: bytes) -> None:
    rulebook = parse(decode(data))
    fingerprints(rulebook)
    PassageIndex(rulebook, [], [])
    for rule in rulebook.rules.values():
        rulebook.heading(rule)


def use_rulings(file: Path, data: bytes) -> None:
    file.write_bytes(data)
    for ruling in read_rulings(CardFile(file)):
        ruling.comment.encode()


def use_document(data: bytes) -> None:
    is_document(data)
    document = read_document(data)
    repr(document).encode()
    PassageIndex(None, [document], [])


def use_paste(data: bytes) -> None:
    for kind in Kind:
        named = [each for _number, each in read_paste(to_text(data), kind, 2).seats]
        match(named, [Entrant(n, each.name) for n, each in enumerate(named)])


def use_points(pool: CardPool, data: bytes) -> None:
    read_points(to_text(data)[:100_000], pool.knows)


def pasted_reports() -> list[bytes]:
    """The examples of the fact sheet."""
    sheet = (SHARED / "facts/event-software.md").read_text()
    return [textwrap.dedent(each).encode() for each in re.findall(r"(?m)(?:^    .*\n+)+", sheet)]


def rulings_files() -> list[bytes]:
    folder = SHARED / "data/rulings"
    lines = gzip.decompress(next(folder.glob("*.gz")).read_bytes()).splitlines()[:3]
    answers = [path.read_bytes() for path in sorted(folder.glob("*.json"))]
    return [b"\n".join(lines), b"[%b]" % b",\n".join(lines), *answers]


def pdf_files() -> list[bytes]:
    """The shortest document, also with its pages unpacked, so that damage reaches their text."""
    path = SHARED / "data/policy/JAR-2020-09-25.pdf"
    writer, unpacked = PdfWriter(clone_from=path), io.BytesIO()
    for page in writer.pages:
        page.replace_contents(page.get_contents())
    writer.write(unpacked)
    return [path.read_bytes(), unpacked.getvalue()]


def card_files() -> list[bytes]:
    paths = sorted((SHARED / "data/scryfall-samples").glob("*.gz"))
    lines = [line for path in paths for line in gzip.decompress(path.read_bytes()).splitlines()]
    pairs = [lines[start : start + 2] for start in range(0, len(lines), 2)]
    cards = json.loads((SHARED / "data/duel-masters/DuelMastersCards.json").read_bytes())["cards"]
    return [
        *(b"\n".join(pair) for pair in pairs),
        *(b"[%b]" % b",\n".join(pair) for pair in pairs),
        *(json.dumps({"cards": [card]}).encode() for card in cards),
    ]


def rules_files() -> list[bytes]:
    """The start of the rules and of their glossary, as a whole edition takes a second to index."""
    text = decode(RULES.read_bytes())
    rules, glossary = text.rindex("\n1. Game Concepts"), text.rindex("\nGlossary")
    return [(text[:300] + text[rules : rules + 4000] + text[glossary : glossary + 1500]).encode()]


def hang(*_: object) -> None:
    raise RuntimeError(f"No answer after {CPU_SECONDS_FOR_AN_INPUT} seconds.")


def fuzz(
    name: str, use: Callable[[bytes], None], seeds: Sequence[bytes], rounds: int, seed: int
) -> int:
    chance, outcomes, slowest = random.Random(seed), Counter[str](), 0.0
    for _ in range(rounds):
        data = damaged(chance.choice(seeds), seeds, chance)
        started = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_FOR_AN_INPUT)
        try:
            use(data)
            outcomes["read"] += 1
        except (UnreadableListError, CardFileError, RulesError, PasteError):
            outcomes["refused"] += 1
        except Exception:
            outcomes["FAILED"] += 1
            with tempfile.NamedTemporaryFile(prefix=f"fuzzed-{name}-", delete=False) as saved:
                saved.write(data)
            print(f"{traceback.format_exc(-3)}The input is in {saved.name}")
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.process_time() - started)
    print(f"{name}: {dict(outcomes)}; the slowest took {slowest:.2f} s")
    return outcomes["FAILED"]


def main(only: Sequence[str], rounds: int = 10_000, seed: int = 0) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
    django.setup()
    signal.signal(signal.SIGPROF, hang)
    rulebook = full_rulebook()
    texts = [(SHARED / "data/policy/IPG-2024-09-23.extracted.txt").read_bytes()]
    lists = [path.read_bytes() for path in sorted((SHARED / "samples").glob("[a-z]*"))]
    with tempfile.TemporaryDirectory() as folder:
        targets: list[tuple[str, Callable[[bytes], None], list[bytes]]] = [
            ("decklists", partial(use_decklist, rulebook), lists),
            ("cards", partial(use_cards, Path(folder, "cards.json")), card_files()),
            ("rules", use_rules, rules_files()),
            ("rulings", partial(use_rulings, Path(folder, "rulings.json")), rulings_files()),
            ("pastes", use_paste, pasted_reports()),
            ("points", partial(use_points, rulebook.pools[Game.MAGIC]), POINTS_LISTS),
            ("pdfs", use_document, pdf_files()),
            ("documents", use_document, texts),
        ]
        return sum(
            fuzz(name, use, seeds, rounds // SLOWER.get(name, 1), seed)
            for name, use, seeds in targets
            if name in only or not only
        )


if __name__ == "__main__":
    numbers, readers = sys.argv[1:3], sys.argv[3:]
    sys.exit(bool(main(readers, *map(int, numbers))))
