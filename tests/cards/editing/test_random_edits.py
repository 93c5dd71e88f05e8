"""Random changes give exactly the cards intended, and leave every other line as it was."""

import re
from collections import Counter
from datetime import date
from random import Random

import pytest

from cards.analysis.editor_layout import zones_of
from cards.decklists.decoding import to_text
from cards.decklists.lines.text_lines import read_line
from cards.decklists.writers import HEADINGS
from cards.editing.changes import Convert, Count, Move, Swap, apply_changes
from cards.editing.line_edits import EditableList
from cards.editing.plain_text import split_lines
from cards.legality.formats import FORMATS
from cards.legality.validation import validate
from tests.cards.legality.world import rules_for
from tests.shared import full_rulebook, shared_path, shared_records

DAY = date(2026, 5, 8)
REAL_NAMES = [
    "Forest",
    "Fire // Ice",
    "Lim-Dûl's Vault",
    "Krenko, Mob Boss",
    "Borrowing 100,000 Arrows",
]
OWN_LISTS = [
    ("historic", ""),
    ("historic", "// Friday\n3 shock (TST) 3\n2 Zzyzx Quorum\n# lands\n57 Island\n\n1 Plains\n"),
    ("historic", "Deck\r\n4x Shock # best\r\n-1 Jolt\r\nSB: 2 Plains\r\nMaybeboard\r\n1 Wastes"),
    ("historic", "Companion\n1 Shock\n\nDeck\n60 Island\n\nSideboard\n2 Shock\n"),
    ("historic", "Name,Count,Board\nShock,4,main\nIsland,56,main\nPlains,2,sideboard\n"),
    ("historic", "Deck (60)\nInstants (4)\n4 Shock\n56 Lands\n56 Island\nSideboard: 2\n2 Plains"),
    ("limited", "Shock\nShock\nIsland x17\n\n2 Plains"),
    ("commander", "98 Plains\n1 Shock\n\n1 Ann\n"),
]


def cards_in(deck):
    """The cards as the validator reads them, which shares no counting with the editor."""
    report = validate(deck.source, deck.rules)
    return Counter({(each.zone, each.name): each.quantity for each in report.cards}), report.cards


def random_change(chance, cards, zones, names):
    """Returns a change, and what it does to each count."""
    new, to, count = chance.choice(names), chance.choice(zones), chance.randint(1, 3)
    kind = chance.choice(["new", "more", "fewer", "move", "swap"]) if cards else "new"
    if kind == "new":
        return Count(new, to, count), [((to, new), count)]
    zone, name = held = chance.choice(sorted(cards))
    some = min(count, cards[held])
    if kind == "move":
        return Move(name, zone, to, some), [(held, -some), ((to, name), some)]
    if kind == "swap":
        return Swap(name, zone, new), [(held, -cards[held]), ((zone, new), cards[held])]
    step = count if kind == "more" else -some
    return Count(name, zone, step), [(held, step)]


def other_lines(deck, cards, touched):
    own = {line for each in cards if each.name in touched for line in each.lines}
    lines = [line for at, line in enumerate(split_lines(deck.text), 1) if at not in own]
    lines = [line for line in lines if line.strip() and line not in HEADINGS.values()]
    return [re.sub(r"\d+", "", line) if states_total(line) else line for line in lines]


def states_total(line):
    return getattr(read_line(line, lambda _name: False), "total", None) is not None


def edit_at_random(text, rules, names, chance, times):
    """Returns how many changes were made, needed a conversion, and were refused for good."""
    deck, no_pool = EditableList.of(text, rules), EditableList.of("", rules)
    outcomes = Counter()
    for _ in range(times):
        wanted, before = cards_in(deck)
        change, steps = random_change(chance, wanted, zones_of(rules.format), names)
        edited = apply_changes(deck, no_pool, [change])
        if edited.refused:
            assert edited.deck.text == deck.text
            outcomes["converted" if edited.conversion else "refused"] += 1
            if not edited.conversion:
                continue
            deck = Convert().apply(deck)
            converted, before = cards_in(deck)
            assert converted == wanted
            edited = apply_changes(deck, no_pool, [change])
        for place, step in steps:
            wanted[place] += step
        found, after = cards_in(edited.deck)
        assert found == wanted, (change, deck.text)
        touched = {name for (_zone, name), _step in steps}
        assert other_lines(edited.deck, after, touched) == other_lines(deck, before, touched)
        assert len(edited.deck.source.miscounts) <= len(deck.source.miscounts), edited.deck.text
        deck = edited.deck
        outcomes["made"] += 1
    return outcomes


@pytest.mark.parametrize(("key", "text"), OWN_LISTS)
def test_our_own_lists(key, text):
    names, chance = ["Shock", "Island", "Plains", "Ann", "Ragavan, Nimble Pilferer"], Random(28)
    runs = [edit_at_random(text, rules_for(key), names, chance, 15) for _ in range(10)]
    assert sum(runs, Counter())["made"] >= 140


def test_the_sample_files():
    outcomes, chance = Counter(), Random(28)
    for path in sorted(shared_path("samples").iterdir()):
        for key in ("legacy", "commander") if path.suffix != ".tsv" else ():
            rules = full_rulebook().on(FORMATS[key], DAY)
            outcomes += edit_at_random(to_text(path.read_bytes()), rules, REAL_NAMES, chance, 12)
    print(outcomes)
    assert outcomes["refused"] <= outcomes["made"] // 100


@pytest.mark.parametrize("file", ["legal-may-2026", "commander-precons"])
def test_real_lists(file):
    outcomes, chance = Counter(), Random(28)
    for record in chance.sample(shared_records(f"data/decks/{file}.jsonl.gz"), 60):
        rules = full_rulebook().on(FORMATS[record["format"]], DAY)
        outcomes += edit_at_random(record["decklist"], rules, REAL_NAMES, chance, 10)
    print(outcomes)
    assert outcomes["refused"] + outcomes["converted"] <= outcomes["made"] // 100
