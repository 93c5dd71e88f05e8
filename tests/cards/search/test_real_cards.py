"""The index of the real card file, against plain predicates. It is built once, in memory."""

import re
from datetime import date
from functools import cache

import numpy as np
import pytest

from cards.importing.rows import folded_names
from cards.legality.formats import FORMATS
from cards.legality.leaders import is_background, may_lead, may_pair
from cards.legality.pool.card import Game
from cards.legality.pool.names import fold
from cards.legality.pool.traits import traits
from cards.search.index.card_index import CardIndex
from cards.search.index.matching import run
from cards.search.language.keywords import KEYWORDS
from cards.search.language.values import ORDERS
from cards.search.query import find_cards, read_with_names
from cards.sources.files import CardFile, read_files
from tests.cards.search.predicates import (
    LEGALITY_TERMS,
    SORT_KEYS,
    TERMS,
    deck_cards,
    expected,
    magic,
    text,
)
from tests.shared import real_games, shared_path, shared_records

SAMPLES = "data/scryfall-samples"


@pytest.fixture
def cards():
    return real_index()[0]


@cache
def real_index():
    return indexed(card for game in real_games() for card in game.cards)


def indexed(all_cards):
    cards = deck_cards(all_cards)
    return cards, CardIndex(((card, folded_names(card)) for card in cards), set(Game))


def names(typed, pool=None):
    cards, index = pool or real_index()
    found = run(read_with_names(typed, index.names), index, np.ones(len(cards), bool), None)
    return [cards[at].name for at in found]


@pytest.mark.parametrize("term", TERMS)
def test_each_keyword_finds_what_its_plain_predicate_does(cards, term):
    wanted = expected(cards, TERMS[term])
    assert (set(names(term)) ^ set(wanted), len(names(term))) == (set(), len(wanted))


def test_legality_keywords_find_what_the_card_file_lists(cards, install_cards, verdict_day):
    """Formats need stored cards. Every listed ban is stored, and a tenth of the other cards."""
    some = [
        card
        for at, card in enumerate(cards)
        if at % 10 == 0 or {"banned", "restricted"} & set(card.legalities.values())
    ]
    verdict_day.today = next(g.data.as_of for g in real_games() if g.game is Game.MAGIC)
    install_cards(some, as_of=verdict_day.today)
    for term, holds in LEGALITY_TERMS.items():
        wanted = expected(some, holds)
        assert wanted, term
        assert sorted(card.name for card in find_cards(term)[:]) == wanted, term


@pytest.mark.parametrize("direction", ["asc", "desc"])
@pytest.mark.parametrize("order", ORDERS)
def test_each_order_is_a_plain_sort_with_ties_by_name_and_unknowns_last(cards, order, direction):
    key, by_name = SORT_KEYS[order], sorted(cards, key=SORT_KEYS["name"])
    known = sorted((c for c in by_name if key(c) is not None), key=key, reverse=direction == "desc")
    wanted = known + [card for card in by_name if key(card) is None]
    found = names(f"order:{order} direction:{direction}")
    assert [fold(name) for name in found] == [fold(card.name) for card in wanted]


def test_no_keyword_lacks_a_predicate():
    terms = [*TERMS, *LEGALITY_TERMS, "order:", "direction:"]
    words = [found[1].lower() for term in terms if (found := re.match(r"(\w+)[:=<>]", term))]
    assert {KEYWORDS[word].field for word in words} == {each.field for each in KEYWORDS.values()}


def test_game_changers_are_those_that_the_scryfall_samples_mark():
    """The full card file does not mark them."""
    files = sorted(shared_path(SAMPLES).iterdir())
    objects = [each for file in files for each in shared_records(f"{SAMPLES}/{file.name}")]
    [game] = read_files([CardFile(file) for file in files], date(2026, 12, 1))
    pool = indexed(game.cards)
    wanted = {each["name"] for each in objects if each.get("game_changer")}
    assert wanted
    assert set(names("is:gamechanger", pool)) == wanted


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
