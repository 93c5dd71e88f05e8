"""The advice after a deck check. Each case restates a sentence of the IPG of 23 September 2024."""

import pytest

from cards.legality.formats import FORMATS
from tournaments.judging.policy import Level, advise, checks_due
from tournaments.judging.tally import Copies, compare

LIST = {"main": {"Bolt": 4, "Island": 56}, "sideboard": {"Needle": 3, "Swamp": 12}}
LIST_IS_WRONG = ("list_not_intended", "game_loss")


def readings(listed=LIST, verdict="legal", level=Level.COMPETITIVE, key="modern", **changes):
    """`changes` has the copies that were counted, by zone, where they differ from the list."""
    held = {zone: listed.get(zone, {}) | changes.get(zone, {}) for zone in listed | changes}
    findings = compare(
        *(
            [Copies(zone, *card) for zone, cards in deck.items() for card in cards.items()]
            for deck in (listed, held)
        )
    )
    return [(a.situation, a.penalty) for a in advise(level, verdict, findings, FORMATS[key])]


def test_a_deck_that_matches_a_legal_list_is_no_infraction():
    assert readings() == []


@pytest.mark.parametrize("zone", ["sideboard", "companion"])
def test_missing_sideboard_cards_are_only_noted(zone):
    """IPG 3.5, Definition: the judge notes missing sideboard cards and issues no penalty."""
    listed = {"main": LIST["main"], zone: {"Needle": 1}}
    assert readings(listed, **{zone: {"Needle": 0}}) == [("sideboard_missing", "none")]


def test_missing_sideboard_cards_do_not_excuse_anything_else():
    """IPG 3.5, Example B: a card from an earlier opponent's deck is a Deck Problem."""
    found = readings(sideboard={"Needle": 0}, main={"Pacifism": 1})
    assert found == [("deck_differs", "warning"), LIST_IS_WRONG]


def test_an_illegal_list_is_a_decklist_problem_and_never_a_deck_problem():
    """IPG 3.4, Example A: a banned card on the list is a Decklist Problem, a Game Loss."""
    assert readings(verdict="illegal") == [("list_illegal", "game_loss")]
    found = readings(verdict="illegal", main={"Bolt": 3, "Shock": 1})
    assert found == [("list_illegal", "game_loss"), LIST_IS_WRONG]


def test_an_unverified_list_is_only_a_possible_problem():
    """IPG 3.4, Example C: a name that could mean two cards is a Decklist Problem."""
    assert readings(verdict="unverified") == [("list_unclear", "game_loss")]


def test_another_card_is_a_deck_problem_or_a_decklist_problem_by_what_was_meant():
    """IPG 3.5, Definition: the list must be what the player meant to play. Else IPG 3.4 applies."""
    assert readings(main={"Bolt": 3, "Shock": 1}) == [("deck_differs", "warning"), LIST_IS_WRONG]


def test_a_sideboard_card_in_the_deck_is_an_infraction_only_before_sideboarding():
    """IPG 3.5, Example C: in game one, a card from the sideboard in the deck is a Deck Problem."""
    found = readings(main={"Bolt": 3, "Needle": 1}, sideboard={"Needle": 2, "Bolt": 1})
    assert found == [("deck_differs", "warning"), ("sideboarded", "none"), LIST_IS_WRONG]


@pytest.mark.parametrize("change", [{"main": {"Bolt": 3}}, {"sideboard": {"Shock": 1}}])
def test_a_size_outside_the_format_is_a_game_loss_in_any_game(change):
    """IPG 3.5, Upgrade: a deck under the format's minimum, or a sideboard over its maximum."""
    assert readings(**change) == [("deck_size_invalid", "game_loss"), LIST_IS_WRONG]


@pytest.mark.parametrize("change", [{"main": {"Island": 60}}, {"sideboard": {"Swamp": 11}}])
def test_a_size_that_is_only_off_the_list_is_a_game_loss_before_sideboarding(change):
    """IPG 3.5, Upgrade: before sideboarding, a smaller deck or larger sideboard than registered."""
    found = readings({"main": {"Island": 61}, "sideboard": {"Swamp": 10}}, **change)
    upgraded = ("deck_size_not_as_listed", "game_loss")
    assert found == [upgraded, ("deck_differs", "warning"), LIST_IS_WRONG]


def test_a_deck_with_too_many_cards_is_not_upgraded():
    """IPG 3.5, Upgrade: only a deck with too few cards is upgraded, even in a 100-card format."""
    listed = {"main": {"Island": 99}, "commander": {"Sage": 1}, "companion": {"Lutri": 1}}
    found = readings(listed, key="commander", main={"Shock": 1})
    assert found == [("deck_differs", "warning"), LIST_IS_WRONG]


def test_a_companion_counts_towards_the_sideboard():
    """IPG 3.5, Definition: playable cards that are kept with the sideboard are part of it."""
    assert readings(companion={"Lurrus": 1})[0] == ("deck_size_invalid", "game_loss")


def test_at_regular_level_nothing_is_penalised():
    """IPG, Introduction: the guide is for the Competitive and Professional levels only."""
    found = readings(level=Level.REGULAR, main={"Bolt": 3})
    assert found == [("deck_differs", "none"), ("list_not_intended", "none")]


def test_a_tenth_of_the_players_is_rounded_up():
    """MTR 2.8: at least a tenth of the decks should be checked."""
    assert [checks_due(players) for players in (0, 1, 10, 11)] == [0, 1, 1, 2]
