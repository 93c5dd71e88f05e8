from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.decklists.lines.cells import escape_cell
from cards.decklists.model import Zone
from cards.decklists.writers import WRITERS, ListedCard
from cards.legality.pool.names import fold
from tests.cards.decklists.lists import CARD_NAMES, cards, read

DECK = [
    ListedCard(Zone.MAIN, 4, "Fire // Ice", "split"),
    ListedCard(Zone.MAIN, 3, "Dusk // Dawn", "split", aftermath=True),
    ListedCard(Zone.MAIN, 2, "Delver of Secrets // Insectile Aberration", "transform"),
    ListedCard(Zone.SIDEBOARD, 1, "Brazen Borrower // Petty Theft", "adventure"),
    ListedCard(Zone.COMPANION, 1, "Yorion, Sky Nomad"),
]
# The zones that an app keeps in its sideboard.
LACKS = {
    "mtgo": {Zone.COMMANDER, Zone.COMPANION},
    "cockatrice": {Zone.COMMANDER, Zone.COMPANION},
    "dek": {Zone.COMPANION},
    "forge": {Zone.COMPANION},
}


def test_arena_gets_front_faces_three_slashes_and_the_companion_twice():
    assert WRITERS["arena"].write(DECK, "Tempo") == (
        "About\nName Tempo\n\nCompanion\n1 Yorion, Sky Nomad\n\n"
        "Deck\n4 Fire // Ice\n3 Dusk /// Dawn\n2 Delver of Secrets\n\n"
        "Sideboard\n1 Brazen Borrower\n1 Yorion, Sky Nomad\n"
    )


def test_magic_online_gets_one_slash_and_no_headings():
    assert WRITERS["mtgo"].write(DECK, "Tempo") == (
        "4 Fire/Ice\n3 Dusk/Dawn\n2 Delver of Secrets\n\n1 Brazen Borrower\n1 Yorion, Sky Nomad\n"
    )


def test_cockatrice_gets_both_names_of_an_adventurer():
    assert 'name="Brazen Borrower // Petty Theft"' in WRITERS["cockatrice"].write(DECK, "")


@pytest.mark.parametrize("text", ["=1+1", "+2 Mace", "-1", "@SUM(A1)", " =1", "\t1", "＝1"])
def test_a_formula_is_escaped(text):
    assert escape_cell(text) == f"'{text}"


def test_a_name_like_a_formula_stays_text_and_reads_back():
    text = WRITERS["csv"].write([ListedCard(Zone.MAIN, 4, "+2 Mace")], "")
    assert text == "Quantity,Name,Board\r\n4,'+2 Mace,main\r\n"
    assert cards(text) == ["4 +2 Mace (main)"]


names = st.sampled_from(sorted({*CARD_NAMES, "Unknown, the Card"} - {"Commander", "Terre"}))


@st.composite
def decks(draw):
    deck = []
    for zone in Zone:
        single = zone in (Zone.COMMANDER, Zone.COMPANION)
        counts = st.just(1) if single else st.integers(1, 120)
        size = {"min_size": int(zone is Zone.MAIN), "max_size": 2 if single else 6}
        listed = draw(st.dictionaries(names, counts, **size))
        deck += [ListedCard(zone, count, name, "split") for name, count in listed.items()]
    return deck


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(decks(), st.text(max_size=20) | st.sampled_from(["Sideboard", "4 Opt\n4 Opt", "a,Name,Qty"]))
def test_what_each_writer_writes_reads_back_to_the_same_deck(deck, title):
    for key, writer in WRITERS.items():
        expected, found = Counter(), Counter()
        for card in deck:
            zone = Zone.SIDEBOARD if card.zone in LACKS.get(key, ()) else card.zone
            expected[zone, fold(card.name)] += card.quantity
        for entry in read(writer.write(deck, title)).entries:
            zone = entry.zone or (Zone.SIDEBOARD if entry.block else Zone.MAIN)
            found[zone, fold(entry.name)] += entry.quantity
        # The companion's repeat in the sideboard is the same card.
        found -= Counter(
            {(Zone.SIDEBOARD, name): 1 for zone, name in found if zone is Zone.COMPANION}
        )
        assert found == expected, key
