"""Each house format that a shop is likely to run, with a legal list and each way to be illegal."""

import pytest

from cards.decklists.points import read_points
from tests.cards.legality.world import DUEL_MASTERS, MAGIC, card, led_by, printed
from tests.tournaments.conftest import send

CARDS = [
    card(
        "Black Lotus",
        legal={"vintage": "restricted"},
        printings=(printed("1993-08-05", rarity="rare", code="lea"),),
    ),
    card("Sol Ring", printings=(printed("1993-08-05", rarity="uncommon", code="lea"),)),
    card("Tutor", game_changer=True),
]
CANADIAN = {"min_deck": 100, "max_copies": 1, "max_sideboard": 0, "max_points": 10}
FORMATS = {
    "canadian": ("vintage", CANADIAN | {"points": {"Black Lotus": 7, "sol ring": 4}}),
    "block": ("constructed", {"sets": ["LEA"], "banned": ["Black Lotus"], "allowed": ["Raio"]}),
    "peasant": ("constructed", {"rarities": ["common", "uncommon"], "restricted": ["Sol Ring"]}),
    "no bans": ("modern", {"no_ban_list": True}),
    "league": ("modern", {"min_deck": 30, "max_deck": 30, "max_copies": 2, "max_sideboard": 3}),
    "bracket": ("commander", {"max_game_changers": 1}),
    "duel masters": ("duel-masters", {"min_deck": 6, "max_copies": 3, "banned": ["Warrior C"]}),
}


@pytest.fixture
def check(client, install_cards):
    install_cards([*MAGIC, *DUEL_MASTERS, *CARDS])

    def check(text, key, rules):
        body = {"decklist": text.replace(" | ", "\n"), "format": key, "date": "2026-05-08"}
        return send(client.post, "/api/v1/validate/", body | {"house_rules": rules}).json()

    return check


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("canadian", "1 Black Lotus | 99 Island", None),
        ("canadian", "1 Black Lotus | 1 Sol Ring | 98 Island", "too_many_points"),
        ("canadian", "2 Shock | 98 Island", "too_many_copies"),
        ("canadian", "99 Island", "deck_too_small"),
        ("canadian", "100 Island | Sideboard | 1 Shock", "sideboard_too_large"),
        ("block", "4 Sol Ring | 4 Lightning Bolt | 52 Island", None),
        ("block", "1 Shock | 59 Island", "not_in_format"),
        ("block", "1 Black Lotus | 59 Island", "banned"),
        ("peasant", "1 Sol Ring | 4 Shock | 55 Island", None),
        ("peasant", "1 Black Lotus | 59 Island", "not_in_format"),
        ("peasant", "2 Sol Ring | 58 Island", "restricted"),
        ("no bans", "4 The One Ring | 56 Island", None),
        ("league", "2 Shock | 28 Relentless Rats", None),
        ("league", "3 Shock | 27 Island", "too_many_copies"),
        ("league", "31 Island", "deck_too_large"),
        ("league", "30 Island | Sideboard | 4 Island", "sideboard_too_large"),
        ("bracket", led_by("Ann", cards=["Tutor"]), None),
        ("bracket", led_by("Ann", cards=["Tutor", "Rhystic Study"]), "too_many_game_changers"),
        ("duel masters", "3 Warrior A | 3 Warrior B", None),
        ("duel masters", "3 Warrior A | 3 Warrior C", "banned"),
    ],
)
def test_a_house_format_names_its_own_rule(check, name, text, code):
    report = check(text, *FORMATS[name])
    failed = [each["rule"] for each in report["checks"] if each["status"] == "failed"]
    assert failed == ["House rule"] * bool(code)
    faults = [p for p in report["problems"] if p["severity"] != "note"]
    assert [(p["code"], p["message"][:11]) for p in faults] == [(code, "House rule:")] * bool(code)


def test_without_a_ban_list_the_card_pool_still_holds(check):
    [problem] = check("1 Force of Will | 59 Island", *FORMATS["no bans"])["problems"]
    assert (problem["code"], problem["rule"]) == ("not_in_format", "MTR 6.2")


def test_points_are_itemised(check):
    [problem] = check("1 Sol Ring | 1 Black Lotus | 98 Island", *FORMATS["canadian"])["problems"]
    assert problem["message"].endswith("11 points (Black Lotus 7, Sol Ring 4). The limit is 10.")


def test_game_changers_are_unverified_where_the_data_marks_none(check, install_cards):
    install_cards([each for each in MAGIC if not each.game_changer])
    assert check(led_by("Ann"), *FORMATS["bracket"])["verdict"] == "unverified"


@pytest.mark.parametrize(
    ("rules", "field", "cause"),
    [
        ({"min_deck": 70, "max_deck": 65}, "min_deck", "above the largest"),
        ({"max_deck": 40}, "max_deck", "(60 cards)"),
        ({"banned": ["Shok"]}, "banned", "Shok"),
        ({"banned": ["Shock"], "allowed": ["Shock"]}, "banned", "cannot also"),
        ({"sets": ["zzz"]}, "sets", "zzz"),
        ({"rarities": ["shiny"]}, "rarities", "uncommon"),
        ({"points": {"Shock": 1}}, "max_points", "go together"),
        ({"max_copys": 1}, "max_copys", "no such rule"),
    ],
)
def test_an_impossible_rule_is_refused_with_its_cause(check, rules, field, cause):
    assert cause in check("60 Island", "modern", rules)["house_rules"][field][0]


@pytest.mark.parametrize(
    "text",
    [
        "Black Lotus 7\nMinsc, Ranger 1\nPip-Boy 3000 1",
        "Card\tPoints\nBlack Lotus\t7\nMinsc, Ranger\t1\nPip-Boy 3000\t1",
        "| Card | Points |\n|---|---|\n| Black Lotus | 7 |\n| Minsc, Ranger | 1 |\n| Pip-Boy "
        "3000 | 1 |",
        "- Black Lotus – 7 points\n- Minsc, Ranger (1)\n- Pip-Boy 3000: 1 pt",
        "7 Black Lotus\n1 - Minsc, Ranger\n1 Pip-Boy 3000",
        "7 Points:\nBlack Lotus\n\n1 point\nMinsc, Ranger\nPip-Boy 3000",
        "7 points\nBlack Lotus\n1 point\nMinsc, Ranger\nPip-Boy 3000\n0 points",
        "7 points: Black Lotus\n1 point: Minsc, Ranger, Pip-Boy 3000",
        "Black Lotus\n7\nMinsc, Ranger\n1\nPip-Boy 3000\n1",
    ],
)
def test_a_points_list_is_read_however_it_is_published(text):
    points = {"Black Lotus": 7, "Minsc, Ranger": 1, "Pip-Boy 3000": 1}
    found = read_points(text, points.__contains__)
    assert (dict(found.points), found.unread) == (points, [])
