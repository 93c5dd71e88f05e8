import pytest

from benchmarks.computer_strength import at_random, results
from rules.play import coach
from rules.play.coach import Concern
from rules.play.computer import Level
from rules.play.situation import move_id
from rules.tutorials.lessons.prose import Text
from rules.tutorials.practice.puzzles import Cards, Puzzle, set_out


def concerns(game, you, opponent, play=""):
    puzzle = Puzzle("", 1, Text("-"), Text("-"), you, opponent, play=play)
    match = set_out(game, puzzle).run()
    cautions = {move_id(m): coach.caution(match.situation, match.moves, m) for m in match.moves}
    return {move: caution and caution.concern for move, caution in cautions.items()}


def test_passing_with_a_land_in_hand_is_questioned():
    found = concerns("magic", Cards(hand="forest"), Cards())
    assert found == {"playland.you-11": None, "pass": Concern.FORGOTTEN_LAND}


def test_not_charging_is_questioned_only_while_mana_is_short():
    early = Cards(hand="dragon bear", mana="wolf")
    late = Cards(hand="bear", mana="wolf " * 7)
    assert concerns("duel-masters", early, Cards(shields="imp"))["pass"] is Concern.FORGOTTEN_CHARGE
    assert concerns("duel-masters", late, Cards(shields="imp"))["pass"] is None


def test_giving_up_a_win_is_questioned():
    found = concerns("duel-masters", Cards(field="bear"), Cards(field="wolf*"))
    assert list(found.values()) == [None, Concern.MISSED_WIN, Concern.MISSED_WIN]


@pytest.mark.parametrize(
    ("game", "own", "rival"), [("magic", "bear", "giant"), ("duel-masters", "wolf", "guardian")]
)
def test_attacking_into_a_stronger_blocker_is_questioned(game, own, rival):
    found = concerns(game, Cards(field=own), Cards(field=rival, shields="imp"))
    assert list(found.values()) == [Concern.LOSING_ATTACK, None]


def test_any_of_a_crowd_that_should_attack_may_be_picked_first():
    found = concerns("magic", Cards(field="bear " * 5), Cards(field="giant", life=10))
    assert list(found.values()) == [None] * 6


@pytest.mark.parametrize("game", ["duel-masters", "magic"])
def test_games_end_and_the_strong_level_beats_random_play(game):
    assert sum(won for *_, won in results(game, at_random(0), Level.STRONG, 6)) >= 5
