"""The caches' shared budget, and the packed pool's table of names."""

import gc
import random
from datetime import date, timedelta

import pytest

from cards.legality import memo
from cards.legality.formats import FORMATS
from cards.legality.history.bans import built_in_history
from cards.legality.pool.card import Card, CardData, Face, Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import KeyTable, pack, unpack
from cards.legality.rulebook import Rulebook

DAY = date(2026, 5, 1)
NAMES = [f"Budgeted {number}" for number in range(2000)]


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(memo, "BUDGET_BYTES", 200_000)
    cards = (Card(name, (Face(name),), legalities={"modern": "legal"}) for name in NAMES)
    return CardPool(pack(cards), CardData("scryfall", DAY, frozenset({"modern"})))


def test_many_formats_and_days_keep_only_a_budget_of_cards(pool):
    rulebook = Rulebook({Game.MAGIC: pool}, built_in_history())
    for number, name in enumerate(NAMES):
        deck_format = FORMATS["modern" if number % 2 else "legacy"]
        rules = rulebook.on(deck_format, DAY - timedelta(number // 500))
        assert rules.copies_allowed[pool.get(name)] == 4 or deck_format.key == "legacy"
    kept = [each for each in gc.get_objects() if type(each) is Card and "Budgeted" in each.name]
    assert len(kept) < 200


def test_a_card_in_use_stays_the_same_object_when_the_caches_are_emptied(pool):
    card = pool.get(NAMES[0])
    memo.forget()
    assert not pool.by_name
    assert pool.get(NAMES[0].upper()) is card


@pytest.mark.parametrize("size", [1, 3, 4, 1000])
def test_a_pool_is_the_same_however_it_was_cut_into_parts(size):
    whole = pack(Card(name, (Face(name),)) for name in NAMES[:50])
    parts = (whole[at : at + size] for at in range(0, len(whole), size))
    pool = CardPool(unpack(parts), CardData("scryfall", DAY))
    assert [card.name for card in pool] == NAMES[:50]


def test_a_table_of_keys_answers_as_a_dictionary_does():
    draw = random.Random(1)
    words = ["".join(draw.choices("abÿ\n稲😀", k=draw.randint(0, 5))) for _ in range(1500)]
    numbers = {word: draw.randint(-9, 10**6) for word in words[:700]}
    table = KeyTable.of(numbers)
    for word in [*words, "\udcff", "a\udcffb"]:
        assert table.get(word) == numbers.get(word)
        assert table.has_start(word) == any(key.startswith(word) for key in numbers)
    for word in words[::20]:
        assert list(table.starting(word)) == sorted(k for k in numbers if k.startswith(word))
    assert KeyTable.of({}).get("a") is None
