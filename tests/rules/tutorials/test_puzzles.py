import pytest

from rules.play.board import Seat
from rules.play.engines import after
from rules.play.solver import Solver
from rules.tutorials.practice import puzzles

GAMES = ("duel-masters", "magic")
ALL = [(game, slug) for game in GAMES for slug in puzzles.puzzles(game)]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_dozen_from_easy_to_hard_with_both_goals(game):
    found = list(puzzles.puzzles(game).values())
    assert len(found) >= 12
    assert [p.difficulty for p in found] == sorted(p.difficulty for p in found)
    assert {p.difficulty for p in found} == {1, 2, 3}
    assert {p.goal for p in found} == {"win", "survive"}


@pytest.mark.parametrize(("game", "slug"), ALL)
def test_a_search_solves_it_against_the_best_defence_and_few_moves_are_right(game, slug):
    match, solver = puzzles.set_out(game, puzzles.puzzles(game)[slug]).run(), Solver()
    right = [m for m in match.moves if solver.succeeds(after(match.situation, m), Seat.YOU)]
    assert 0 < len(right) <= len(match.moves) / 2
    wrong = match.play(next(move for move in reversed(match.moves) if move not in right))
    while wrong.moves:
        wrong = wrong.play(wrong.moves[-1])
    while match.moves:
        match = match.play(solver.right_move(match.situation, match.moves))
    assert (puzzles.is_solved(match), puzzles.is_solved(wrong)) == (True, False)


def test_the_defence_punishes_a_trick_played_too_early():
    match = puzzles.set_out("magic", puzzles.puzzles("magic")["wait-for-it"]).run()
    match = match.play(match.find("cast.you-14.you-2"))
    while match.moves:
        match = match.play(match.moves[0])
    assert match.situation.game.opponent.life == 2
