from django.db import models

from rules.models.book_edition import BookEdition


class Edition(BookEdition):
    """An imported text of the Comprehensive Rules. Each process parses it once and keeps it."""

    text = models.TextField()

    def __str__(self) -> str:
        return f"Comprehensive Rules of {self.effective}"
