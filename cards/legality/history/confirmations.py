"""A person's word that a format's bans are complete up to a day."""

from datetime import date
from typing import Literal

from msgspec import Struct


class Confirmation(Struct, frozen=True):
    # An empty key stands for every format of Magic.
    format: str
    until: date
    by: Literal["operator", "organiser"]
    # The name that the person chose to show in reports, if any.
    name: str = ""
