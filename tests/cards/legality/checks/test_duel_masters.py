from cards.legality.rulebook import HallOfFameLimit
from tests.cards.legality.world import faults, judge, rulebook

FORTY = " | ".join(f"4 Warrior {letter}" for letter in "ABCDEFGHIJ")
OCG = "duel-masters-ocg"
WITH_HALL_OF_FAME = rulebook(hall_of_fame=[HallOfFameLimit("Warrior P", 0)])


def test_the_english_game_has_forty_or_more_and_four_of_each():
    assert faults(FORTY + " | 4 Warrior K", "duel-masters") == []
    assert faults(FORTY.replace("4", "3", 1), "duel-masters") == ["deck_too_small"]
    assert faults(FORTY + " | 1 Warrior A", "duel-masters") == ["too_many_copies Warrior A"]


def test_it_has_no_sideboard_and_no_extra_zone():
    for heading in ("Sideboard", "Hyperspatial"):
        assert faults(f"{FORTY} | {heading} | 1 Warrior K", "duel-masters") == [
            "sideboard_too_large"
        ]


def test_the_japanese_game_has_exactly_forty():
    assert faults(FORTY, OCG, book=WITH_HALL_OF_FAME) == []
    assert faults(FORTY + " | 1 Warrior K", OCG, book=WITH_HALL_OF_FAME) == ["deck_too_large"]


def test_without_a_hall_of_fame_the_report_says_that_bans_were_not_checked():
    assert (judge(FORTY, OCG).verdict, faults(FORTY, OCG)) == ("unverified", ["bans_not_checked"])


def test_the_hall_of_fame_limits_cards_and_pairs():
    entries = [HallOfFameLimit("warrior a", 1), HallOfFameLimit("Warrior B", 0)]
    entries += [
        HallOfFameLimit("Warrior C", 0, "Warrior D"),
        HallOfFameLimit("Warrior E", 0, "Warrior P"),
    ]
    assert faults(FORTY, OCG, book=rulebook(hall_of_fame=entries)) == [
        "restricted Warrior A",
        "banned Warrior B",
        "banned Warrior C Warrior D",
    ]


def test_extra_zones_have_their_own_sizes_and_limits():
    def check(zone):
        return faults(f"{FORTY} | {zone}", OCG, book=WITH_HALL_OF_FAME)

    assert check("Hyperspatial | 4 Warrior K | 4 Warrior L") == []
    assert check("Hyperspatial | 5 Warrior K | 4 Warrior L") == [
        "deck_too_large",
        "too_many_copies Warrior K",
    ]
    assert check("GR | " + " | ".join(f"2 Warrior {letter}" for letter in "JKLMNO")) == []
    assert check("GR | 3 Warrior K") == ["deck_too_small", "too_many_copies Warrior K"]
