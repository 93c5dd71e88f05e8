"""Magic's colours and Duel Masters' civilizations, as a `Card` holds them."""

from collections.abc import Iterable

COLOURS = ("W", "U", "B", "R", "G")
# Each civilization, with the Magic colour in which the site draws it.
CIVILIZATIONS = {"Light": "W", "Water": "U", "Darkness": "B", "Fire": "R", "Nature": "G"}
ALL_COLOURS = (*COLOURS, *CIVILIZATIONS)
# Stands for an empty `Card.colours`, in searches and charts.
COLOURLESS = "C"


def in_colour_order(letters: Iterable[str]) -> tuple[str, ...]:
    present = set(letters)
    return tuple(colour for colour in COLOURS if colour in present)


def tint(colour: str) -> str:
    """Return the letter that the stylesheets use for a colour or a civilization."""
    return CIVILIZATIONS.get(colour, colour).lower()
