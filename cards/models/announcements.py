"""Bans and rotations that the site's operator enters, beyond those that ship with the project."""

from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

NAME_LABEL = _("Your name (optional)")
NAME_HELP = _("Anyone who sees a report will see it, and stored reports keep it.")
NAME_LENGTH = 100


def not_in_the_future(day: date) -> None:
    if day > timezone.localdate():
        raise ValidationError(_("Bans can be checked only up to today."), code="future")


class AnnouncedBan(models.Model):
    class Status(models.TextChoices):
        BANNED = "banned", pgettext_lazy("legality", "Banned")
        RESTRICTED = "restricted", pgettext_lazy("legality", "Restricted")
        AS_COMMANDER = "banned_as_commander", pgettext_lazy("legality", "Banned as commander")
        AS_COMPANION = "banned_as_companion", pgettext_lazy("legality", "Banned as companion")
        LEGAL = "legal", pgettext_lazy("legality", "Legal")
        ARRIVES = "arrives", pgettext_lazy("legality", "Part of the format's card pool")

    format = models.CharField(_("Format"), max_length=40)
    card = models.CharField(pgettext_lazy("ban", "Card"), max_length=300)
    status = models.CharField(
        pgettext_lazy("ban", "Becomes"), max_length=40, choices=Status, default=Status.BANNED
    )
    effective = models.DateField(_("In force from"))

    class Meta:
        verbose_name = _("announced ban")
        verbose_name_plural = _("announced bans")
        ordering = ["-effective", "format", "card"]
        constraints = [
            models.UniqueConstraint(fields=["format", "card", "effective"], name="one_ban_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.card} ({self.format}, {self.effective})"


class AnnouncedRotation(models.Model):
    format = models.CharField(_("Format"), max_length=40, default="standard")
    effective = models.DateField(_("In force from"))
    oldest_set = models.CharField(_("Oldest set that stays"), max_length=100)
    oldest = models.DateField(
        _("That set's release"),
        help_text=_("A built-in rotation to the same set is moved to the day entered here."),
    )

    class Meta:
        verbose_name = _("announced rotation")
        verbose_name_plural = _("announced rotations")
        ordering = ["-effective"]
        constraints = [
            models.UniqueConstraint(fields=["format", "oldest"], name="one_rotation_to_a_set")
        ]

    def __str__(self) -> str:
        return f"{self.oldest_set} ({self.format}, {self.effective})"


class HallOfFameEntry(models.Model):
    """For the Japanese Duel Masters game, whose list has no feed."""

    class Limit(models.IntegerChoices):
        ONE = 1, _("Hall of Fame: one copy")
        NONE = 0, _("Premium Hall of Fame: no copy")

    card = models.CharField(pgettext_lazy("ban", "Card"), max_length=300)
    limit = models.PositiveSmallIntegerField(
        pgettext_lazy("ban", "Limit"), choices=Limit, default=Limit.ONE
    )
    together_with = models.CharField(
        _("Only together with"),
        max_length=300,
        blank=True,
        help_text=_("For a combination: the two cards may not share a deck, and no limit applies."),
    )
    # The list is taken to be complete on the day of its newest entry. Old entries have no day.
    entered_on = models.DateField(null=True, editable=False)

    class Meta:
        verbose_name = _("Hall of Fame entry")
        verbose_name_plural = _("Hall of Fame entries")
        ordering = ["card"]

    def __str__(self) -> str:
        return self.card

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.entered_on = timezone.localdate()
        super().save(*args, **kwargs)


class BanConfirmation(models.Model):
    """The operator's word that the site has every ban up to a day."""

    # An empty key stands for every format of Magic.
    format = models.CharField(_("Format"), max_length=40, blank=True)
    until = models.DateField(
        _("I have checked the bans up to"),
        default=timezone.localdate,
        validators=[not_in_the_future],
    )
    name = models.CharField(NAME_LABEL, max_length=NAME_LENGTH, blank=True, help_text=NAME_HELP)

    class Meta:
        verbose_name = _("ban confirmation")
        verbose_name_plural = _("ban confirmations")
        ordering = ["-until", "-id"]

    def __str__(self) -> str:
        return f"{self.format} {self.until}".strip()
