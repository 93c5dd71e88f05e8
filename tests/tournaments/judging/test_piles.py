import pytest

from cards.legality.pool.card import CardData
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from tests.tournaments.conftest import CARDS, DAY, card
from tournaments.judging.piles import Order, sort_into_piles
from tournaments.judging.tally import Copies

MORE = [
    card("Azure Knight", "{W}{W}", "Creature", 2, identity=("W", "U")),
    card("Gold Charm", "{R/G}", "Instant", 1),
]
POOL = CardPool(pack(CARDS + MORE), CardData("scryfall", DAY))
NAMES = ["Mountain", "Iron Idol", "Typo", "River Sage", "Gold Charm", "Ember Bolt", "Azure Knight"]


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (Order.TYPE, "creature:AR instant:EG artifact:I land:M unknown:T"),
        (Order.COLOUR, "W:A U:R R:E multicoloured:G colourless:I land:M unknown:T"),
        (Order.MANA_VALUE, "1:EG 2:AR 10:I land:M unknown:T"),
        (Order.NAME, ":AEGIMRT"),
        (Order.SUBMITTED, ":MITRGEA"),
    ],
)
def test_every_card_lands_in_one_pile_and_keeps_its_row(order, expected):
    [piles] = sort_into_piles([Copies("main", name, 1) for name in NAMES], POOL, order).values()
    initials = [f"{p.key}:{''.join(NAMES[row.position][0] for row in p.rows)}" for p in piles]
    assert " ".join(initials) == expected
