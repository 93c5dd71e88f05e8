"""Blurred names are guessed from the odds that the child gives them. No model is needed here."""

import pytest

from tests.cards.pictures.screens import at, column, lines

CLEAR = *column("Counterspell", "Squee, Goblin Nabob"), at("Instant", 50, 330)


def blurred(words, row, x=50, confidence=0.7, **odds):
    return at(words, x, 100 + 24 * row, confidence=confidence, guesses=tuple(odds.items()))


def beyond_clear(*texts, **options):
    return lines(*CLEAR, *texts, **options)[2:]


def test_a_name_with_strong_odds_is_read_and_stays_doubtful():
    assert beyond_clear(blurred("Kelna Tiome", 2, ketriatriome=16)) == ["main 1 Ketria Triome?"]


def test_copies_in_a_pile_lend_each_other_their_odds():
    pile = [blurred("Kelna nome", row, ketriatriome=7.5) for row in (2, 3, 4)]
    assert beyond_clear(pile[0]) == []
    assert beyond_clear(*pile) == ["main 3 Ketria Triome?"]


def test_a_card_in_view_needs_lower_odds_than_another():
    assert lines(*CLEAR, blurred("Kelna nome", 2, ketriatriome=7))[2:] == []
    seen = [blurred("Ketria Triome", row, 250, 0.99, ketriatriome=28) for row in (0, 1)]
    assert "main 3 Ketria Triome?" in lines(*CLEAR, *seen, blurred("Kelna nome", 2, ketriatriome=7))


def test_only_the_list_decides_between_two_names_that_fit_alike():
    either = blurred("Lghtmng Hl", 2, lightningbolt=14, lightninghelix=14)
    assert beyond_clear(either) == []
    assert beyond_clear(either, expected=["Lightning Helix"]) == ["main 1 Lightning Helix?"]


def test_the_list_does_not_make_a_name_of_a_smudge():
    assert beyond_clear(blurred("Wqzzrt Vvk", 2, ketriatriome=7), expected=["Ketria Triome"]) == []
    assert beyond_clear(at("-Fre-a", 50, 148, confidence=0.75), expected=["Fear"]) == []


def test_the_list_does_not_outweigh_a_clearly_better_name():
    text = blurred("Lghtmng Hlx", 2, lightninghelix=20, lightningbolt=11)
    assert beyond_clear(text, expected=["Lightning Bolt"]) == ["main 1 Lightning Helix?"]


def test_a_legible_text_is_not_respelt_unless_it_is_the_start_of_a_name():
    other = blurred("Embereth Shipwrecker", 2, confidence=0.99, emberethshieldbreaker=14)
    assert beyond_clear(other) == []
    start = blurred("Embereth Shiel1", 2, confidence=0.99, emberethshieldbreaker=14)
    assert beyond_clear(start) == ["main 1 Embereth Shieldbreaker?"]


def test_a_translated_name_that_was_read_well_outweighs_an_english_guess():
    assert beyond_clear(blurred("Blitzschlag", 2, 50, 0.84, flash=14)) == ["main 1 Lightning Bolt"]


def test_a_type_line_is_no_name():
    assert beyond_clear(blurred("Creature—Druid", 2, questingdruid=14)) == []
    assert beyond_clear(blurred("Esplore", 2, sorcery=20, explore=9)) == []
    assert beyond_clear(blurred("Inatard", 2, instant=10, island=4)) == []


def test_the_list_decides_nothing_between_names_that_chance_could_spell():
    smudge = blurred("Ferr", 2, 50, 0.57, flash=7.5, fear=7), at("x2", 160, 172, 24)
    assert beyond_clear(*smudge, expected=["Fear"]) == beyond_clear(*smudge) == ["main 2 Flash?"]


@pytest.mark.parametrize(
    "text",
    [
        blurred("Ketria Tribune", 2, confidence=0.99, ketriatriome=6),
        blurred("Ketria Tome..", 2, confidence=0.99, ketriatriome=7),
        blurred("Lightmng Bali", 2, confidence=0.6, lightningbolt=7.5),
    ],
    ids=["other words", "cut short", "a smudge"],
)
def test_a_listed_card_needs_more_than_a_likeness_of_letters(text):
    assert beyond_clear(text, expected=["Lightning Bolt", "Ketria Triome"]) == []


def test_a_listed_card_does_not_replace_a_name_that_fits_the_pixels_better():
    text = blurred("Lightnin Bolk", 2, lightninghelix=11, lightningbolt=7)
    assert "main 1 Lightning Bolt?" not in beyond_clear(text, expected=["Lightning Bolt"])


def test_an_artists_name_is_no_card():
    assert beyond_clear(blurred("KETRA TRIONO", 2, confidence=0.94, ketriatriome=2)) == []
