"""Turns what an organiser typed into `HouseRules`.

A misspelt ban would ban nothing, so it is refused.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from msgspec import convert, structs, to_builtins

from cards import catalogue
from cards.legality.brackets.rating import HIGHEST_BRACKET, LOWEST_BRACKET
from cards.legality.formats import Format, with_house_rules
from cards.legality.house_rules import DUEL_MASTERS_RARITIES, RARITIES, HouseRules
from cards.legality.pool.card import Game
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.names import fold

MOST_NAMES = 1_000
NAME_LISTS = ("banned", "restricted", "allowed")
# These are the numeric rules, each with its minimum.
NUMBERS = {
    "min_deck": 1,
    "max_deck": 1,
    "max_sideboard": 0,
    "max_copies": 1,
    "max_points": 0,
    "max_game_changers": 0,
    "max_bracket": LOWEST_BRACKET,
}
LARGEST = dict.fromkeys(NUMBERS, 9_999) | {"max_bracket": HIGHEST_BRACKET}


def resolve(typed: Mapping[str, Any], base: Format) -> HouseRules:
    """`typed` has the fields of the API's `house_rules`. Raises `ValidationError`, by field."""
    pool = catalogue.current().pools[base.game]
    readers = dict.fromkeys(NAME_LISTS, _cards) | {"sets": _sets}
    fields = {name: typed.get(name) for name in NUMBERS} | {
        "no_ban_list": bool(typed.get("no_ban_list"))
    }
    errors: dict[str, Any] = {}
    for name in (*readers, "rarities", "points"):
        try:
            given = typed.get(name) or {}
            if len(given) > MOST_NAMES:
                raise ValidationError(_("Give at most %(most)s.") % {"most": MOST_NAMES})
            if name == "points":
                fields[name] = _points(given, pool)
            else:
                read = _rarities(given, base) if name == "rarities" else readers[name](given, pool)
                fields[name] = frozenset(read)
        except ValidationError as error:
            errors[name] = error
    if errors:
        raise ValidationError(errors)
    house = convert(fields, HouseRules)
    if impossible := dict(_impossible(house, base)):
        raise ValidationError(impossible)
    return house


def to_stored(house: HouseRules) -> dict[str, Any]:
    """Return the rules as a JSON column stores them and the API shows them."""
    stored = {k: sorted(v) if isinstance(v, list) else v for k, v in to_builtins(house).items()}
    return {k: v for k, v in (stored | {"points": dict(house.points)}).items() if v not in ([], {})}


def from_stored(stored: Mapping[str, Any]) -> HouseRules:
    return convert({**stored, "points": sorted(stored.get("points", {}).items())}, HouseRules)


def changed(house: HouseRules, typed: Mapping[str, Any], base: Format) -> HouseRules:
    """Return the rules with some fields typed anew, still under their name."""
    names = {"name": house.name, "key": house.key, "revision": house.revision}
    return structs.replace(resolve(to_stored(house) | dict(typed), base), **names)


def _cards(names: Iterable[str], pool: CardPool) -> list[str]:
    cards = {name: pool.get(name.strip()) for name in names}
    if unknown := [name[:100] for name, card in cards.items() if card is None]:
        raise ValidationError(
            _("These names do not each mean one card: %(names)s. Give one full name a line.")
            % {"names": "; ".join(unknown)}
        )
    return [card.name for card in cards.values() if card]


def one_price_each(listed: Collection[tuple[str, int]]) -> dict[str, int]:
    points = dict(listed)
    if twice := sorted({name for name, count in listed if count != points[name]}):
        sentence = _("These cards are listed twice, with different points: %(names)s.")
        raise ValidationError(sentence % {"names": "; ".join(twice[:20])})
    return points


def _points(typed: Mapping[str, int], pool: CardPool) -> tuple[tuple[str, int], ...]:
    """Return the points by card. Two spellings or languages may mean one card."""
    listed = list(zip(_cards(typed, pool), typed.values(), strict=True))
    return tuple(sorted(one_price_each(listed).items()))


def _sets(typed: Iterable[str], pool: CardPool) -> list[str]:
    """Find sets by code or by name. Codes may be separated by spaces alone."""
    if not typed:
        return []
    if not pool.sets:
        raise ValidationError(_("Sets need the full card data, which this site does not have yet."))
    known = {fold(each.name): code for code, each in pool.sets.items()}
    known |= {fold(code): code for code in pool.sets}
    names: list[str] = []
    for text in typed:
        are_codes = fold(text) not in known and set(text.lower().split()) <= pool.sets.keys()
        names += text.split() if are_codes else [text]
    if unknown := [name[:100] for name in names if fold(name) not in known]:
        raise ValidationError(
            _("No set has this code or name: %(sets)s.") % {"sets": "; ".join(unknown)}
        )
    return [known[fold(name)] for name in names]


def _rarities(typed: Iterable[str], base: Format) -> list[str]:
    known = RARITIES if base.game is Game.MAGIC else DUEL_MASTERS_RARITIES
    rarities = [name.strip().lower() for name in typed]
    if not set(rarities) <= set(known):
        raise ValidationError(
            _("This game's rarities are: %(names)s.") % {"names": ", ".join(known)}
        )
    return rarities


def _impossible(house: HouseRules, base: Format) -> Iterable[tuple[str, str]]:
    made = with_house_rules(base, house)
    if made.max_size is not None and made.min_size > made.max_size:
        sentence = _("The smallest deck (%(least)s cards) is above the largest (%(most)s).")
        field = "min_deck" if house.min_deck else "max_deck"
        yield field, sentence % {"least": made.min_size, "most": made.max_size}
    if both := house.banned & (house.allowed | house.restricted):
        sentence = _("A banned card cannot also be restricted or allowed: %(cards)s.")
        yield "banned", sentence % {"cards": "; ".join(sorted(both))}
    if bool(house.points) != (house.max_points is not None):
        yield "max_points", _("A points list and a points budget go together. Give both.")
    if house.max_game_changers is not None and base.game is not Game.MAGIC:
        yield "max_game_changers", _("Only Magic has Game Changers.")
    if house.max_bracket is not None and "bracket" not in base.checks:
        yield "max_bracket", _("Only Commander has brackets.")
