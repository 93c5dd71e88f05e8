from django.db import models

from rules.models.book_edition import BookEdition


class PolicyEdition(BookEdition):
    """An imported edition of a tournament document, stored as its sections."""

    book = models.CharField(max_length=3)
    sections = models.JSONField()

    def __str__(self) -> str:
        return f"{self.book} of {self.effective}"
