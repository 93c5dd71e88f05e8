"""Magic's mana costs, as Scryfall writes them: "{2}{W/U}"."""

import re

from cards.legality.pool.colours import in_colour_order

_SYMBOL = re.compile(r"\{([^{}]+)\}")


def symbols_in(cost: str) -> list[str]:
    return _SYMBOL.findall(cost)


def cost_colours(cost: str) -> tuple[str, ...]:
    return in_colour_order("".join(symbols_in(cost)))


def mana_value(cost: str) -> int:
    """Return a cost's mana value: X counts 0, {2/W} 2, and any other symbol 1 (CR 202.3)."""
    first_halves = (symbol.partition("/")[0] for symbol in symbols_in(cost))
    return sum(int(half) if half.isdecimal() else half not in "XYZ" for half in first_halves)
