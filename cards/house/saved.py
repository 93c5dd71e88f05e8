"""Finds saved house formats by their keys."""

from cards.house.resolving import from_stored
from cards.legality.formats import FORMATS, Format, with_house_rules
from cards.models import HouseFormat
from cards.models.house_formats import PREFIX


def find_house_format(key: str) -> HouseFormat | None:
    is_key = key.startswith(PREFIX) and key.removeprefix(PREFIX).isalnum()
    return HouseFormat.objects.filter(key=key).first() if is_key else None


def as_format(saved: HouseFormat) -> Format:
    names = {"name": saved.name, "key": saved.key, "revision": saved.revision}
    return with_house_rules(FORMATS[saved.base], from_stored(saved.rules | names))


def key_of(deck_format: Format) -> str:
    """Return the key under which `find_format` finds a house format."""
    return (deck_format.house and deck_format.house.key) or deck_format.key
