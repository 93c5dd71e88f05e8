from datetime import date

import pytest

from cards.legality.pool.card import Face, Printing
from tests.cards.scryfall_objects import json_lines, printing, two_faced


@pytest.fixture
def cards_of(read):
    return lambda *objects: read(json_lines(*objects)).cards


def reversible(**fields):
    side = printing(flavor_name="Big Lizard")
    whole = printing("Ember Tyrant // Ember Tyrant", layout="reversible_card", set="sld", **fields)
    return whole | {"oracle_id": None, "cmc": None, "card_faces": [side, side]}


def test_printings_and_languages_merge_into_one_card(cards_of):
    [card] = cards_of(
        printing(set="two", released_at="2022-02-02", lang="de", printed_name="Gluttyrann"),
        printing(set="two", released_at="2022-02-02", games=["paper", "mtgo"]),
        printing(lang="de", printed_name="Aschetyrann"),
    )
    assert card.faces == (Face("Ember Tyrant", "{2}{R}", "Creature — Dragon", "Flying"),)
    assert (card.mana_value, card.identity, card.legalities) == (3, ("R",), {"modern": "legal"})
    assert card.printings == (
        Printing("one", "First Set", "expansion", "1", "rare", date(2020, 1, 10)),
        Printing("two", "First Set", "expansion", "1", "rare", date(2022, 2, 2), ("paper", "mtgo")),
    )
    assert card.translations == {"de": ("Gluttyrann", "Aschetyrann")}


@pytest.mark.parametrize("others", [[], [printing()]], ids=["alone", "before an ordinary one"])
def test_a_reversible_printing_is_the_ordinary_card(cards_of, others):
    [card] = cards_of(reversible(), *others)
    assert (card.name, card.layout, card.mana_value) == ("Ember Tyrant", "normal", 3)
    assert (len(card.faces), card.aliases) == (1, ("Big Lizard",))


def test_a_token_with_a_cards_name_stays_apart(cards_of):
    cards = cards_of(printing(), printing(oracle_id="token", layout="token", legalities={}))
    assert [(card.layout, card.legalities) for card in cards] == [
        ("normal", {"modern": "legal"}),
        ("token", {}),
    ]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("status", ["legal", "restricted"])
def test_old_school_takes_a_card_if_it_takes_any_printing(cards_of, order, status):
    objects = [printing(legalities={"oldschool": each}) for each in ("not_legal", status)]
    assert cards_of(*objects[::order])[0].legalities == {"oldschool": status}


def test_a_meld_result_is_marked(cards_of):
    parts = [{"component": "meld_result", "name": "Whole"}]
    cards = cards_of(
        printing("Half", layout="meld", all_parts=parts),
        printing("Whole", layout="meld", all_parts=parts),
        printing("Unlinked Whole", layout="meld", mana_cost="", collector_number="15b"),
        printing("Unlinked Land", layout="meld", mana_cost="", collector_number="16"),
    )
    assert [card.layout for card in cards] == ["meld", "meld_result", "meld_result", "meld"]


def test_colours_are_the_stated_ones_or_else_the_costs(cards_of):
    cards = cards_of(printing(), printing("Devoid", colors=[]), printing("Pact", colors=["U"]))
    assert [card.colours for card in cards] == [("R",), (), ("U",)]


def test_new_layouts_and_legality_keys_are_kept(read):
    game = read(json_lines(printing(layout="folded", legalities={"new": "legal", "x": "unheard"})))
    assert (game.cards[0].layout, game.cards[0].legalities) == ("folded", {"new": "legal"})
    assert game.data.formats == {"new", "x"}


def test_old_brawl_keys_take_todays_names(read):
    game = read(json_lines(printing(legalities={"brawl": "banned", "historicbrawl": "legal"})))
    assert game.cards[0].legalities == {"standardbrawl": "banned", "brawl": "legal"}
    assert game.data.formats == {"standardbrawl", "brawl"}


def test_flavour_and_digital_names_are_aliases(cards_of):
    [card] = cards_of(printing(flavor_name="Big Lizard"), printing(printed_name="Cinder Despot"))
    assert (set(card.aliases), card.translations) == ({"Big Lizard", "Cinder Despot"}, {})


