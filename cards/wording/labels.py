"""The names of formats, zones, verdicts, colours and days."""

from datetime import date

from django.apps import apps
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from cards.legality.formats import FORMATS, Format
from cards.legality.pool.card import Game
from foundation.punctuation import separator

GAME_NAMES = {Game.MAGIC: "Magic", Game.DUEL_MASTERS: "Duel Masters"}

# A format that is not listed here has its English name in every language.
_FORMATS = {
    "standard": pgettext_lazy("format", "Standard"),
    "pioneer": pgettext_lazy("format", "Pioneer"),
    "modern": pgettext_lazy("format", "Modern"),
    "legacy": pgettext_lazy("format", "Legacy"),
    "vintage": pgettext_lazy("format", "Vintage"),
    "pauper": pgettext_lazy("format", "Pauper"),
    "premodern": pgettext_lazy("format", "Premodern"),
    "oldschool": pgettext_lazy("format", "Old School"),
    "historic": pgettext_lazy("format", "Historic"),
    "timeless": pgettext_lazy("format", "Timeless"),
    "alchemy": pgettext_lazy("format", "Alchemy"),
    "commander": pgettext_lazy("format", "Commander"),
    "duel": pgettext_lazy("format", "Duel Commander"),
    "brawl": pgettext_lazy("format", "Brawl"),
    "standardbrawl": pgettext_lazy("format", "Standard Brawl"),
    "oathbreaker": pgettext_lazy("format", "Oathbreaker"),
    "paupercommander": pgettext_lazy("format", "Pauper Commander"),
    "gladiator": pgettext_lazy("format", "Gladiator"),
    "constructed": _("Constructed (any card)"),
    "limited": pgettext_lazy("format", "Limited"),
    "duel-masters-ocg": _("Duel Masters (Japanese rules)"),
}
_VERDICTS = {
    "legal": pgettext_lazy("verdict", "Legal"),
    "illegal": pgettext_lazy("verdict", "Illegal"),
    "unverified": pgettext_lazy("verdict", "Unverified"),
}
_STATUSES = {
    "legal": pgettext_lazy("legality", "Legal"),
    "banned": pgettext_lazy("legality", "Banned"),
    "restricted": pgettext_lazy("legality", "Restricted"),
    "banned_as_commander": pgettext_lazy("legality", "Banned as commander"),
    "banned_as_companion": pgettext_lazy("legality", "Banned as companion"),
    "not_legal": pgettext_lazy("legality", "Not in the format"),
}
_ZONES = {
    "main": pgettext_lazy("zone", "Deck"),
    "sideboard": pgettext_lazy("zone", "Sideboard"),
    "commander": pgettext_lazy("zone", "Command zone"),
    "companion": pgettext_lazy("zone", "Companion"),
    "hyperspatial": pgettext_lazy("zone", "Hyperspatial zone"),
    "gr": pgettext_lazy("zone", "GR zone"),
}
_GROUPS = _ZONES | {
    "creature": pgettext_lazy("group", "Creatures"),
    "planeswalker": pgettext_lazy("group", "Planeswalkers"),
    "battle": pgettext_lazy("group", "Battles"),
    "instant": pgettext_lazy("group", "Instants"),
    "sorcery": pgettext_lazy("group", "Sorceries"),
    "spell": pgettext_lazy("group", "Spells"),
    "artifact": pgettext_lazy("group", "Artifacts"),
    "enchantment": pgettext_lazy("group", "Enchantments"),
    "land": pgettext_lazy("group", "Lands"),
    "other": pgettext_lazy("group", "Other cards"),
    "unknown": pgettext_lazy("group", "Unknown cards"),
}
_IDENTITIES = {
    "W": pgettext_lazy("identity", "white"),
    "U": pgettext_lazy("identity", "blue"),
    "B": pgettext_lazy("identity", "black"),
    "R": pgettext_lazy("identity", "red"),
    "G": pgettext_lazy("identity", "green"),
}


def format_name(key: str) -> str:
    if key in FORMATS:
        return str(_FORMATS.get(key) or FORMATS[key].name)
    # Programs import this package before Django has loaded the models.
    saved = apps.get_model("cards", "HouseFormat").objects.filter(key=key)
    return str((key.isprintable() and saved.values_list("name", flat=True).first()) or key)


def format_families() -> list[tuple[str, list[Format]]]:
    magic = [f for f in FORMATS.values() if f.game is Game.MAGIC]
    return [
        (str(_("Magic: Constructed and Limited")), [f for f in magic if f.max_copies != 1]),
        (str(_("Magic: Commander and singleton")), [f for f in magic if f.max_copies == 1]),
        (GAME_NAMES[Game.DUEL_MASTERS], [f for f in FORMATS.values() if f not in magic]),
    ]


def format_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    """Grouped choices for a select box."""
    return [
        (family, [(f.key, format_name(f.key)) for f in formats])
        for family, formats in format_families()
    ]


def verdict_name(verdict: str) -> str:
    return str(_VERDICTS[verdict])


def status_name(status: str) -> str:
    return str(_STATUSES[status])


def zone_name(zone: str) -> str:
    return str(_ZONES[zone])


def group_name(key: str) -> str:
    return str(_GROUPS[key])


def identity_name(letters: str) -> str:
    names = [str(_IDENTITIES.get(letter, letter)) for letter in letters]
    return separator(", ").join(names) or pgettext("identity", "colourless")


def long_date(day: date) -> str:
    return date_format(day)
