"""Readers of what follows a keyword. Each returns None for a value that it does not know."""

import re

from cards.legality.pool.colours import CIVILIZATIONS, COLOURS
from cards.search.language.tree import Value

MULTICOLOURED = "multicoloured"
# The order is Scryfall's, with Duel Masters' two highest rarities among them.
RARITIES = ("common", "uncommon", "rare", "very rare", "special", "super rare", "mythic", "bonus")
TRAITS = (
    *("commander", "companion", "partner", "gamechanger", "split"),
    *("dfc", "mdfc", "permanent", "spell", "vanilla"),
)
ORDERS = ("name", "cmc", "power", "toughness", "rarity", "color", "released")

_NAMED_COLOURS = {
    **{"c": "", "colorless": "", "colourless": ""},
    **{"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"},
    **{"azorius": "wu", "dimir": "ub", "rakdos": "br", "gruul": "rg", "selesnya": "gw"},
    **{"orzhov": "wb", "izzet": "ur", "golgari": "bg", "boros": "rw", "simic": "gu"},
    **{"silverquill": "wb", "prismari": "ur", "witherbloom": "bg", "lorehold": "rw"},
    **{"quandrix": "gu"},
    **{"bant": "gwu", "esper": "wub", "grixis": "ubr", "jund": "brg", "naya": "rgw"},
    **{"abzan": "wbg", "jeskai": "urw", "sultai": "bgu", "mardu": "rwb", "temur": "gur"},
}
_MANY = ("m", "multicolor", "multicolour", "multicolored", MULTICOLOURED)
_RARITY_LETTERS = {rarity[0]: rarity for rarity in RARITIES if " " not in rarity}
_STATS = {"power": "pow", "toughness": "tou", "loyalty": "loy", "cmc": "mv", "manavalue": "mv"}
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,10}(?:\.[0-9]{1,3})?|\.[0-9]{1,3})")
_SYMBOL = r"[0-9]{1,7}|[WUBRGCSXYZ]|\{(?:[0-9]{1,7}|[WUBRGCSXYZ]|[WUBRGC2](?:/[WUBRGP]){1,2})\}"


def number(text: str) -> float | None:
    return float(text) if _NUMBER.fullmatch(text) else None


def colours(text: str) -> Value | None:
    """A set of colours, a number of them, or `MULTICOLOURED`."""
    letters = frozenset(_NAMED_COLOURS.get(text, text).upper())
    return letters if letters <= set(COLOURS) else _how_many_colours(text)


def civilizations(text: str) -> Value | None:
    names = frozenset(map(str.capitalize, re.split(r"[/,+ ]+", text)))
    return names if names <= CIVILIZATIONS.keys() else _how_many_colours(text)


def _how_many_colours(text: str) -> Value | None:
    if text in _MANY:
        return MULTICOLOURED
    return float(text) if re.fullmatch("[0-5]", text) else None


def mana(text: str) -> Value | None:
    symbols = re.findall(_SYMBOL, text.upper())
    if "".join(symbols) != text.upper():
        return None
    return tuple(symbol.strip("{}") for symbol in symbols)


def stat(text: str) -> Value | None:
    """A number, or the keyword of another of the card's numbers."""
    keyword = _STATS.get(text, text)
    return keyword if keyword in _STATS.values() else number(text)


def mana_value(text: str) -> Value | None:
    return text if text in ("even", "odd") else stat(text)


def rarity(text: str) -> Value | None:
    by_name = {each.replace(" ", ""): each for each in RARITIES} | {"mythicrare": "mythic"}
    return (by_name | _RARITY_LETTERS).get(text.replace(" ", ""))


def collector_number(text: str) -> Value | None:
    return number(text) if text.isdecimal() else text


def year(text: str) -> Value | None:
    return float(text) if re.fullmatch("[0-9]{4}", text) else None


def trait(text: str) -> Value | None:
    return text if text in TRAITS else None


def order(text: str) -> Value | None:
    synonyms = {"mv": "cmc", "manavalue": "cmc", "cost": "cmc", "colour": "color"}
    return text if text in ORDERS else synonyms.get(text)


def direction(text: str) -> Value | None:
    return {"asc": "asc", "ascending": "asc", "desc": "desc", "descending": "desc"}.get(text)
