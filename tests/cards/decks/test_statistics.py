from msgspec.structs import replace

from cards.analysis.grouping import Row
from cards.analysis.statistics import colour_counts, mana_curve
from cards.decklists.model import Zone
from cards.legality.pool.card import Game
from cards.legality.report import DeckCard
from tests.cards.decks.cast import BOLT, COLOSSUS, KNIGHT, MOUNTAIN, card


def row(known, quantity, zone=Zone.MAIN):
    return Row(DeckCard(zone, known.name if known else "Typo", quantity), known)


ROWS = [
    row(BOLT, 4),
    row(KNIGHT, 1, Zone.COMMANDER),
    row(COLOSSUS, 2),
    row(MOUNTAIN, 20),
    row(None, 3),
    row(BOLT, 9, Zone.SIDEBOARD),
]


def test_the_curve_leaves_out_lands_the_sideboard_and_unknown_cards():
    assert mana_curve(ROWS) == [0, 4, 1, 0, 0, 0, 0, 2]


def test_a_card_counts_for_each_colour_of_its_cost():
    assert colour_counts(ROWS, Game.MAGIC) == {"W": 1, "R": 5, "C": 2}


def test_the_identity_counts_only_for_a_card_without_a_cost():
    rows = [
        row(card("Vision", "", 0, "Sorcery", "U"), 1),
        row(card("Gem", "{2}", 2, "Artifact", "G"), 2),
    ]
    assert colour_counts(rows, Game.MAGIC) == {"U": 1, "C": 2}


def test_duel_masters_cards_count_by_civilization():
    both = replace(COLOSSUS, game=Game.DUEL_MASTERS, identity=("Fire", "Water"))
    assert colour_counts([row(both, 4)], Game.DUEL_MASTERS) == {"Water": 4, "Fire": 4}
