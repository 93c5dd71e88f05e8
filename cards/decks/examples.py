"""Example decks for the validator, one file each in `example_decks/`."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

# File name to format and label.
EXAMPLES = {
    "burn": ("modern", _("Modern Burn")),
    "faults": ("modern", _("A list with mistakes")),
    "commander": ("commander", pgettext_lazy("format", "Commander")),
    "duel-masters": ("duel-masters", _("Duel Masters")),
}


def example_text(key: str) -> str:
    return (Path(__file__).with_name("example_decks") / f"{key}.txt").read_text("utf-8")
