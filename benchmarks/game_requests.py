"""What a move's request costs at the start and at the end of long games, in empty API views.

Each figure is a mean over the first or the last moves of the longest of several games.
"""

import statistics
from random import Random

import httpx

from benchmarks.load import Call, compare
from tests.harness.server import scratch_site

URL = "/api/v1/games/"
GAMES_PLAYED, LONGEST, MOVES = 8, 3, 8


def moves_of_a_game(client: httpx.Client, game: str, seed: int) -> list[dict[str, str]]:
    answer = client.post(URL, json={"game": game, "seed": seed, "level": "strong"}).json()
    dice, made = Random(seed), []
    while answer["moves"]:
        move = dice.choice([move for move in answer["moves"] if move["id"] != "mulligan"])
        made.append({"position": answer["position"], "move": move["id"]})
        answer = client.post(URL, json=made[-1]).json()
    return made


def main() -> None:
    with scratch_site() as site, site.serving("--workers=1") as server:
        for game in ("duel-masters", "magic"):
            with httpx.Client(base_url=server.url, trust_env=False) as client:
                played = [moves_of_a_game(client, game, seed) for seed in range(GAMES_PLAYED)]
            longest = sorted(played, key=len)[-LONGEST:]
            loads = {
                name: [Call("POST", URL, body) for moves in longest for body in moves[part]]
                for name, part in (("start", slice(MOVES)), ("end", slice(-MOVES, None)))
            }
            rates = compare(server, loads, count=2 * LONGEST * MOVES, clients=1)
            start, end = (
                statistics.median(
                    e / r for e, r in zip(rates["empty view"], rates[name], strict=True)
                )
                for name in loads
            )
            size = max(len(body["position"]) for moves in played for body in moves)
            print(
                f"{game:<14}start {start:.1f} and end {end:.1f} times the empty view: "
                f"{end / start:.2f} to 1 ({len(longest[-1])} moves, {size} characters)"
            )


if __name__ == "__main__":
    main()
