from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from cards.analysis.draws.library import Library, chance_of_at_least
from cards.analysis.draws.mana import colour_sources, land_count
from cards.analysis.grouping import Row
from cards.decklists.model import Zone
from cards.legality.formats import FORMATS
from cards.legality.report import DeckCard
from cards.templatetags.outlook import percent
from tests.cards.legality.world import card

ISLAND = card("Island", "Basic Land — Island")
BOLT = card("Bolt", cost="{R}")


def row(known, copies, zone=Zone.MAIN):
    return Row(DeckCard(zone, known.name, copies), known)


def drawn_one_by_one(wanted, copies, size, seen):
    """This follows each draw in turn, and so shares no formula with the product."""
    chances = {0: Fraction(1)}
    for left in range(size, size - seen, -1):
        after = Counter()
        for hits, chance in chances.items():
            after[hits + 1] += chance * Fraction(copies - hits, left)
            after[hits] += chance * (1 - Fraction(copies - hits, left))
        chances = after
    return sum(chance for hits, chance in chances.items() if hits >= wanted)


def test_chances_agree_with_counting_every_hand():
    for size in range(1, 9):
        for seen in range(size + 1):
            hands = list(combinations(range(size), seen))
            for copies in range(size + 1):
                for wanted in range(5):
                    good = sum(sum(at < copies for at in hand) >= wanted for hand in hands)
                    expected = Fraction(good, len(hands))
                    assert chance_of_at_least(wanted, copies, size, seen) == expected


@pytest.mark.parametrize(
    ("key", "size", "seen"),
    [
        ("modern", 60, [9, 10]),
        ("commander", 99, [10]),
        ("duel", 99, [9, 10]),
        ("duel-masters", 40, [7, 8]),
    ],
)
def test_chances_by_turn_three_agree_with_following_each_draw(key, size, seen):
    library = Library([row(ISLAND, size), row(BOLT, 15, Zone.SIDEBOARD)], FORMATS[key])
    for wanted, copies in [(1, 1), (1, 4), (2, 4), (3, 24), (5, 4), (3, 37)]:
        expected = [drawn_one_by_one(wanted, copies, size, each) for each in seen]
        assert library.chances(wanted, copies, 3) == expected


def test_rounding_never_promises_or_denies():
    chances = [0, Fraction(1, 10**6), chance_of_at_least(1, 4, 60, 7), 1 - Fraction(1, 10**6), 1]
    assert list(map(percent, chances)) == ["0%", "<0.1%", "39.9%", ">99.9%", "100%"]


def test_a_hand_is_drawn_from_the_main_deck_without_replacement():
    rows = [row(BOLT, 4), row(ISLAND, 2), row(card("Ann"), 1, Zone.COMMANDER)]
    hand = Library(rows, FORMATS["commander"]).deal("a")
    assert Counter(each.held.name for each in hand.cards) == {"Bolt": 4, "Island": 2}
    assert hand.next_draws == []


@pytest.mark.parametrize(
    ("key", "mulligans", "expected"),
    [
        ("modern", 2, (7, 2, True)),
        ("modern", 99, (7, 7, False)),
        ("commander", 1, (7, 0, True)),
        ("duel", 1, (7, 1, True)),
        ("duel-masters", 1, (5, 0, False)),
    ],
)
def test_mulligans_follow_the_format(key, mulligans, expected):
    hand = Library([row(ISLAND, 60)], FORMATS[key]).deal("a", mulligans)
    assert (len(hand.cards), hand.to_bottom, hand.may_mulligan) == expected


def test_sources_are_what_the_lands_make_or_can_fetch():
    fetch = "{T}: Search your library for {} card, put it onto the battlefield."
    lands = [
        ISLAND,
        card("Vents", "Land — Island Mountain"),
        card("Delta", "Land", text=fetch.replace("{}", "an Island or Swamp")),
        card("Wilds", "Land", text=fetch.replace("{}", "a basic land")),
        card("City", "Land", text="{T}: Add one mana of any color."),
        card("Cave", "Land", text="{T}: Add {R}. Spend this mana only to cast Elves."),
        card("Trick // Shore", cost="{R/G}", back=("Land — Island", ""), layout="modal_dfc"),
        card("Map // Isle", "Artifact", back=("Land — Island", ""), layout="transform"),
    ]
    spells = [BOLT, card("Deny", cost="{U}{U}"), card("Elf", "Creature", "{U}", "{T}: Add {R}.")]
    rows = [row(each, 4) for each in lands + spells]
    library = Library(rows, FORMATS["modern"])
    blue, red = colour_sources(library, rows)
    assert land_count(library) == 28
    assert (blue.lands, blue.others, blue.hardest.name) == (24, 0, "Deny")
    assert (red.lands, red.others, red.chances[0]) == (12, 4, drawn_one_by_one(1, 12, 44, 7))
