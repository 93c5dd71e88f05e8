"""The organiser's form."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from cards.checking import find_format
from cards.decks.fields import DayField, FormatField
from cards.house.forms import BracketField, SetsField
from cards.house.resolving import changed, to_stored
from cards.legality.formats import FORMATS
from cards.legality.house_rules import HouseRules
from foundation.saving.versions import require_version, version_field, version_of
from tournaments.events.house_bans import resolve_house_bans
from tournaments.events.schedule import moment_at, time_zones, validate_year
from tournaments.events.validators import validate_one_line
from tournaments.judging.policy import Level
from tournaments.labels import LEVELS
from tournaments.models import Event

LONGEST_DESCRIPTION = 5_000
# Out of sight until someone asks for them.
_FURTHER = ("place", "description", "team_size", "sets", "max_bracket", "house_bans")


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

    team_size = forms.TypedChoiceField(
        label=_("Players in a team"),
        choices=[(1, _("No teams")), (2, "2"), (3, "3")],
        coerce=int,
        empty_value=1,  # type: ignore[arg-type]
        required=False,
    )
    sets = SetsField(
        label=_("Sets of a Limited event (optional)"),
        help_text=_("Codes or names. Players then tick their pool off the sets' list."),
    )
    max_bracket = BracketField()
    place = forms.CharField(
        label=_("Place (optional)"), max_length=200, required=False, validators=[validate_one_line]
    )
    description = forms.CharField(
        label=_("Description (optional)"),
        max_length=LONGEST_DESCRIPTION,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    base_revision = version_field()

    def __init__(self, data: Any, event: Event) -> None:
        """An event that is not saved yet may hold the values to start from."""
        self.event = event
        super().__init__(data, initial=_shown(event) if event.format else {})

    @property
    def usual_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in _FURTHER]

    @property
    def further_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _FURTHER]

    @property
    def uses_further_fields(self) -> bool:
        fields = self.further_fields
        is_used = any(each.errors or str(each.value() or 1) != "1" for each in fields)
        return is_used or bool(self["max_bracket"].value())

    def clean(self) -> None:
        values = self.cleaned_data
        for field, needs, clean in (
            ("deadline", "time_zone", self._deadline),
            ("house_bans", "format", lambda text, key: resolve_house_bans(text.splitlines(), key)),
            ("sets", "format", self._house_rules),
            ("max_bracket", "format", self._bracket_rule),
        ):
            if field in values and needs in values:
                try:
                    values[field] = clean(values[field], values[needs])
                except forms.ValidationError as error:
                    self.add_error(field, error.messages)
        if not self.errors:
            values["house_rules"] = values.pop("sets") | values.pop("max_bracket")
            if not values["house_rules"].get("max_bracket"):
                values["house_rules"].pop("max_bracket", None)
            values["format"] = find_format(values["format"]).key

    def _house_rules(self, sets: list[str], key: str) -> dict[str, Any]:
        """The event keeps its own version for as long as it keeps its format."""
        is_kept = self.event.format and key == self.event.format_key
        chosen = self.event.deck_format if is_kept else find_format(key)
        house = chosen.house or HouseRules()
        is_typed = "sets" in self.changed_data
        if "limited_pool" not in chosen.checks:
            if sets and is_typed:
                raise forms.ValidationError(
                    _("Only a Limited event names its sets here. Build a house format instead.")
                )
        elif is_typed if is_kept else sets:
            house = changed(house, {"sets": sets}, FORMATS[chosen.key])
        return to_stored(house)

    def _bracket_rule(self, bracket: int | None, key: str) -> dict[str, int | None]:
        """A house format's own highest bracket holds until the organiser changes this field."""
        chosen, is_typed = find_format(key), "max_bracket" in self.changed_data
        if "bracket" not in chosen.checks:
            if bracket and is_typed:
                raise forms.ValidationError(_("Only Commander has brackets."))
            return {}
        has_own = chosen.house and chosen.house.max_bracket
        return {"max_bracket": bracket} if is_typed or not has_own else {}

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
        "base_revision": version_of(*stored.values(), event.house_rules),
        "format": event.format_key,
        "sets": ", ".join(event.house_rules.get("sets", ())).upper() if event.takes_pools else "",
        "max_bracket": event.house_rules.get("max_bracket", ""),
        "deadline": clock,
        "house_bans": "\n".join(event.house_bans),
    }
