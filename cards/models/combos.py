"""Commander Spellbook's two-card combos."""

from django.db import models
from msgspec import msgpack

from cards.legality.brackets.combos import Combo


class ComboSet(models.Model):
    """The table has at most one row, so one write replaces all the combos."""

    as_of = models.DateField()
    packed = models.BinaryField()

    def __str__(self) -> str:
        return f"combos of {self.as_of}"

    @property
    def combos(self) -> list[Combo]:
        return msgpack.decode(self.packed, type=list[Combo])
