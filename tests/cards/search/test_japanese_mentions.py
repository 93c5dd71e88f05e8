"""A card's Japanese name is found in a sentence without spaces."""

from datetime import date

import pytest

from cards.legality.pool.card import CardData
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.search.mentions import Vocabulary, find_mentions
from tests.cards.legality.world import card


@pytest.mark.parametrize(
    ("text", "names"), [("タルモゴイフのタフネス", ["Tarmogoyf"]), ("タルモゴイフィアとは", [])]
)
def test_a_name_counts_where_the_script_changes(text, names):
    cards = [card("Tarmogoyf", translations={"ja": ("タルモゴイフ",)})]
    pool = CardPool(pack(cards), CardData("scryfall", date(2026, 1, 1)))
    vocabulary = Vocabulary("ja", lambda word: len(word) == 1, lambda text: False, False)
    assert [each.card.name for each in find_mentions(text, [pool], vocabulary)] == names
