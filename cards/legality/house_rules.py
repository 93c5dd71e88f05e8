"""An organiser's changes to a format."""

from msgspec import Struct

# What a problem cites when the rule is the house's.
HOUSE = "House rule"
RARITIES = ("common", "uncommon", "rare", "mythic", "special", "bonus")
DUEL_MASTERS_RARITIES = ("common", "uncommon", "rare", "very rare", "super rare", "no rarity")


class HouseRules(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Cards go by their full English names. What is left out stays as the format has it."""

    banned: frozenset[str] = frozenset()
    restricted: frozenset[str] = frozenset()
    # Legal whatever the format's pool, its ban list, `sets` and `rarities` say.
    allowed: frozenset[str] = frozenset()
    no_ban_list: bool = False
    sets: frozenset[str] = frozenset()
    rarities: frozenset[str] = frozenset()
    min_deck: int | None = None
    max_deck: int | None = None
    max_sideboard: int | None = None
    max_copies: int | None = None
    points: tuple[tuple[str, int], ...] = ()
    max_points: int | None = None
    max_game_changers: int | None = None
    # The saved house format that these are a version of, if any.
    name: str = ""
    key: str = ""
    revision: int = 0
    # The highest Commander bracket. New fields go last, as callers may pass them by position.
    max_bracket: int | None = None
