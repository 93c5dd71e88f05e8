"""Magic's card rulings. They are tied to cards by oracle id, so either can be imported alone."""

from django.db import models
from django.utils import timezone

from cards.models.editions import Edition


class RulingSet(models.Model):
    """One import of the rulings. It is written while staged, and read once it is live."""

    state = models.CharField(max_length=10, choices=Edition.State, default=Edition.State.STAGED)
    # Scryfall's own version of the file, so that the same file is not fetched twice.
    version = models.CharField(max_length=200, blank=True)
    written_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.state} rulings of {self.written_at}"


class RulingRow(models.Model):
    ruling_set = models.ForeignKey(RulingSet, models.CASCADE, related_name="rows", db_index=False)
    oracle_id = models.CharField(max_length=100)
    source = models.CharField(max_length=40)
    published_at = models.DateField()
    comment = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["ruling_set", "oracle_id"], name="rulings_of_a_card")]

    def __str__(self) -> str:
        return self.comment
