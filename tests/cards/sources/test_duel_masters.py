import pytest

from cards.legality.pool.card import Face, Game, Printing
from tests.cards.scryfall_objects import duel_masters_card, duel_masters_file


def test_a_card_keeps_its_cost_civilizations_types_and_printings(read):
    entry = duel_masters_card(
        civilizations=["Nature", "Water"], supertypes=["Evolution"], subtypes=["Fish", "Giant"]
    )
    [card] = read(duel_masters_file(entry)).cards
    assert (card.game, card.identity) == (Game.DUEL_MASTERS, ("Water", "Nature"))
    type_line = "Evolution Creature — Fish / Giant"
    assert card.faces == (Face("Tidal Sentry", "{3}", type_line, power="2000"),)
    assert card.printings == (Printing("dm-01", "Base Set", "expansion", "1/110", "common"),)


@pytest.mark.parametrize("written", ["Ãœberfish", "Überfish"])
def test_garbled_text_is_repaired_and_sound_text_is_not_touched(read, written):
    [card] = read(duel_masters_file(duel_masters_card(written, text="Aâ€”B — C"))).cards
    assert (card.name, card.faces[0].text) == ("Überfish", "A—B — C")
    assert written in (card.name, *card.aliases)


@pytest.mark.parametrize(
    ("title", "english"), [("DM-12 Last", True), ("Promotional", True), ("DM-13 Next", False)]
)
def test_the_english_game_is_twelve_sets_and_the_promos(read, title, english):
    [card] = read(duel_masters_file(duel_masters_card(printings=[{"set": title}]))).cards
    assert ("duel-masters" in card.legalities) is english
