"""No card changes its zone or its count without a word."""

import pytest

from cards.decklists.model import Cause, UnreadableListError
from tests.cards.legality.world import judge, zones

SPLIT = {"main": {"Mountain": 58}, "sideboard": {"Shock": 2}}
LED = {"commander": {"Isamaru, Hound of Konda": 1}, "main": {"Plains": 99}}


def outcome(text, key="historic"):
    report = judge(text, key)
    return zones(report), [p.code for p in report.problems if p.severity != "error"]


@pytest.mark.parametrize(
    "text",
    [
        "58 Mountain | [Sideboard] 2 Shock",
        "58 Mountain | 2 [SB] Shock",
        "58 Mountain | (Sideboard) 2x Shock",
        "58 Mountain | 2Sideboard | 2 Shock",
        "58 Mountain | Sideboard2 | 2 Shock",
        "58 Mountain | // Side board (BO3) | 2 Shock",
        "58 Mountain | ## Sideboard - against aggro | 2 Shock",
        "Notes | Go fast |  | 58 Mountain | Sideboard | 2 Shock",
        "58 Mountain // all of them | Sideboard | 2 Shock M21 159",
        "58 Mountain - 0,50 € | Sideboard | 2 Shock / Shock",
        "Deck (58) | 58 Mountain | Sideboard (2) | 2 Shock | Total: 60",
    ],
)
def test_a_zone_is_honoured_however_it_is_written(text):
    assert outcome(text) == (SPLIT, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("58 Mountain | -Lands (58)- | 2 Shock | -Sideboard (2)-", "file_remark"),
        ("58 Mountain | Deck | 2 Shock | Sideboard", "file_remark"),
        ("Lion | 58 Mountain | Sideboard | 2 Shock", "file_remark"),
        ("Deck (60) | 58 Mountain | Sideboard (3) | 2 Shock", "total_disagrees"),
        ("58 Mountain | Sideboard | 2 Shock | Total: 75", "total_disagrees"),
        ("58 Mountain | Sideboard | 2 Shock | Notes | 3 Jolt", "unreadable_line"),
        ("58 Mountain | Cuts | 3 Jolt | Sideboard | 2 Shock", "not_counted"),
        ("58 Mountain | ~~3 Jolt~~ | 1 Lion [cut] | Sideboard | 2 Shock", "not_counted"),
        ("58 Mountain | Sideboard | 2 Shock | Notes: | 3 wins so far | Lion", "not_counted"),
    ],
)
def test_a_doubtful_reading_is_reported(text, code):
    assert outcome(text)[0] == SPLIT
    assert set(outcome(text)[1]) == {code}


def test_a_comment_that_may_be_a_heading_offers_its_cards_as_the_sideboard():
    [note] = judge("// Main | 58 Mountain |  | // Bench | 2 Shock").problems
    assert (note.code, note.lines, note.other_reading) == (
        "zone_guessed",
        (4,),
        ((5,), "sideboard"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "1 Isamaru, Hound of Konda | 99 Plains",
        "Commander: Isamaru, Hound of Konda |  | 99 Plains | 1 Isamaru, Hound of Konda",
        '<cockatrice_deck><bannerCard>Isamaru, Hound of Konda</bannerCard><zone name="main">'
        '<card number="99" name="Plains (a)"/><card number="1" name="Isamaru, Hound of Konda"/>'
        "</zone></cockatrice_deck>",
    ],
)
def test_a_commander_is_found_and_counted_once_with_a_note(text):
    assert outcome(text, "commander") == (LED, ["zone_guessed"])


@pytest.mark.parametrize("rest", ["98 Plains", "99 Island"])
def test_a_first_line_leads_only_a_whole_deck_of_its_colours(rest):
    assert "commander" not in outcome(f"1 Isamaru, Hound of Konda | {rest}", "commander")[0]


def test_duel_masters_cards_may_be_grouped_by_civilization():
    text = (
        "Water | 4 Warrior A | Fire / Nature (4) | 4 Warrior B | Light Civilization: | 1 Warrior C"
    )
    assert outcome(text, "duel-masters") == (
        {"main": {"Warrior A": 4, "Warrior B": 4, "Warrior C": 1}},
        [],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://www.moxfield.com/decks/abc", Cause.MOXFIELD),
        ("Look at my deck! | archidekt.com/decks/12/x", Cause.ARCHIDEKT),
        ("https://www.mtggoldfish.com/deck/1#paper", Cause.MTGGOLDFISH),
        ("https://example.org/deck", Cause.ADDRESS),
    ],
)
def test_an_address_gets_its_sites_export_steps(text, cause):
    with pytest.raises(UnreadableListError) as caught:
        judge(text)
    assert caught.value.cause is cause
