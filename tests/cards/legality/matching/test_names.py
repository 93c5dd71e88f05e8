import pytest

from cards.legality.matching.suggestions import complete
from cards.legality.pool.card import Game
from tests.cards.legality.world import RULEBOOK, faults, judge, zones

POOL = RULEBOOK.pools[Game.MAGIC]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("LIGHTNING bolt", "Lightning Bolt"),
        ("Ｓｈｏｃｋ", "Shock"),
        ("contramagica", "Counterspell"),
        ("Stoss fuer alle", "Jolt"),
        ("Stoß fur alle", "Jolt"),
        ("Fire/Ice", "Fire // Ice"),
        ("Fire /// Ice", "Fire // Ice"),
        ("Ice", "Fire // Ice"),
        ("Giant", "Giant // Stomp"),
        ("Scholar", "Scholar // Lightning Bolt"),
        ("Godzilla, King of the Monsters", "Zilortha"),
        ("Lava Axe", "Lava Axe"),
        ("lava, axe", "Lava, Axe"),
    ],
)
def test_a_name_finds_its_card(typed, name):
    assert zones(judge(f"1 {typed}")) == {"main": {name: 1}}


def test_a_real_card_wins_over_a_playtest_or_art_card_of_its_name():
    assert faults("4 Red Herring | 4 Shock | 52 Island") == []


def test_a_card_shares_no_count_with_a_face_of_its_name():
    assert faults("4 Lightning Bolt | 4 Scholar | 52 Island") == []


def test_five_copies_across_three_languages_are_five_copies():
    assert faults("2 Raio | 2 Blitzschlag | 1 稲妻 | 55 Ilha") == ["too_many_copies Lightning Bolt"]


def test_a_translation_that_fits_two_cards_is_never_guessed():
    report = judge("4 Choque | 56 Island")
    assert report.verdict == "unverified"
    assert [(p.code, p.suggestions) for p in report.problems] == [
        ("ambiguous_card", ("Jolt", "Shock"))
    ]


def test_an_unknown_card_keeps_its_typed_name_and_counts_towards_the_size():
    report = judge("4 Lightnig Bolt | 56 Island")
    assert report.verdict == "unverified"
    assert zones(report) == {"main": {"Lightnig Bolt": 4, "Island": 56}}


def test_copies_of_an_unknown_card_are_counted():
    assert faults("3 Qwxz Vbn | 2 QWXZ VBN | 55 Island") == [
        "too_many_copies Qwxz Vbn",
        "unknown_card Qwxz Vbn",
    ]


@pytest.mark.parametrize("name", ["Mountian", "Bosque", "Sphinx's Approach"])
def test_an_unknown_name_for_an_unlimited_card_breaks_no_limit(name):
    assert faults(f"60 {name}") == [f"unknown_card {name}"]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Lightnign Blot", "Lightning Bolt"),
        ("Ragavan", "Ragavan, Nimble Pilferer"),
        ("Isamaru, Hound of K", "Isamaru, Hound of Konda"),
        ("Blitzschlg", "Lightning Bolt"),
        ("A-Counterspell", "Counterspell"),
        ("Lava Axx", "Lava Axe"),
    ],
)
def test_an_unknown_name_gets_the_likeliest_card_first(typed, first):
    [problem] = judge(f"1 {typed} | 59 Island").problems
    assert (problem.code, problem.suggestions[0]) == ("unknown_card", first)


def test_only_the_first_thirty_unknown_names_are_looked_up():
    names = [f"Counterspell{a}{b}" for a in "qxz" for b in "bcdfghjkmnp"]
    problems = judge("Deck | " + " | ".join(f"2 {name}" for name in names)).problems
    assert [bool(p.suggestions) for p in problems] == [True] * 30 + [False] * 3


def test_a_list_for_the_other_game_says_so():
    assert "wrong_game" in faults("4 Warrior A | 4 Warrior B", "modern")
    assert "wrong_game" in faults("4 Shock | 36 Island", "duel-masters")
    assert "wrong_game" not in faults("4 Warrior A | 4 Shock | 52 Island", "modern")


def test_completion_offers_cards_by_any_name_and_never_tokens():
    assert [card.name for card in complete(POOL, "light", "en")] == ["Lightning Bolt"]
    assert [card.name for card in complete(POOL, "blitz", "de")] == ["Lightning Bolt"]
    assert complete(POOL, "gobl", "en") == []
