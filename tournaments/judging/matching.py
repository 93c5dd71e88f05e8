"""Which registration a pasted name stands for. A doubtful match is offered, never made."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from tournaments.judging.pasting.model import Named
from tournaments.judging.players import name_key, spelt_out_key, without_emoji, without_tags

_ALIKE = 75
_MOST_OFFERS = 4


@dataclass(frozen=True)
class Entrant:
    id: int
    name: str
    player_id: str = ""


def match(
    pasted: Sequence[Named],
    entrants: Sequence[Entrant],
    settled: Mapping[int, int | None] | None = None,
    *,
    namesakes_in_order: bool = False,
) -> list[int | None]:
    """Each name's entrant. `settled` holds the judges' choices, by place in `pasted`.

    Enrolment only asks whether namesakes have enough lists, so it may take them in any order.
    """
    found = dict(settled or {})
    owners = {name_key(each.name): each for each in entrants}

    def by_id(named: Named) -> str:
        """An ID counts for nothing if the name beside it is another player's, with another ID."""
        key, owner = _id_key(named.player_id), owners.get(name_key(named.name))
        is_disputed = owner and owner.player_id and _id_key(owner.player_id) != key
        return "" if is_disputed and (key, name_key(named.name)) not in both else key

    def is_namesake(named: Named, entrant: Entrant) -> bool:
        """Two programs may give a player different IDs, so a difference alone proves nothing."""
        ids = _id_key(named.player_id), _id_key(entrant.player_id)
        is_one_of_two = (ids[1], name_key(named.name)) in pasted_both
        return all(ids) and ids[0] != ids[1] and is_one_of_two

    pasted_both = {(_id_key(each.player_id), name_key(each.name)) for each in pasted}
    both = {(_id_key(each.player_id), name_key(each.name)) for each in entrants}
    passes: list[tuple[Callable[[Named], str], Callable[[Entrant], str], bool]] = [
        (by_id, lambda each: _id_key(each.player_id), False),
        (lambda n: name_key(n.name), lambda each: name_key(each.name), namesakes_in_order),
        (lambda n: spelt_out_key(n.name), lambda e: spelt_out_key(e.name), namesakes_in_order),
        (lambda n: _unspaced(n.name), lambda each: _unspaced(each.name), namesakes_in_order),
        (lambda n: _id_key(n.name), lambda each: _id_key(each.player_id), False),
        # Only one side loses its tags, since "Ana Lima (SP)" is not "Ana Lima (RJ)".
        (lambda n: _untagged(n.name), lambda each: _plain(each.name), namesakes_in_order),
        (lambda n: _plain(n.name), lambda each: _untagged(each.name), False),
    ]
    for pasted_key, entrant_key, in_order in passes:
        taken = set(found.values())
        places, free = defaultdict(list), defaultdict(list)
        for place, named in enumerate(pasted):
            if place not in found:
                places[pasted_key(named)].append(place)
        for entrant in entrants:
            if entrant.id not in taken:
                free[entrant_key(entrant)].append(entrant)
        for key, waiting in places.items():
            if key and (in_order or len(waiting) == len(free[key]) == 1):
                for place, entrant in zip(waiting, free[key], strict=False):
                    if not is_namesake(pasted[place], entrant):
                        found[place] = entrant.id
    return [found.get(place) for place in range(len(pasted))]


def offers(
    names: Sequence[str], entrants: Sequence[Entrant], taken: Collection[int | None]
) -> list[list[Entrant]]:
    """For each name, the entrants without a seat whom it resembles, the likeliest first."""
    free = [each for each in entrants if each.id not in taken]
    keys = [spelt_out_key(each.name) for each in free]
    return [
        [
            free[index]
            for _key, _score, index in process.extract(
                spelt_out_key(name),
                keys,
                scorer=fuzz.token_set_ratio,
                score_cutoff=_ALIKE,
                limit=_MOST_OFFERS,
            )
        ]
        for name in names
    ]


def meant_by(text: str, entrants: Sequence[Entrant]) -> set[int]:
    """The entrants who have this name, or failing that this ID."""
    for key in name_key, spelt_out_key, _unspaced, _plain:
        wanted = key(text)
        if wanted and (found := {each.id for each in entrants if key(each.name) == wanted}):
            return found
    return {each.id for each in entrants if is_same_id(text, each.player_id)}


def is_same_id(one: str, other: str) -> bool:
    return bool(_id_key(one)) and _id_key(one) == _id_key(other)


def _plain(name: str) -> str:
    return spelt_out_key(without_emoji(name))


def _untagged(name: str) -> str:
    return spelt_out_key(without_tags(name))


def _unspaced(name: str) -> str:
    """A Japanese, Chinese or Korean name is written with or without a space. Others give ""."""
    letters = "".join(name.split())
    return letters if all(unicodedata.east_asian_width(each) == "W" for each in letters) else ""


def _id_key(player_id: str) -> str:
    return "".join(player_id.casefold().split())
