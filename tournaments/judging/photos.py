"""Works out which rows of a deck check a photo's cards belong to.

The list never decides how many copies were seen, or whether they lay in the deck or the sideboard.
A sideboard card that lies in the deck is just what a check must find.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from cards.decklists.model import Zone
from cards.pictures.model import Line

Listed = tuple[Zone, str, int]

# A commander is handed over with the deck, and a companion with the sideboard.
_BESIDE_THE_DECK = (Zone.SIDEBOARD, Zone.COMPANION)


def surely_seen(lines: Iterable[Line], listed: Sequence[Listed], pile: Zone) -> list[Listed]:
    """Return the sure copies by zone. `pile` is what the judge photographed: main or sideboard."""
    seen = Counter[tuple[Zone, str]]()
    for line in lines:
        is_apart = line.zone in _BESIDE_THE_DECK
        if is_apart and line.in_doubt and pile is Zone.MAIN:
            continue
        seen[Zone.SIDEBOARD if is_apart else pile, line.name] += line.sure_quantity
    rows = Counter[tuple[Zone, str]]()
    for (zone, name), copies in seen.items():
        left = copies
        for own, card, most in listed:
            is_same_pile = (own in _BESIDE_THE_DECK) == (zone is Zone.SIDEBOARD)
            if card == name and own is not zone and is_same_pile:
                rows[own, name] = min(left, most)
                left -= rows[own, name]
        rows[zone, name] = left
    return [(zone, name, copies) for (zone, name), copies in rows.items() if copies]