@pytest.mark.parametrize("names", [["Lucille"], ["Lucille", "Gisa's Favorite Shovel"]])
def test_interchangeable_names_are_one_card(cards_of, names):
    [card] = cards_of(*map(printing, names))
    assert {card.name, *card.aliases} == {"Lucille", "Gisa's Favorite Shovel"}


@pytest.mark.parametrize(
    ("faces", "whole", "expected"),
    [
        (("Morgen", "Abend"), None, "Morgen // Abend"),
        ((None, None), "Morgen // Abend", "Morgen // Abend"),
        (("Morgen // Abend", "Dusk"), None, "Morgen // Abend"),
        (("Morgen", None), None, "Morgen // Dusk"),
        (("Morgen", "Morgen"), None, "Morgen // Dusk"),
        (("朝（あさ）", " 夕 "), None, "朝 // 夕"),
        (("Dawn", "Dusk"), None, None),
        (("Dusk", "Dawn"), None, None),
        (("", None), "", None),
    ],
)
def test_translated_faces_are_joined_and_junk_is_left_out(cards_of, faces, whole, expected):
    [card] = cards_of(two_faced(printed=faces, printed_name=whole, lang="de"))
    assert card.translations == ({"de": (expected,)} if expected else {})


def test_a_whole_translation_comes_before_a_newer_partial_one(cards_of):
    [card] = cards_of(
        two_faced(printed=("Dawn", "Morgen"), lang="de", released_at="2024-01-01"),
        two_faced(printed=("Morgen", "Abend"), lang="de"),
    )
    assert card.name_in("de") == "Morgen // Abend"


@pytest.mark.parametrize(
    ("name", "as_of"),
    [
        ("default-cards-20260508090000.jsonl.gz", date(2026, 5, 8)),
        ("cards 2026-05-08 (1).json", date(2026, 5, 8)),
        ("cards.jsonl", date(2020, 1, 3)),
        ("cards-20261345090000.jsonl", date(2020, 1, 3)),
        ("cards-20990101090000.jsonl", date(2020, 1, 3)),
    ],
)
def test_the_date_is_the_names_or_else_the_newest_legal_cards_prerelease(read, name, as_of):
    game = read((name, json_lines(printing())))
    assert (game.data.as_of, game.date_estimated) == (as_of, as_of.year == 2020)


def test_previews_do_not_make_a_file_look_newer(read):
    content = json_lines(
        printing(),
        printing(set="two", released_at="2026-01-01"),
        printing("Reprinted", released_at="2026-01-01", reprint=True),
        printing("Previewed", released_at="2026-01-01", legalities={"modern": "not_legal"}),
    )
    assert read(content).data.as_of == date(2020, 1, 3)


def test_a_file_is_no_older_than_its_newest_image(read):
    image = {"normal": "https://cards.example/front/1.jpg?1700000000"}
    assert read(json_lines(printing(image_uris=image))).data.as_of == date(2023, 11, 14)


@pytest.mark.parametrize("order", [1, -1])
def test_the_newest_file_gives_the_facts_and_an_older_one_adds_names(read, order):
    old = printing(oracle_id="another maker's id", lang="pt", printed_name="Tirano", set="old")
    new = printing(legalities={"modern": "banned"})
    game = read(*[("a-2024-01-01", json_lines(old)), ("b-2026-01-01", json_lines(new))][::order])
    [card] = game.cards
    assert (card.legalities, card.name_in("pt")) == ({"modern": "banned"}, "Tirano")
    assert (len(card.printings), game.data.as_of) == (2, date(2026, 1, 1))


def test_merged_files_claim_only_the_date_and_formats_that_all_their_cards_have(read):
    new = printing("Frost Tyrant", legalities={"modern": "legal", "tlr": "legal"})
    game = read(("a-2024-01-01", json_lines(printing())), ("b-2026-01-01", json_lines(new)))
    assert (len(game.cards), game.data.as_of, game.data.formats) == (
        2,
        date(2024, 1, 1),
        {"modern"},
    )
