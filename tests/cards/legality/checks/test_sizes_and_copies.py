import pytest

from tests.cards.legality.world import faults, judge, led_by, messages, rulebook, zones

SIXTY_CARD_FORMATS = "standard pioneer modern legacy vintage pauper premodern oldschool historic"


@pytest.mark.parametrize("key", [*SIXTY_CARD_FORMATS.split(), "timeless", "penny", "constructed"])
def test_sixty_fifteen_and_four_are_the_limits(key):
    assert faults("4 Shock | 56 Island | Sideboard | 15 Island", key) == []
    assert faults("4 Shock | 55 Island | Sideboard | 1 Shock | 15 Island", key) == [
        "deck_too_small",
        "sideboard_too_large",
        "too_many_copies Shock",
    ]


def test_a_constructed_deck_has_no_maximum():
    assert faults("250 Island") == []


def test_a_message_says_what_is_wrong_and_what_to_do():
    text = "4 Lightning Bolt | 56 Island | Sideboard | 1 Lightning Bolt"
    assert messages(text) == [
        "5 copies of Lightning Bolt (4 in the deck, 1 in the sideboard). The limit is 4: remove 1."
    ]
    [problem] = judge(text).problems
    assert (problem.lines, problem.rule) == ((1, 4), "CR 100.2a")


@pytest.mark.parametrize(
    ("name", "limit"),
    [("Bayou", 4), ("Foot Soldier", 4), ("Twelve Mice", 12), ("Encore", 1), ("Vazal", 1)],
)
def test_a_cards_own_text_sets_its_limit(name, limit):
    assert faults(f"{limit} {name} | 60 Island") == []
    assert faults(f"{limit + 1} {name} | 60 Island") == [f"too_many_copies {name}"]


@pytest.mark.parametrize("name", ["Snow-Covered Island", "Wastes", "Relentless Rats"])
def test_basics_and_any_number_cards_have_no_limit(name):
    assert faults(f"60 {name}") == []
    assert faults(f"100 {name}", "gladiator") == []


def test_any_number_text_lifts_neither_ban_nor_restriction():
    assert faults("60 Banned Rats", "historic") == ["banned Banned Rats"]
    assert faults("60 Banned Rats", "timeless") == ["restricted Banned Rats"]


def test_a_restricted_card_counts_across_deck_and_sideboard():
    assert faults("1 The One Ring | 59 Island", "vintage") == []
    assert faults("1 The One Ring | 59 Island | Sideboard | 1 The One Ring", "vintage") == [
        "restricted The One Ring"
    ]


def test_a_card_outside_the_pool_is_fine_in_constructed():
    assert faults("4 Force of Will | 56 Island", "modern") == ["not_in_format Force of Will"]
    assert faults("4 Force of Will | 56 Island", "constructed") == []


def test_an_ante_card_is_barred_even_where_any_card_goes():
    assert faults("1 Wager | 59 Island", "constructed") == ["not_in_format Wager"]


def test_a_rebalanced_card_suggests_its_original():
    [problem] = judge("1 A-Shock | 59 Island", "modern").problems
    assert (problem.code, problem.suggestions) == ("not_in_format", ("Shock",))


def test_house_bans_apply_under_any_of_a_cards_names():
    assert faults("1 Raio | 59 Island", house_bans=["Blitzschlag", "Shock"]) == [
        "banned Lightning Bolt"
    ]


def test_a_format_that_the_data_does_not_cover_is_never_legal():
    book = rulebook(formats=frozenset({"modern"}))
    assert judge("60 Island", "historic", book=book).verdict == "unverified"
    assert faults("60 Island", "historic", book=book) == ["format_not_covered"]


def test_an_unreadable_line_may_hold_the_missing_cards():
    assert judge("-4 Shock | 56 Island").verdict == "unverified"


@pytest.mark.parametrize("name", ["Goblin", "Lost Mine", "Naya", "Sticker Sheet"])
def test_what_is_no_deck_card_counts_in_neither_deck_nor_sideboard(name):
    assert faults(f"1 {name} | 59 Island") == ["deck_too_small"]
    report = judge(f"60 Island | Sideboard | 15 Island | 1 {name}")
    assert (report.verdict, report.problems[0].cards) == ("legal", (name,))
    assert zones(report) == {"main": {"Island": 60}, "sideboard": {"Island": 15}}


@pytest.mark.parametrize("name", ["Brisela", "Double-Faced Substitute Card"])
def test_a_stand_in_for_another_card_leaves_the_deck_unverified(name):
    assert faults(f"1 {name} | 60 Island") == [f"not_a_deck_card {name}"]


def test_attractions_are_a_deck_of_their_own_where_the_format_allows_them():
    text = led_by("Karn") + " | 1 Ferris Wheel"
    assert [p.kind for p in judge(text, "commander").problems] == [
        "not_a_deck_card",
        "side_deck_short",
    ]
    assert faults("60 Island | 1 Ferris Wheel", "modern") == ["not_in_format Ferris Wheel"]
    assert faults("60 Island | 1 Ferris Wheel", "legacy") == ["banned Ferris Wheel"]
    assert faults("60 Island | 1 Ferris Wheel", "legacy", "2024-05-12") == []


def test_the_sticker_ban_does_not_catch_a_card_by_its_name():
    assert faults("1 Fatal Attraction | 59 Island", "legacy", "2025-01-01") == []


def test_conspiracies_are_for_limited_only_and_never_in_the_deck():
    assert faults("60 Island | 1 Backup Plan", "constructed") == ["not_in_format Backup Plan"]
    assert faults("40 Island | 1 Backup Plan", "limited") == []
    assert faults("39 Island | 1 Backup Plan", "limited") == ["deck_too_small"]


def test_limited_has_forty_cards_and_no_other_limit():
    assert faults("9 Shock | 31 Island | Sideboard | 40 Jolt", "limited") == []


def test_a_limited_pool_bounds_all_but_the_five_ordinary_basics():
    text = "2 Shock | 1 Wastes | 1 Snow-Covered Island | 36 Island | Sideboard | 1 Shock"
    assert faults(text, "limited", pool="2 Shock | 5 Jolt") == [
        "not_in_pool Shock",
        "not_in_pool Wastes",
        "not_in_pool Snow-Covered Island",
    ]
    assert faults("2 Shock | 38 Island", "limited", pool="1 Shock | 1 Shock") == []


def test_a_misspelt_pool_is_reported():
    assert faults("40 Island", "limited", pool="2 Shokk") == ["unreadable_line"]


def test_a_typo_in_the_pool_leaves_its_card_in_doubt_and_not_missing():
    assert faults("1 Counterspell | 39 Island", "limited", pool="1 Counterspel") == [
        "unreadable_line"
    ]
    assert faults("2 Counterspell | 38 Island", "limited", pool="1 Counterspel") == [
        "not_in_pool Counterspell",
        "unreadable_line",
    ]
