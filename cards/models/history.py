"""What imports have shown of each format over time. It cannot be downloaded again."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class LastImport(models.Model):
    """One row: the legalities of the newest Magic import, which the next is compared with."""

    first_day = models.DateField()
    last_day = models.DateField()
    formats = models.JSONField()
    # Pairs of statuses by format, and the names of the cards that have exactly those.
    groups = models.JSONField()

    def __str__(self) -> str:
        return f"imports from {self.first_day} to {self.last_day}"


class ObservedChange(models.Model):
    format = models.CharField(_("Format"), max_length=40)
    cards = models.JSONField(_("cards"))
    before = models.CharField(_("was"), max_length=20)
    after = models.CharField(_("became"), max_length=20)
    last_before = models.DateField(_("last import before"))
    first_after = models.DateField(_("first import after"))

    class Meta:
        ordering = ["id"]
        verbose_name = _("change seen by an import")
        verbose_name_plural = _("changes seen by imports")

    def __str__(self) -> str:
        return f"{self.format}: {self.before} to {self.after} by {self.first_after}"
