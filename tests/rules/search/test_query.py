import pytest

from rules.reference.lookup import site_query
from rules.search.query import MAX_LENGTH


@pytest.mark.parametrize(
    ("typed", "language", "keywords"),
    [
        ("Can a tapped creature block?", "en", "tapped creature block"),
        ("O que é ímpeto?", "pt", "impeto"),
        ("Was macht die Todesberührung?", "de", "todesberuhrung"),
        ("when does a creature die", "en", "creature die"),
        ("what is it", "en", "what is it"),
        ('+trample -"flying" OR term:*', "en", "trample flying term"),
    ],
)
def test_stop_words_are_those_of_the_querys_own_language(typed, language, keywords):
    query = site_query(typed, "de")
    assert (query.language, " ".join(query.keywords)) == (language, keywords)


@pytest.mark.parametrize(
    ("typed", "citation"),
    [
        ("regra 405", "CR 405"),
        ("what does 702.19B say?", "CR 702.19b"),
        ("was steht in MTR 2.7?", "MTR 2.7"),
        ("702,19b", "CR 702.19b"),
        ("100 cards", "None"),
        ("60", "None"),
    ],
)
def test_a_rule_number_is_found_in_a_query(typed, citation):
    assert str(site_query(typed, "en").citation) == citation


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("blocker in Duel Masters", "duel-masters"),
        ("MTG blocker", "magic"),
        ("blocker in Magic: The Gathering", "magic"),
    ],
)
def test_a_query_may_name_its_game(typed, game):
    query = site_query(typed, "en")
    assert (query.game, query.keywords) == (game, ("blocker",))


def test_a_huge_or_unprintable_query_is_cut_down_to_plain_text():
    assert site_query("a" * 100_000, "en").text == "a" * MAX_LENGTH
    assert site_query(" tap\0\ud800\nout ", "en").text == "tap out"
