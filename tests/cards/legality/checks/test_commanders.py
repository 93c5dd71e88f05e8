import pytest

from tests.cards.legality.world import faults, judge, led_by, messages


@pytest.mark.parametrize(
    ("key", "size"),
    [
        *[(key, 100) for key in ("commander", "duel", "predh", "brawl", "competitivebrawl")],
        ("standardbrawl", 60),
        ("tlr", 50),
    ],
)
def test_the_size_is_exact_and_counts_the_commander(key, size):
    assert faults(led_by("Ann", size=size), key) == []
    assert faults(led_by("Ann", size=size - 1), key) == ["deck_too_small"]
    assert faults(led_by("Ann", size=size + 1), key) == ["deck_too_large"]


def test_the_commander_counts_as_the_one_copy():
    assert faults(led_by("Ann", cards=["Ann"]), "commander") == ["too_many_copies Ann"]


def test_only_tiny_leaders_has_a_sideboard():
    assert faults(led_by("Ann") + " | Sideboard | 2 Wastes", "commander") == ["sideboard_too_large"]
    assert faults(led_by("Ann", size=50) + " | Sideboard | 10 Wastes", "tlr") == []
    assert faults(led_by("Ann", size=50) + " | Sideboard | 11 Wastes", "tlr") == [
        "sideboard_too_large"
    ]


def test_gladiator_has_no_leader_no_maximum_and_no_companion():
    assert faults("1 Shock | 120 Island", "gladiator") == []
    assert faults("Companion | 1 Yorion, Sky Nomad | Deck | 120 Island", "gladiator") == [
        "companion_condition Yorion, Sky Nomad"
    ]


@pytest.mark.parametrize("name", ["Ship", "Station", "Chosen Walker", "Grist, the Hunger Tide"])
def test_more_than_legendary_creatures_may_lead(name):
    assert faults(led_by(name), "commander") == []


@pytest.mark.parametrize(
    "name", ["Lion", "Walker", "The Eternity Elevator", "Egg // Tyrant", "Raised by Giants"]
)
def test_others_may_not(name):
    assert faults(led_by(name), "commander") == [f"commander_ineligible {name}"]


@pytest.mark.parametrize(("key", "size"), [("brawl", 100), ("standardbrawl", 60), ("tlr", 50)])
def test_a_planeswalker_leads_in_brawl_and_tiny_leaders(key, size):
    assert faults(led_by("Walker", size=size), key) == []


def test_missing_text_gives_no_verdict_on_who_leads():
    assert faults(led_by("Mute Walker"), "commander") == ["card_text_missing Mute Walker"]
    assert faults(led_by("Mute", "Ann"), "commander") == ["card_text_missing Mute"]
    assert faults(led_by("Mute", "Karn"), "commander") == ["commander_pair Mute Karn"]


@pytest.mark.parametrize(
    "pair",
    [
        ("Ann", "Bob"),
        ("Old Friend", "New Friend"),
        ("Amy Pond", "Rory Williams"),
        ("Amy Pond", "The Doctor"),
        ("Hero", "Raised by Giants"),
    ],
)
def test_each_kind_of_pair_leads_in_either_order(pair):
    assert faults(led_by(*pair), "commander") == faults(led_by(*pair[::-1]), "commander") == []


@pytest.mark.parametrize(
    "pair",
    [
        ("Ann", "Karn"),
        ("Ann", "New Friend"),
        ("Survivor", "New Friend"),
        ("Ann", "Amy Pond"),
        ("Fan", "Amy Pond"),
        ("Fan", "Rory Williams"),
        ("Amy Pond", "Human Doctor"),
        ("Amy Pond", "Clara Oswald"),
        ("Ann", "Raised by Giants"),
    ],
)
def test_the_kinds_of_pair_never_mix(pair):
    assert faults(led_by(*pair), "commander") == [f"commander_pair {' '.join(pair)}"]


def test_there_are_never_three_commanders():
    assert faults(led_by("Ann", "Bob", "The Prismatic Piper"), "commander") == ["commander_pair"]


def test_the_offending_colour_is_named():
    assert messages(led_by("Ann", "Bob", cards=["Fire // Ice"]), "commander") == [
        "Fire // Ice has red in its colour identity, and the commander does not (white, blue). "
        "Replace it."
    ]


def test_an_unknown_commander_blames_no_other_card():
    assert faults(led_by("Qwxz", cards=["Shock"]), "commander") == ["unknown_card Qwxz"]


