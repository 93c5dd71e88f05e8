from datetime import date

from django.db import models


class BookEdition(models.Model):
    """An imported edition of a book. The first one whose date has come is the one in use."""

    effective = models.DateField()
    # This is the day of its import, or its effective date if it was imported ahead of that.
    in_use_from = models.DateField(default=date.min)
    digest = models.CharField(max_length=64)

    class Meta:
        abstract = True
        ordering = ["-in_use_from", "-pk"]
