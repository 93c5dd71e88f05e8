"""Other people's files, from bytes to report, on the full card pool."""

import re
from collections import Counter, defaultdict
from datetime import date

import pytest

from cards.decklists.decoding import to_text
from cards.decklists.model import LineKind, Remark
from cards.legality.formats import FORMATS
from cards.legality.history.bans import built_in_history
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.legality.rulebook import Rulebook
from cards.legality.validation import read, validate
from tests.cards.decklists import lists
from tests.shared import real_games, shared_path, shared_records

DAY = date(2026, 5, 10)
# Copies in the main deck, sideboard, command zone and as companion, as each file lists them.
SAMPLES = {
    "apprentice.dec": (60, 15, 0, 0),
    "archidekt-full.txt": (117, 0, 1, 0),
    "arena-brawl.txt": (99, 0, 1, 0),
    "arena-companion.txt": (80, 14, 0, 1),
    "arena-names-only.txt": (60, 5, 0, 0),
    "arena-style-commander-crlf.txt": (99, 0, 1, 0),
    "article-type-headings.txt": (60, 15, 0, 0),
    "cockatrice-accents.cod": (99, 0, 1, 0),
    "cockatrice-bom.cod": (60, 0, 0, 0),
    "cockatrice-commander-in-main.cod": (101, 0, 0, 0),
    "colon-headers-partners.dec": (98, 0, 2, 0),
    "deckstats-categories.txt": (99, 0, 1, 0),
    "forge-commander.dck": (99, 6, 1, 0),
    "handtyped-no-counts.txt": (100, 0, 1, 0),
    "manabox-commander.txt": (99, 0, 1, 0),
    "manabox-export.csv": (42, 0, 0, 0),
    "moxfield-bom-sideboard.txt": (64, 3, 0, 0),
    "moxfield-commander-last.txt": (99, 0, 1, 0),
    "moxfield-export.csv": (43, 0, 0, 0),
    "moxfield-single-slash.txt": (99, 0, 0, 0),
    "moxfield-tags.txt": (99, 0, 0, 0),
    "mtgo-blank-line.txt": (60, 15, 0, 0),
    "mtgo-constructed.dek": (60, 15, 0, 0),
    "mtgo-export.csv": (13, 0, 0, 0),
    "mtgo-hand-edited.dek": (60, 0, 0, 0),
    "plain-crlf.txt": (60, 0, 0, 0),
    "plain-sideboard-header.txt": (60, 15, 0, 0),
    "portuguese-names.txt": (6, 0, 0, 0),
    "scryfall-deck.csv": (98, 0, 2, 1),
    "spreadsheet-semicolon.csv": (60, 15, 0, 0),
    "xmage.dck": (60, 15, 0, 0),
}
REMARKS = {
    "manabox-export.csv": (Remark.COLLECTION,),
    "moxfield-export.csv": (Remark.COLLECTION,),
    "mtgo-hand-edited.dek": (Remark.RECOVERED,),
}
NOT_IN_THE_POOL = {"Auton Soldier", "Fallaji Wayfarer", "Clue", "Treasure"}


@pytest.fixture(scope="module")
def rulebook():
    pools = {game.game: CardPool(pack(game.cards), game.data) for game in real_games()}
    return Rulebook(pools, built_in_history())


def sample(name):
    return to_text(shared_path(f"samples/{name}").read_bytes())


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_reads_to_its_zone_totals(rulebook, name):
    rules = rulebook.on(FORMATS["commander" if sum(SAMPLES[name]) > 98 else "legacy"], DAY)
    decklist = read(sample(name), rules)
    totals = Counter()
    for card in validate(decklist, rules).cards:
        totals[card.zone] += card.quantity
    assert (
        tuple(totals[z] for z in ("main", "sideboard", "commander", "companion")) == SAMPLES[name]
    )
    assert {e.name for e in decklist.entries if not rules.pool.get(e.name)} <= NOT_IN_THE_POOL
    assert not any(other.fault for other in decklist.other_lines)
    assert decklist.remarks == REMARKS.get(name, ())


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_reads_the_same_with_no_card_known(rulebook, name):
    known = read(sample(name), rulebook.on(FORMATS["legacy"], DAY))
    assert lists.read(sample(name), lambda _: False).entries == known.entries


def test_every_fault_reported_of_other_tools_is_absent(rulebook):
    for case in shared_records("cases/reported-faults.jsonl"):
        rules = rulebook.on(FORMATS[case["format"]], date.fromisoformat(case["date"]))
        report = validate(read(case["decklist"], rules), rules)
        cards = defaultdict(dict)
        for card in report.cards:
            cards[card.zone][card.name] = card.quantity
        found = {"verdict": report.verdict, "cards": cards}
        assert case | {key: found[key] for key in found if key in case} == case


def test_a_misspelt_first_card_is_reported_and_a_title_is_not(rulebook):
    rules = rulebook.on(FORMATS["legacy"], DAY)
    assert read("Lihgtning Boltt\n59 Mountain", rules).entries[0].name == "Lihgtning Boltt"
    assert read("Izzet Murktide\n59 Mountain", rules).entries[0].name == "Mountain"


def test_every_card_of_the_published_commander_decks_comes_out_clean():
    for deck in shared_records("data/decks/commander-precons.jsonl.gz"):
        listed, _, _ = deck["decklist"].partition("Display Commander")
        cards = re.findall(
            r"(?m)^(?:COMMANDER: )?(\d+) (?:\[\S+\] )?([^\[\n]+?)(?: \[(?!.*\[token\]).*)?$", listed
        )
        decklist = lists.read(deck["decklist"])
        assert [(str(entry.quantity), entry.name) for entry in decklist.entries] == cards
        assert decklist.entries[0].zone == "commander"
        assert {other.kind for other in decklist.other_lines} <= {
            LineKind.HEADING,
            LineKind.OUTSIDE,
        }
