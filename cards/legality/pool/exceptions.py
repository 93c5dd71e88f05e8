"""Facts about single cards, from `data/exceptions.toml`."""

from pathlib import Path

from msgspec import Struct, toml


class Freed(Struct, frozen=True, forbid_unknown_fields=True):
    types: frozenset[str]
    mana_value: int = 0


class Rulebreaker(Struct, frozen=True, forbid_unknown_fields=True):
    frees: tuple[Freed, ...] = ()
    extra_color_for: frozenset[str] = frozenset()
    no_maximum: bool = False


class Exceptions(Struct, frozen=True, forbid_unknown_fields=True):
    creature_outside_battlefield: dict[str, str]
    spacecraft_with_power: frozenset[str]
    chooses_color: frozenset[str]
    two_circled_colors: frozenset[str]
    free_in_limited: frozenset[str]
    any_number: frozenset[str]
    copy_limits: dict[str, int]
    rulebreakers: dict[str, Rulebreaker]
    sets_not_in_english: frozenset[str] = frozenset()
    removed_from_all_formats: frozenset[str] = frozenset()


EXCEPTIONS = toml.decode(
    (Path(__file__).parents[1] / "data" / "exceptions.toml").read_bytes(), type=Exceptions
)
