from django.db import models


class PolicyEdition(models.Model):
    """The imported edition of one tournament document, as its sections."""

    book = models.CharField(primary_key=True, max_length=3)
    effective = models.DateField()
    digest = models.CharField(max_length=64)
    sections = models.JSONField()

    def __str__(self) -> str:
        return f"{self.book} of {self.effective}"
