"""The index of the real card file, against plain predicates. It is built once, in memory."""

from functools import cache

import numpy as np
import pytest

from cards.importing.rows import folded_names
from cards.legality.formats import FORMATS
from cards.legality.leaders import is_background, may_lead, may_pair
from cards.legality.pool.card import Game
from cards.legality.pool.traits import traits
from cards.search.index.card_index import CardIndex
from cards.search.index.matching import run
from cards.search.query import read_with_names
from tests.cards.search.predicates import TERMS, deck_cards, expected, magic, text
from tests.shared import real_games


@pytest.fixture
def cards():
    return real_index()[0]


@cache
def real_index():
    cards = deck_cards(card for game in real_games() for card in game.cards)
    return cards, CardIndex(((card, folded_names(card)) for card in cards), set(Game))


def names(typed):
    cards, index = real_index()
    found = run(read_with_names(typed, index.names), index, np.ones(len(cards), bool), None)
    return [cards[at].name for at in found]


@pytest.mark.parametrize("term", TERMS)
def test_each_keyword_finds_what_its_plain_predicate_does(cards, term):
    wanted = expected(cards, TERMS[term])
    assert (set(names(term)) ^ set(wanted), len(names(term))) == (set(), len(wanted))


def test_commanders_companions_and_partners_are_those_that_the_validator_accepts(cards):
    leaders = [
        c for c in cards if magic(c) and (may_lead(c, FORMATS["commander"]) or is_background(c))
    ]
    assert set(names("is:commander")) == {c.name for c in leaders if not traits(c).extra}
    assert set(names("is:companion")) >= {c.name for c in cards if "companion —" in text(c)}
    pairing = ("partner", "background", "doctor", "friends forever")
    some = [c for c in leaders if any(w in text(c) + c.faces[0].type_line.lower() for w in pairing)]
    paired = {c.name for c in some if any(may_pair(c, o) for o in some if o is not c)}
    assert paired - set(names("is:partner")) == set()


def test_every_name_that_looks_like_syntax_finds_its_card(cards):
    for card in cards:
        for name in (card.name, *(n for each in card.translations.values() for n in each)):
            if any(sign in name for sign in ':()"=<>') or " or " in name or name[0] in "-!":
                assert card.name in names(name)[:3], name
