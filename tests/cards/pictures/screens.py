"""Lays out texts as the models would find them, and reads them with a few made-up cards."""

from cards.pictures.listing import read_pages
from cards.pictures.model import Box, Page, Text
from tests.cards.legality.world import card, companion, legend, rulebook, rules_for

BOOK = rulebook(
    [
        card("Island", "Basic Land — Island"),
        card("Lightning Bolt", translations={"de": ("Blitzschlag",), "ja": ("稲妻",)}),
        card("Lightning Helix"),
        card("Counterspell"),
        card("Explore"),
        card("Ketria Triome", "Land"),
        card("Squee, Goblin Nabob"),
        card("Flash"),
        card("Flash of Insight"),
        card("Fear"),
        card("Fear of Missing Out"),
        card("Embereth Shieldbreaker"),
        card("Said // Done", layout="split", back=("Instant", "{U}")),
        card("Questing Druid // Seek the Beast", layout="adventure", back=("Instant", "{R}")),
        legend("Klothys, God of Destiny"),
        companion("Yorion, Sky Nomad", "{3}{W}{W}"),
    ]
)
RULES = rules_for("modern", book=BOOK)


def at(words, x, y, height=14, confidence=0.95, **more):
    width = len(words) * height * 0.42
    box = Box(x / 2000, y / 1000, (x + width) / 2000, (y + height) / 1000)
    return Text(words, x, y, width, height, confidence=confidence, box=box, **more)


def column(*rows, x=50, y=100, step=24, **more):
    return [at(row, x, y + step * index, **more) for index, row in enumerate(rows) if row]


def read(*texts, expected=(), rules=RULES, **page):
    return read_pages([Page([*texts], **page)], rules, [*map(rules.pool.get, expected)])


def lines(*texts, **options):
    return [
        f"{line.zone} {line.quantity} {line.name}{'' if line.sure else '?'}"
        for line in read(*texts, **options).lines
    ]
