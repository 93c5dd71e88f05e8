"""Names are weighed against made-up chances of letters, as the model would give them."""

import math
import string

import pytest

np = pytest.importorskip("numpy", reason="The extra `pictures` is not installed.")

from cards.pictures.lexicon import Lexicon  # noqa: E402

ALPHABET = ["", *string.ascii_letters, "é", "'", "2", "島", " "]
KEYS = ["annul", "counterspell", "fling", "flash", "flashofinsight", "opt", "ponder", "powder"]
LEXICON = Lexicon(KEYS, ALPHABET)


def steps(*signs):
    """Each of the signs is a letter, or the chances of several. A gap follows it."""
    rows = np.zeros((2 * len(signs), len(ALPHABET)), np.float32)
    rows[1::2, 0] = 1
    for row, sign in zip(rows[::2], signs, strict=True):
        for letter, chance in ({sign: 1} if isinstance(sign, str) else sign).items():
            row[ALPHABET.index(letter)] = chance
    return LEXICON.chances(rows)


def guesses(*signs):
    chances = steps(*signs)
    return dict(LEXICON.guesses(chances, LEXICON.near(chances)))


def test_a_clear_name_has_odds_that_grow_with_its_length():
    assert guesses(*"Opt")["opt"] == pytest.approx(3 * 2.4, abs=0.1)
    assert guesses(*"Counterspell")["counterspell"] == pytest.approx(12 * 2.4, abs=0.1)


def test_the_second_choice_of_a_letter_tells_two_names_apart():
    for letter, name, other in (("n", "ponder", "powder"), ("w", "powder", "ponder")):
        odds = guesses(*"Po", {"m": 0.7, letter: 0.3}, *"der")
        assert odds[name] == pytest.approx(6 * 2.4 + math.log(0.3), abs=0.1)
        assert odds[name] > odds[other] + 5


def test_capitals_accents_spaces_and_a_cost_do_not_count_against_a_name():
    clear = guesses(*"counterspell")["counterspell"]
    assert guesses(*"COUNTér spell' 2")["counterspell"] == pytest.approx(clear, abs=1)


def test_a_short_name_does_not_explain_a_longer_one():
    assert [*guesses(*"Flash of Insight")] == ["flashofinsight"]


def test_other_words_fit_no_name():
    assert guesses(*"Wqzzrt Vvk") == guesses("島", "2") == {}
