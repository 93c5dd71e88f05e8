"""The progress and result of each import, stored so that every worker can show them."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

# A live import writes far more often than this. One that has been silent for longer was killed.
SILENCE_LIMIT = timedelta(minutes=2)
UNDER_WAY = ~models.Q(stage__in=["done", "failed"])


class ImportRuns(models.QuerySet["ImportRun"]):
    def running(self) -> "ImportRuns":
        return self.filter(UNDER_WAY, heard_at__gte=timezone.now() - SILENCE_LIMIT)


class ImportRun(models.Model):
    class Stage(models.TextChoices):
        DOWNLOADING = "downloading", _("Downloading")
        READING = "reading", _("Reading cards")
        STORING = "storing", _("Storing cards")
        DONE = "done", _("Imported")
        FAILED = "failed", _("Failed")

    class Failure(models.TextChoices):
        UNREACHABLE = "unreachable", _("The card data's server could not be reached.")
        REFUSED = "refused", _("The card data's server is busy or refused the request.")
        BAD_FILE = "bad_file", _("The card file was incomplete or not a card file.")
        WOULD_LOSE_DATA = (
            "would_lose",
            _("The card file was older than the site's cards, or lacked many of them."),
        )
        STORAGE = "storage", _("The cards could not be stored. The disk may be full.")
        INTERRUPTED = "interrupted", _("The import was interrupted.")

    is_download = models.BooleanField(default=False)
    origin = models.TextField(_("source"))
    stage = models.CharField(_("result"), max_length=12, choices=Stage, default=Stage.READING)
    percent = models.PositiveSmallIntegerField(default=0)
    failure = models.CharField(max_length=12, choices=Failure, blank=True)
    # For the operator, in English. It may name files and addresses, so visitors never see it.
    detail = models.TextField(_("details"), blank=True)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    heard_at = models.DateTimeField(default=timezone.now)

    objects = ImportRuns.as_manager()

    class Meta:
        ordering = ["-id"]
        verbose_name = _("card import")
        verbose_name_plural = _("card imports")
        constraints = [
            models.UniqueConstraint(
                fields=["is_download"],
                condition=UNDER_WAY & models.Q(is_download=True),
                name="one_download_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return self.origin

    @property
    def is_running(self) -> bool:
        ended = self.stage in (self.Stage.DONE, self.Stage.FAILED)
        return not ended and timezone.now() - self.heard_at < SILENCE_LIMIT

    @property
    def failure_message(self) -> str:
        """Why it failed, or "" if it has not."""
        if self.is_running or self.stage == self.Stage.DONE:
            return ""
        return str(self.Failure(self.failure or self.Failure.INTERRUPTED).label)


class Download(models.Model):
    """How the last download of one kind of file went, which decides when it is fetched again."""

    # One of Scryfall's bulk types, or "duel-masters".
    kind = models.CharField(primary_key=True, max_length=100)
    imported_at = models.DateTimeField(null=True)
    # These three describe a file that arrived but was not imported. A success clears them.
    failed_at = models.DateTimeField(null=True)
    failed_version = models.CharField(max_length=200, blank=True)
    failure = models.CharField(max_length=12, choices=ImportRun.Failure, blank=True)

    def __str__(self) -> str:
        return self.kind
