"""The organiser's form."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from cards.decks.fields import DayField, FormatField
from cards.saving.versions import require_version, version_field, version_of
from tournaments.desk.labels import LEVELS
from tournaments.events.house_bans import resolve_house_bans
from tournaments.events.schedule import moment_at, time_zones, validate_year
from tournaments.events.validators import validate_one_line
from tournaments.judging.policy import Level
from tournaments.models import Event


class WallClockField(forms.Field):
    """A time as the venue's clock shows it. The form adds the time zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> datetime | None:
        try:
            return datetime.fromisoformat(value.strip()) if value else None
        except ValueError as error:
            message = _("Give a day and a time, such as 2026-05-10 09:00.")
            raise forms.ValidationError(message) from error


class EventForm(forms.Form):
    name = forms.CharField(label=_("Event name"), max_length=200, validators=[validate_one_line])
    format = FormatField(initial="standard")
    date = DayField(
        label=_("Day of the event"),
        help_text=_("Lists are checked against the bans in force on this day."),
        validators=[validate_year],
    )
    deadline = WallClockField(
        label=_("Deadline for lists"),
        help_text=_("By the clock at the venue."),
        validators=[validate_year],
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone of the venue"),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
        initial=lambda: settings.TIME_ZONE,
    )
    level = forms.ChoiceField(
        label=_("Rules enforcement level"),
        help_text=_("It decides which penalties the judge's desk suggests."),
        choices=list(LEVELS.items()),
        initial=Level.COMPETITIVE.value,
    )
    house_bans = forms.CharField(
        label=_("House bans (optional)"),
        help_text=_("Cards banned at this event only, one name a line."),
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    base_revision = version_field()

    def __init__(self, data: Any, event: Event) -> None:
        self.event = event
        super().__init__(data, initial=_shown(event) if event.pk else {})

    def clean(self) -> None:
        values = self.cleaned_data
        for field, needs, clean in (
            ("deadline", "time_zone", self._deadline),
            ("house_bans", "format", lambda text, key: resolve_house_bans(text.splitlines(), key)),
        ):
            if field in values and needs in values:
                try:
                    values[field] = clean(values[field], values[needs])
                except forms.ValidationError as error:
                    self.add_error(field, error)

    @transaction.atomic
    def save(self) -> Event:
        """Raises `StaleError`."""
        values = dict(self.cleaned_data)
        seen = values.pop("base_revision")
        if self.event.pk:
            stored = Event.objects.select_for_update().get(pk=self.event.pk)
            if any(getattr(stored, field) != value for field, value in values.items()):
                shown = _shown(stored)
                require_version(seen, shown["base_revision"], shown)
        for field, value in values.items():
            setattr(self.event, field, value)
        self.event.save(update_fields=values if self.event.pk else None)
        return self.event

    def _deadline(self, clock: datetime, zone: str) -> datetime:
        # The API can set what this form cannot show: seconds, or an hour that comes twice.
        if (clock, zone) == (self.initial.get("deadline"), self.initial.get("time_zone")):
            return self.event.deadline
        return moment_at(clock, ZoneInfo(zone))


def _shown(event: Event) -> dict[str, Any]:
    clock = event.deadline.astimezone(event.zone).replace(tzinfo=None, second=0, microsecond=0)
    stored = {name: getattr(event, name) for name in EventForm.base_fields if hasattr(event, name)}
    return stored | {
        "base_revision": version_of(*stored.values()),
        "deadline": clock,
        "house_bans": "\n".join(event.house_bans),
    }
