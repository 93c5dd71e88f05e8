import pytest

from cards.legality.pool.card import Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.sources import starter


@pytest.fixture(scope="module")
def pool():
    source = starter.starter_cards(Game.MAGIC)
    return CardPool(pack(source.cards), source.data)


@pytest.mark.parametrize(("game", "size"), [(Game.MAGIC, 800), (Game.DUEL_MASTERS, 100)])
def test_each_game_has_enough_cards_and_none_twice(game, size):
    names = [card.name for card in starter.starter_cards(game).cards]
    assert len(names) == len(set(names)) >= size


def test_every_translated_name_leads_to_its_card(pool):
    for english, *translations in starter._rows("magic-names.txt"):
        assert {pool.get(name).name for name in translations if name != "-"} == {english}


def test_legality_is_spelt_out_from_pools_bans_and_restrictions(pool):
    assert pool.get("Brainstorm").legalities == {
        **dict.fromkeys(["legacy", "commander", "duel", "pauper"], "legal"),
        "premodern": "banned",
        "vintage": "restricted",
    }


@pytest.mark.parametrize(
    ("name", "cost", "value", "identity"),
    [
        ("Fire // Ice", "{1}{R}", 4, "UR"),
        ("Bonecrusher Giant", "{2}{R}", 3, "R"),
        ("Jegantha, the Wellspring", "{4}{R/G}", 5, "WUBRG"),
        ("Walking Ballista", "{X}{X}", 0, ""),
        ("Emrakul, the Aeons Torn", "{15}", 15, ""),
    ],
)
def test_mana_value_and_identity_follow_from_the_cost(pool, name, cost, value, identity):
    card = pool.get(name)
    assert (card.faces[0].mana_cost, card.mana_value) == (cost, value)
    assert card.identity == tuple(identity)


def test_construction_text_names_its_card(pool):
    text = pool.get("Nazgûl").faces[0].text
    assert text == "A deck can have up to nine cards named Nazgûl."
