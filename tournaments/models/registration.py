"""A player's entry in an event, every list that it has held, and what staff did to it."""

from datetime import datetime
from functools import cached_property

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cards.legality.report import Report
from foundation.requests.arrival import GRACE
from foundation.saving.versions import version_of
from tournaments.models.event import Event
from tournaments.models.team import Team


class RegistrationQuerySet(models.QuerySet["Registration"]):
    def active(self) -> "RegistrationQuerySet":
        return self.filter(status=Registration.Status.ACTIVE)


class Registration(models.Model):
    class Status(models.TextChoices):
        ACTIVE = "active"
        # Kept off the roster for as long as an active registration holds the very same list.
        REPEAT = "repeat"
        WITHDRAWN = "withdrawn"

    event = models.ForeignKey(Event, models.CASCADE, related_name="registrations", db_index=False)
    status = models.CharField(max_length=16, choices=Status, default=Status.ACTIVE)
    player = models.CharField(max_length=100)
    player_id = models.CharField(max_length=100, blank=True)
    deck_name = models.CharField(max_length=100, blank=True)
    team = models.ForeignKey(Team, models.SET_NULL, null=True, blank=True, related_name="members")
    # This is the version of the teammates' lists that `verdict` took into account.
    team_version = models.CharField(max_length=16, blank=True, editable=False)
    name_key = models.TextField(editable=False)
    sort_key = models.TextField(editable=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="registrations",
    )
    token_hash = models.CharField(max_length=64, editable=False)
    # Recognises a second arrival of the request that made this registration.
    fingerprint = models.CharField(max_length=64, editable=False)
    repeat_of = models.ForeignKey(
        "self", null=True, editable=False, on_delete=models.SET_NULL, related_name="repeats"
    )
    # The forms that last reached it. See `registrations.retries`.
    form_sends = models.JSONField(default=list, editable=False)
    reopened_until = models.DateTimeField(null=True, blank=True)

    # The newest revision's number and first verdict, copied here to keep the roster on one table.
    revision = models.PositiveIntegerField(default=1)
    submitted_verdict = models.CharField(max_length=16)
    # This is the current verdict, with the version of the cards and rules that gave it.
    verdict = models.CharField(max_length=16)
    checked_with = models.CharField(max_length=16, editable=False)
    # A report of the worst problem, if any, and their number, so that the roster reads no list.
    headline = models.JSONField(null=True, editable=False)
    fault_count = models.PositiveIntegerField(default=0, editable=False)
    # This changes with what a phone keeps of the report, and outlasts a recheck that changes none.
    report_digest = models.PositiveBigIntegerField(default=0, editable=False)

    objects = RegistrationQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["token_hash"], name="one_registration_a_token"),
            models.UniqueConstraint(fields=["fingerprint"], name="one_registration_a_request"),
        ]
        indexes = [
            models.Index(fields=["event", "status", "name_key"], name="roster_by_name"),
            # Each page of the desk asks whether the roster has changed. This spares it the rows.
            models.Index(
                fields=["event", "status", "revision", "report_digest", "checked_with", "verdict"],
                name="roster_state",
            ),
        ]

    def __str__(self) -> str:
        return self.player

    def get_absolute_url(self) -> str:
        return reverse("tournaments:player", args=[self.event.code, self.pk])

    @cached_property
    def latest(self) -> "Revision":
        return self.revisions.get(number=self.revision)

    @property
    def team_name(self) -> str:
        return self.team.name if self.team else ""

    @property
    def team_code(self) -> str:
        return self.team.code if self.team else ""

    @property
    def version(self) -> str:
        """It covers all that the staff may change: the list, its status, link and deadline."""
        return version_of(self.revision, self.status, self.token_hash, self.reopened_until)

    @property
    def first_id(self) -> int:
        """The first arrival of the request that made this registration."""
        return self.repeat_of_id or self.pk

    @property
    def public_id(self) -> int:
        """A repeat goes by the number of the registration that stands for it on the roster."""
        return (self.status == self.Status.REPEAT and self.repeat_of_id) or self.pk

    @property
    def is_withdrawn(self) -> bool:
        return self.status == self.Status.WITHDRAWN

    @property
    def closes_at(self) -> datetime:
        return max(self.event.deadline, self.reopened_until or self.event.deadline)

    def is_open_at(self, moment: datetime) -> bool:
        return moment < self.closes_at + GRACE and not self.is_withdrawn

    @property
    def is_open(self) -> bool:
        return self.is_open_at(timezone.now())


class Revision(models.Model):
    """A list exactly as it was sent, with the report given then. Never rewritten."""

    registration = models.ForeignKey(
        Registration, models.CASCADE, related_name="revisions", db_index=False
    )
    number = models.PositiveIntegerField()
    player = models.CharField(max_length=100)
    player_id = models.CharField(max_length=100, blank=True)
    decklist = models.TextField()
    pool = models.TextField(blank=True)
    team = models.CharField(max_length=100, blank=True)
    deck_name = models.CharField(max_length=100, blank=True)
    report = models.JSONField()
    checked_with = models.CharField(max_length=16, editable=False)
    submitted_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["registration", "number"], name="one_revision_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.player} ({self.number})"

    @cached_property
    def report_given(self) -> Report:
        return Report.from_stored(self.report)


class Intervention(models.Model):
    """Who on the staff changed a registration, when and why."""

    class Kind(models.TextChoices):
        ENTERED = "entered", _("Entered a paper list")
        CORRECTED = "corrected", _("Corrected the list")
        NEW_LINK = "new_link", _("Issued a new private link")
        REOPENED = "reopened", _("Reopened the list")
        TEAM = "team", _("Confirmed the team")
        WITHDRAWN = "withdrawn", _("Withdrew the registration")
        REINSTATED = "reinstated", _("Reinstated the registration")

    registration = models.ForeignKey(Registration, models.CASCADE, related_name="interventions")
    kind = models.CharField(max_length=16, choices=Kind)
    # The revision that was the newest once the change was made.
    revision = models.PositiveIntegerField()
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="interventions"
    )
    at = models.DateTimeField()
    reason = models.CharField(max_length=500, blank=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.get_kind_display()


class CardIndex(models.Model):
    """A list's known cards, so that a search or a chart reads no report. Made on demand."""

    registration = models.OneToOneField(
        Registration, models.CASCADE, primary_key=True, related_name="card_index"
    )
    revision = models.PositiveIntegerField()
    checked_with = models.CharField(max_length=16)
    # [zone, name, quantity]
    cards = models.JSONField()
    words = models.TextField()

    def __str__(self) -> str:
        return str(self.registration)
