"""Words for what a card is: its colours, types, rarities and the languages of its names."""

from django.conf.locale import LANG_INFO
from django.utils.translation import get_language_info, pgettext_lazy
from django.utils.translation import gettext_lazy as _

COLOUR_NAMES = {
    "W": _("White"),
    "U": _("Blue"),
    "B": _("Black"),
    "R": _("Red"),
    "G": _("Green"),
    "C": _("Colourless"),
    "Light": pgettext_lazy("civilization", "Light"),
    "Water": pgettext_lazy("civilization", "Water"),
    "Darkness": pgettext_lazy("civilization", "Darkness"),
    "Fire": pgettext_lazy("civilization", "Fire"),
    "Nature": pgettext_lazy("civilization", "Nature"),
}
TYPE_NAMES = {
    "Creature": pgettext_lazy("card type", "Creature"),
    "Legendary Creature": pgettext_lazy("card type", "Legendary creature"),
    "Planeswalker": pgettext_lazy("card type", "Planeswalker"),
    "Battle": pgettext_lazy("card type", "Battle"),
    "Instant": pgettext_lazy("card type", "Instant"),
    "Sorcery": pgettext_lazy("card type", "Sorcery"),
    "Artifact": pgettext_lazy("card type", "Artifact"),
    "Enchantment": pgettext_lazy("card type", "Enchantment"),
    "Land": pgettext_lazy("card type", "Land"),
    "Spell": pgettext_lazy("card type", "Spell (Duel Masters)"),
    "Evolution Creature": pgettext_lazy("card type", "Evolution creature (Duel Masters)"),
}
_RARITIES = {
    "common": pgettext_lazy("rarity", "Common"),
    "uncommon": pgettext_lazy("rarity", "Uncommon"),
    "rare": pgettext_lazy("rarity", "Rare"),
    "mythic": pgettext_lazy("rarity", "Mythic rare"),
    "special": pgettext_lazy("rarity", "Special"),
    "very rare": pgettext_lazy("rarity", "Very rare"),
    "super rare": pgettext_lazy("rarity", "Super rare"),
    "no rarity": "",
}
_STANDARD_LANGUAGE_CODES = {"zhs": "zh-hans", "zht": "zh-hant"}


def colour_name(colour: str) -> str:
    return str(COLOUR_NAMES.get(colour, colour))


def rarity_name(rarity: str) -> str:
    return str(_RARITIES.get(rarity, rarity.capitalize()))


def language_tag(scryfall_code: str) -> str:
    """Return the HTML language tag, which picks a screen reader's voice and the font's shapes."""
    return _STANDARD_LANGUAGE_CODES.get(scryfall_code, scryfall_code)


def language_name(scryfall_code: str) -> str:
    tag = language_tag(scryfall_code)
    return str(get_language_info(tag)["name_translated"]) if tag in LANG_INFO else tag
