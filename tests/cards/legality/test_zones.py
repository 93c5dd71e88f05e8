import pytest

from cards.analysis.other_formats import other_legal_formats
from cards.editing.changes import Reread
from cards.editing.line_edits import EditableList
from cards.legality.validation import read
from tests.cards.legality.world import faults, judge, rules_for, zones

LURRUS = "Lurrus of the Dream-Den"


def sizes(report):
    return {zone: sum(cards.values()) for zone, cards in zones(report).items()}


def guesses(report):
    return [problem.kind for problem in report.problems if problem.code == "zone_guessed"]


@pytest.mark.parametrize(
    ("text", "expected", "guess"),
    [
        ("60 Island\n\n15 Plains", {"main": 60, "sideboard": 15}, ["guessed_sideboard"]),
        ("59 Island\n\n16 Plains", {"main": 59, "sideboard": 16}, ["guessed_sideboard"]),
        ("36 Island\n\n24 Plains", {"main": 60}, ["guessed_all_main"]),
        (
            "20 Island\n20 Wastes\n\n4 Shock\n4 Jolt\n\n12 Plains",
            {"main": 60},
            ["guessed_all_main"],
        ),
        ("60 Island\n15 Plains", {"main": 75}, ["guessed_all_main"]),
        ("Deck\n59 Island\n\n15 Plains", {"main": 59, "sideboard": 15}, ["guessed_sideboard"]),
        ("Deck\n50 Island\n\n10 Plains", {"main": 60}, ["guessed_all_main"]),
        ("30 Island\n31 Plains", {"main": 61}, []),
        ("40 Island\n\n20 Plains\nSideboard\n2 Shock", {"main": 60, "sideboard": 2}, []),
        ("Commander\n1 Ann\nDeck\n59 Island", {"main": 60}, ["no_command_zone"]),
    ],
)
def test_a_guessed_sideboard_is_always_owned_up_to(text, expected, guess):
    report = judge(text)
    assert (sizes(report), guesses(report)) == (expected, guess)


@pytest.mark.parametrize(
    "text",
    [
        "1 Lion\n98 Plains\n\n1 Ann",
        "1 Ann\n\n1 Lion\n98 Plains",
        "1 Lion\n98 Plains\nSideboard\n1 Ann",
        "1 Lion\n49 Wastes\n\n40 Plains\n9 Wastes\n\n1 Ann",
    ],
)
def test_a_small_end_block_or_sideboard_of_leaders_is_the_command_zone(text):
    report = judge(text, "commander")
    assert (report.verdict, zones(report)["commander"]) == ("legal", {"Ann": 1})
    assert guesses(report) == ["guessed_commander"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("23 Shock\n\n9 Island\n8 Plains", {"main": 40}),
        ("23 Shock\n16 Island\n\n5 Plains", {"main": 39, "sideboard": 5}),
        ("23 Shock\n\n17 Jolt", {"main": 23, "sideboard": 17}),
    ],
)
def test_basic_lands_set_apart_belong_to_a_limited_deck_that_needs_them(text, expected):
    assert sizes(judge(text, "limited")) == expected


def test_a_companion_beside_the_commander_is_told_apart():
    report = judge(f"99 Plains\n\n1 {LURRUS}\n1 Ann", "duel")
    assert report.verdict == "legal"
    assert (zones(report)["commander"], zones(report)["companion"]) == ({"Ann": 1}, {LURRUS: 1})


def test_a_companion_alone_in_the_last_block_leads():
    assert zones(judge(f"99 Plains\n\n1 {LURRUS}", "duel"))["commander"] == {LURRUS: 1}


def test_a_commander_decks_one_card_sideboard_is_its_companion():
    report = judge(f"Commander | 1 Ann | Deck | 99 Plains | Sideboard | 1 {LURRUS}", "commander")
    assert (report.verdict, guesses(report)) == ("legal", ["guessed_companion"])


def test_a_last_card_that_cannot_lead_is_named_as_the_fault():
    assert faults("99 Plains\n\n1 Lion", "commander") == ["commander_ineligible Lion"]


def test_an_unmarked_commander_is_offered_and_not_assumed():
    [problem] = judge("99 Plains | 1 Ann", "commander").problems
    assert (problem.code, problem.suggestions) == ("commander_missing", ("Ann",))


@pytest.mark.parametrize(
    ("text", "key", "expected"),
    [
        ("45 Island\n\n15 Plains", "historic", {"main": 60}),
        ("60 Island\n15 Plains", "historic", {"main": 60, "sideboard": 15}),
        ("99 Plains\n1 Ann", "commander", {"main": 99, "commander": 1}),
    ],
)
def test_the_other_reading_is_one_repair_away(text, key, expected):
    lines, zone = next(p.other_reading for p in judge(text, key).problems if p.other_reading)
    report = judge(Reread(lines, zone).apply(EditableList.of(text, rules_for(key))).text, key)
    assert (report.verdict, sizes(report), guesses(report)) == ("legal", expected, [])


def test_other_formats_are_those_in_which_the_same_list_is_legal():
    rules = rules_for("legacy")
    keys = [f.key for f in other_legal_formats(read("2 The One Ring\n58 Island", rules), rules)]
    assert {"constructed", "pioneer"} <= set(keys)
    assert {"legacy", "modern", "vintage", "commander", "limited"}.isdisjoint(keys)