@pytest.mark.parametrize("pair", [("The Prismatic Piper", "Ann"), ("Clara Oswald", "The Doctor")])
def test_some_commanders_add_one_chosen_colour(pair):
    cards = ["Lion", "Shock", "Lava Axe"]
    assert faults(led_by(*pair, cards=cards), "commander") == []
    assert faults(led_by(*pair, cards=[*cards, "Jolt"]), "commander") == ["color_identity Jolt"]


def test_cryptic_spires_needs_two_colours():
    assert faults(led_by("Zilortha", cards=["Cryptic Spires"]), "commander") == []
    assert faults(led_by("Ann", cards=["Cryptic Spires"]), "commander") == [
        "color_identity Cryptic Spires"
    ]


def test_a_colourless_brawl_commander_has_basics_of_one_type():
    cards = ["Island", "Snow-Covered Island"]
    assert faults(led_by("Karn", cards=cards), "brawl") == []
    assert faults(led_by("Karn", cards=[*cards, "Plains"]), "brawl") == ["color_identity Plains"]
    assert faults(led_by("Karn", cards=["Island"]), "commander") == ["color_identity Island"]


@pytest.mark.parametrize(
    ("leader", "freed"),
    [
        ("Seluma, Light of Aysen", ["Red Angel", "Mimic"]),
        ("Valko Indorian", ["Phyrexian Blade"]),
        ("Maular, the Next Evolution", ["Red Angel"]),
        ("The Everforger", ["Phyrexian Blade"]),
        ("The Unluckiest Planeswalker", ["Fatal Attraction"]),
        ("Grizzlegom, Hurloon Hero", ["Bayou"]),
        ("Tolabow, Loch Rascal", ["Shock", "Lava Axe"]),
    ],
)
def test_a_rulebreaker_frees_its_cards_only_while_it_leads(leader, freed):
    cards = [*freed, "Island"]
    assert faults(led_by(leader, cards=[*cards, "Hybrid Mage", "Jolt"]), "commander") == [
        "color_identity Hybrid Mage",
        "color_identity Jolt",
    ]
    assert faults(led_by("Ann", cards=[leader, *cards]), "commander") == [
        f"color_identity {name}" for name in cards
    ]


def test_whtz_lifts_the_maximum_and_so_admits_yorion():
    whtz, yorion = "Whtz, the Bibliophile", "Yorion, Sky Nomad"
    assert faults(led_by(whtz, size=120, companion=yorion), "commander") == []
    assert faults(led_by(whtz, size=99), "commander") == ["deck_too_small"]


def test_restricted_means_banned_as_commander_in_duel_and_tiny_leaders():
    for key, size in (("duel", 100), ("tlr", 50)):
        assert faults(led_by("Zurgo", size=size), key) == ["banned Zurgo"]
        assert faults(led_by("Ann", cards=["Zurgo"], size=size), key) == []


def test_tiny_leaders_looks_at_every_face():
    assert faults(led_by("Ann", cards=["Egg // Tyrant", "Hall // Cellar"], size=50), "tlr") == [
        "not_in_format Egg // Tyrant"
    ]


def test_a_pauper_commander_was_uncommon_and_need_not_be_in_the_pool():
    key = "paupercommander"
    assert faults(led_by("Uncommon Knight"), key) == []
    assert faults(led_by("Hero", "Raised by Giants"), key) == []
    assert faults(led_by("Hero", cards=["Uncommon Knight"]), key) == [
        "not_in_format Uncommon Knight"
    ]
    assert faults(led_by("Arena Knight"), key) == ["commander_ineligible Arena Knight"]


@pytest.mark.parametrize(
    ("zone", "expected"),
    [
        (["Walker", "Rebirth // Mire"], []),
        (["White Walker", "Red Walker", "Shock", "Rebirth // Mire"], []),
        (["Walker"], ["commander_missing Walker"]),
        (["Shock"], ["commander_missing"]),
        (["Walker", "Shock"], ["color_identity Shock"]),
        (["Ann", "Rebirth // Mire"], ["commander_ineligible Ann"]),
        (["White Walker", "Red Walker", "Shock", "Lava Axe"], ["color_identity Shock"]),
    ],
)
def test_each_oathbreaker_has_one_spell_within_its_own_identity(zone, expected):
    assert faults(led_by(*zone, size=60), "oathbreaker") == expected


def test_game_changers_are_only_a_note():
    text = led_by("Ann", cards=["Rhystic Study"])
    assert judge(text, "commander").verdict == "legal"
    assert messages(text, "commander") == [
        "With 1 Game Changer (Rhystic Study), the deck is in bracket 3 or higher."
    ]
