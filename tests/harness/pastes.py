"""Players' names, and the enrolment, pairings and standings that a scorekeeper pastes for them."""

import random
from itertools import islice, product

_FIRST = [
    "Ana",
    "Bruno",
    "Carla",
    "Dieter",
    "Eva",
    "Fábio",
    "Greta",
    "Hugo",
    "Inês",
    "Jonas",
    "Luís",
]
_SYLLABLES = [consonant + vowel for consonant in "bdlmrt" for vowel in "aeio"]


def player_names(count: int) -> list[str]:
    surnames = ("".join(parts).title() for parts in product(_SYLLABLES, repeat=3))
    return [f"{_FIRST[n % len(_FIRST)]} {name}" for n, name in enumerate(islice(surnames, count))]


def pairings(names: list[str], round_: int) -> str:
    seated = random.Random(round_).sample(names, len(names))
    matches = zip(seated[::2], seated[1::2], strict=False)
    return "\n".join(f"{table}  {one}  {other}" for table, (one, other) in enumerate(matches, 1))


def standings(names: list[str]) -> str:
    return "\n".join(
        f"{rank}  {name}  {24 * rank // -len(names) + 24}" for rank, name in enumerate(names, 1)
    )
