"""Offers the validator's example decks, each of which is a file in `example_decks/`."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

# This maps a file name to its format and label.
EXAMPLES = {
    "burn": ("modern", _("Modern Burn")),
    "faults": ("modern", _("A list with mistakes")),
    "commander": ("commander", pgettext_lazy("format", "Commander")),
    "duel-masters": ("duel-masters", _("Duel Masters")),
}


def example_text(key: str) -> str:
    return (Path(__file__).with_name("example_decks") / f"{key}.txt").read_text("utf-8")
