"""The formats, from `data/formats.toml`."""

import tomllib
from datetime import date
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert
from msgspec.structs import replace

from cards.decklists.model import Zone
from cards.legality.house_rules import HOUSE, HouseRules
from cards.legality.pool.card import Game, Printing

CheckName = Literal[
    "size",
    "sideboard",
    "cards",
    "leaders",
    "identity",
    "companion",
    "dates",
    "bracket",
    "mana_value",
    "limited_pool",
    "hall_of_fame",
    "house",
]

_NEVER_ADMIT = frozenset({"funny", "memorabilia", "alchemy", "token", "minigame"})


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Admission(_Table, frozen=True):
    """Which printings bring a card into a format. With no field set, any ordinary one does."""

    set_types: frozenset[str] = frozenset()
    sets: frozenset[str] = frozenset()
    since: date = date.min
    rarity: str = ""

    def accepts(self, printing: Printing) -> bool:
        return printing.games != ("arena",) and (
            printing.set_code in self.sets
            or (
                printing.set_type not in _NEVER_ADMIT
                and (not self.set_types or printing.set_type in self.set_types)
                and (printing.released or date.min) >= self.since
                and self.rarity in ("", printing.rarity)
            )
        )


class Rotation(_Table, frozen=True):
    """From `on`, only sets released on or after `oldest` are legal.

    If it is not `exact`, the rotation is expected on that day or later. An `inferred` day is
    used for verdicts, although it has not been announced.
    """

    on: date
    oldest: date
    oldest_set: str
    exact: bool = True
    inferred: bool = False


class ExtraZone(_Table, frozen=True):
    """A zone beside the deck. An `exact` one is either empty or full."""

    zone: Zone
    max_size: int
    max_copies: int
    rule: str
    exact: bool = False


class Citations(_Table, frozen=True):
    size: str
    copies: str
    sideboard: str
    pool: str
    names: str
    leader: str = ""
    # Of the largest deck, where another rule gives it than the smallest.
    most: str = ""


class Format(_Table, frozen=True):
    """Sizes include the command zone. A maximum of None means that there is none."""

    key: str
    name: str
    checks: tuple[CheckName, ...]
    rules: Citations
    min_size: int
    max_size: int | None = None
    max_sideboard: int | None = None
    max_copies: int | None = None
    max_mana_value: int | None = None
    game: Game = Game.MAGIC
    life: int | None = None
    leader: Literal["commander", "brawl", "oathbreaker", "uncommon"] | None = None
    # A colourless commander may have basic lands of one type (CR 903.12e).
    colorless_basics: bool = False
    companions: bool = True
    # True where there is no card pool and no ban list to look up.
    any_card: bool = False
    # What the card data's "restricted" stands for under this format's key.
    restricted_means: Literal["restricted", "banned_as_commander", "not_legal"] = "restricted"
    # None where only the card data says which cards are in the pool.
    admits: Admission | None = None
    rotations: tuple[Rotation, ...] = ()
    extra_zones: tuple[ExtraZone, ...] = ()
    # No verdict is given for earlier days, although the ban list is known.
    pool_known_from: date = date.min
    # The format's first day, where the ban history does not give it.
    began: date = date.min
    # True where Arena's rebalanced cards stood in for their originals.
    rebalanced: bool = False
    house: HouseRules | None = None

    @property
    def has_ban_list(self) -> bool:
        """Whether anyone but the organiser announces bans for it."""
        if "hall_of_fame" in self.checks:
            return True
        return not self.any_card and not (self.house and self.house.no_ban_list)


def with_house_rules(base: Format, house: HouseRules | None) -> Format:
    """A house format is a `Format` like any other, under the key of the one that it changes."""
    if not house or house == HouseRules():
        return base
    least, most = house.min_deck or base.min_size, house.max_deck or base.max_size
    if base.min_size == base.max_size:  # an exact size stays exact unless both ends are given
        least, most = house.min_deck or most or least, house.max_deck or least
    has_sideboard = house.max_sideboard is not None
    changed = {
        "size": least != base.min_size or house.min_deck,
        "most": most != base.max_size,
        "sideboard": has_sideboard,
        "copies": house.max_copies,
    }
    cited = replace(base.rules, most=base.rules.most or base.rules.size)
    checks: tuple[CheckName, ...] = ("sideboard", "house") if has_sideboard else ("house",)
    return replace(
        base,
        house=house,
        min_size=least,
        max_size=most,
        max_sideboard=house.max_sideboard if has_sideboard else base.max_sideboard,
        max_copies=house.max_copies or base.max_copies,
        rules=replace(cited, **{rule: HOUSE for rule in changed if changed[rule]}),
        checks=tuple(dict.fromkeys(base.checks + checks)),
    )


def load_formats(text: str) -> dict[str, Format]:
    tables = tomllib.loads(text)
    for key, table in tables.items():
        model = tables[table.pop("like")] if "like" in table else {}
        citations = model.get("rules", {}) | table.get("rules", {})
        tables[key] = model | table | {"key": key, "rules": citations}
    return {key: convert(table, Format) for key, table in tables.items() if key[0] != "_"}


FORMATS = load_formats((Path(__file__).parent / "data" / "formats.toml").read_text("utf-8"))
