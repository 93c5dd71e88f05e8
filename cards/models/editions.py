"""Card data in the database. Nothing that a user stores points at these rows."""

import secrets

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import msgpack

from cards.legality.pool.card import Card, CardData
from cards.sources import starter


def new_token() -> str:
    """Return a random token. A counter could repeat after a restore, and match a stale cache."""
    return secrets.token_hex(12)


class DataVersion(models.Model):
    """One row, whose token tells every process whether what it has cached still holds."""

    token = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.token


class Editions(models.QuerySet["Edition"]):
    def live(self) -> "Editions":
        return self.filter(state=Edition.State.LIVE)


class Edition(models.Model):
    """One import of one game's cards. It is written while staged, and read once it is live."""

    class State(models.TextChoices):
        STAGED = "staged"
        LIVE = "live"
        RETIRED = "retired"

    # Processes cache pools by this id, so it is random like the data version.
    id = models.CharField(primary_key=True, max_length=32, default=new_token, editable=False)
    game = models.CharField(_("game"), max_length=20)
    state = models.CharField(max_length=10, choices=State, default=State.STAGED)
    source = models.CharField(_("source"), max_length=40)
    # The source's own version of the file, so that the same file is not fetched twice.
    version = models.CharField(max_length=200, blank=True)
    as_of = models.DateField(_("data as of"))
    # False if `as_of` was estimated from the cards.
    is_dated = models.BooleanField(default=True)
    formats = models.JSONField(default=list)
    detailed = models.BooleanField(default=True)
    card_count = models.PositiveIntegerField(_("cards"))
    written_at = models.DateTimeField(_("imported"), default=timezone.now)

    objects = Editions.as_manager()

    class Meta:
        verbose_name = _("card data")
        verbose_name_plural = _("card data")
        constraints = [
            models.UniqueConstraint(
                fields=["game"], condition=models.Q(state="live"), name="one_live_edition_a_game"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game}, {self.source}, {self.as_of}"

    @property
    def has_oracle_ids(self) -> bool:
        """Rulings are matched by these. A file has them for all its cards or for none."""
        return any(row.card.oracle_id for row in self.rows.only("record", "edition")[:10])

    @property
    def is_starter(self) -> bool:
        """Whether the rows only mirror the built-in pool, for searching."""
        return self.source == starter.SOURCE and bool(self.version)

    @property
    def data(self) -> CardData:
        return CardData(self.source, self.as_of, frozenset(self.formats), self.detailed)


class PoolPart(models.Model):
    """A slice of an edition's packed pool, small enough to write without holding anyone up."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="parts")
    pack_version = models.PositiveIntegerField()
    position = models.PositiveIntegerField()
    # How many parts make the whole.
    total = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["edition", "pack_version", "position"], name="one_part_a_position"
            )
        ]

    def __str__(self) -> str:
        return f"{self.edition_id} part {self.position}"


class CardRow(models.Model):
    """One card of an edition. `record` holds all of it, and the admin shows the other columns."""

    edition = models.ForeignKey(Edition, models.CASCADE, related_name="rows")
    name = models.TextField(_("name"))
    folded_name = models.TextField()
    # All its names, written "|a|b|" so that a whole one can be matched.
    folded_names = models.TextField()
    is_deck_card = models.BooleanField()
    mana_value = models.FloatField(_("mana value"))
    type_line = models.TextField(_("type"))
    text = models.TextField(_("text"))
    record = models.BinaryField()
    # The card's words in other languages, which `cards.catalogue.printed` packs and reads.
    printed = models.BinaryField(default=b"")

    class Meta:
        verbose_name = _("card")
        verbose_name_plural = _("cards")
        indexes = [models.Index(fields=["name"], name="card_row_by_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def card(self) -> Card:
        return msgpack.decode(self.record, type=Card)
