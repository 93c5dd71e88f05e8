import pytest

from tests.cards.legality.world import faults, judge, led_by, zones

LURRUS, YORION, LUTRI = "Lurrus of the Dream-Den", "Yorion, Sky Nomad", "Lutri, the Spellchaser"
ZIRDA = "Zirda, the Dawnwaker"


def with_companion(name, cards=(), size=60):
    lines = [f"1 {card}" for card in cards]
    return " | ".join(["Companion", f"1 {name}", "Deck", *lines, f"{size - len(cards)} Island"])


@pytest.mark.parametrize(
    ("companion", "passing", "failing"),
    [
        ("Gyruda, Doom of Depths", ["Counterspell", "Ornithopter", "Fire // Ice"], ["Shock"]),
        ("Obosh, the Preypiercer", ["Shock", "Giant // Stomp"], ["Ornithopter"]),
        ("Keruga, the Macrosage", ["Fire // Ice", "Giant // Stomp"], ["Rebirth // Mire"]),
        (LURRUS, ["Lava Axe", "Ballista", "Egg // Tyrant"], ["Hall // Cellar", LURRUS]),
        (
            "Jegantha, the Wellspring",
            ["Hybrid Mage", "Giant // Stomp"],
            ["Ballista", "Fire // Ice"],
        ),
        ("Kaheera, the Orphanguard", ["Lion", "Mimic", "Shock"], ["Grist, the Hunger Tide"]),
        (LUTRI, ["Shock", "Bayou", "Bayou"], ["Relentless Rats", "Relentless Rats"]),
        ("Umori, the Collector", ["Ballista", "Lion", "Giant // Stomp"], ["Shock"]),
    ],
)
def test_each_condition_names_the_cards_that_break_it(companion, passing, failing):
    assert faults(with_companion(companion, passing)) == []
    assert faults(with_companion(companion, passing + failing)) == [
        " ".join(["companion_condition", *dict.fromkeys(failing)])
    ]


def test_zirdas_approximate_test_never_rejects():
    assert (
        faults(with_companion(ZIRDA, ["Hybrid Mage", "Phyrexian Blade", "Walker", "Shock"])) == []
    )
    report = judge(with_companion(ZIRDA, ["Gift", "Lion"]))
    assert (report.verdict, report.problems[0].cards) == ("unverified", ("Gift", "Lion"))


def test_yorion_needs_twenty_cards_over_the_minimum():
    for key, size in (("historic", 80), ("limited", 60)):
        assert faults(with_companion(YORION, size=size), key) == []
        assert faults(with_companion(YORION, size=size - 1), key) == [
            f"companion_condition {YORION}"
        ]
    assert faults(led_by("Ann", companion=YORION), "commander") == [f"companion_condition {YORION}"]


def test_the_condition_ignores_the_sideboard_and_an_undeclared_companion():
    assert faults(with_companion(LURRUS) + " | Sideboard | 1 Karn") == []
    assert faults(f"1 Karn | 59 Island | Sideboard | 1 {LURRUS}") == []


def test_a_companion_takes_one_sideboard_slot_however_it_is_listed():
    repeated = judge(with_companion(LURRUS) + f" | Sideboard | 14 Island | 1 {LURRUS}")
    assert repeated.verdict == "legal"
    assert zones(repeated)["sideboard"] == {"Island": 14}
    assert faults(with_companion(LURRUS) + " | Sideboard | 15 Island") == ["sideboard_too_large"]


def test_a_companion_counts_once_towards_the_four_copies():
    side = f" | Sideboard | 1 {YORION}"
    assert faults(with_companion(YORION, [YORION] * 3, 80) + side) == []
    assert faults(with_companion(YORION, [YORION] * 4, 80) + side) == [f"too_many_copies {YORION}"]


def test_only_one_real_companion_is_declared():
    assert faults(with_companion("Lion")) == ["companion_condition Lion"]
    assert faults(f"Companion | 1 {LURRUS} | 1 {LUTRI} | Deck | 60 Island") == [
        f"companion_condition {LURRUS} {LUTRI}"
    ]


def test_a_companion_whose_condition_is_not_known_is_not_waved_through():
    assert judge(with_companion("Eleventh Companion")).verdict == "unverified"


def test_in_commander_it_is_a_101st_card_that_fits_the_deck_and_its_commander():
    assert faults(led_by("Ann", companion=LURRUS), "commander") == []
    assert faults(led_by("Bob", companion=LURRUS), "commander") == [f"color_identity {LURRUS}"]
    assert faults(led_by("Karn", "Ann", companion=LURRUS), "commander")[-1] == (
        "companion_condition Karn"
    )
    assert faults(led_by("Ann", cards=[ZIRDA], companion=ZIRDA), "commander")[0] == (
        f"too_many_copies {ZIRDA}"
    )


def test_lutri_is_banned_only_as_a_companion():
    for key in ("commander", "duel"):
        assert faults(led_by("Ann", companion=LUTRI), key) == [f"banned {LUTRI}"]
        assert faults(led_by("Ann", cards=[LUTRI]), key) == faults(led_by(LUTRI), key) == []
