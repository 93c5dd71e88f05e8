"""Plays seeded practice games: each level against random play, and each deck against the others.

python -m benchmarks.computer_strength [GAMES] [magic | duel-masters]
"""

import sys
from collections import Counter
from functools import partial
from itertools import permutations
from random import Random

from rules.play import computer
from rules.play.board import Seat
from rules.play.computer import Level
from rules.play.match import Player
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.practice.dealing import deal


def results(game: str, player: Player, level: Level, count: int) -> list[tuple[str, str, bool]]:
    """The player's deck, the computer's, and whether the computer won."""
    pairs, found = list(permutations(teaching_set(game).practice, 2)), []
    for seed in range(count):
        yours, theirs = pairs[seed % len(pairs)]
        match = deal(game, yours, theirs, level, f"strength {seed}").run()
        while match.moves:
            match = match.play(player(match.situation, match.moves))
        losers = [loss.player for loss in match.situation.game.losses]
        found.append((yours, theirs, losers == [Seat.YOU]))
    return found


def at_random(seed: int) -> Player:
    dice = Random(seed)
    return lambda _situation, moves: dice.choice(moves)


def main(count: int, games: list[str]) -> None:
    for game in games:
        for name, player, level in (
            ("strong beats random", at_random(1), Level.STRONG),
            ("gentle beats random", at_random(2), Level.GENTLE),
            ("strong beats gentle", partial(computer.choose, level=Level.GENTLE), Level.STRONG),
        ):
            wins = sum(won for _, _, won in results(game, player, level, count))
            print(f"{game:<14}{name:<24}{wins / count:6.1%} of {count}", flush=True)
        even = results(game, computer.choose, Level.STRONG, count)
        played = Counter(deck for yours, theirs, _ in even for deck in (yours, theirs))
        victories = Counter(theirs if won else yours for yours, theirs, won in even)
        for deck, total in played.items():
            print(f"{game:<14}{deck + ' wins':<24}{victories[deck] / total:6.1%} of {total}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:] or ["duel-masters", "magic"])
