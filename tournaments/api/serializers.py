"""What the tournament routes take and return."""

from datetime import datetime
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from rest_framework import serializers

from cards.api.fields import DecklistField, FormatField, ReportSerializer
from cards.api.house_rules import HouseRulesSerializer, house_rules_of
from cards.checking import find_format
from cards.house.resolving import to_stored
from cards.legality.report import Report, Verdict
from cards.wording import report_json
from tournaments.events import publishing
from tournaments.events.house_bans import resolve_house_bans
from tournaments.events.schedule import validate_time_zone, validate_year
from tournaments.events.validators import validate_one_line
from tournaments.forms.event import LONGEST_DESCRIPTION
from tournaments.models import Event, Registration


class ErrorSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()


REFUSALS: dict[int, Any] = dict.fromkeys([401, 403, 404], ErrorSerializer)


class DeadlineField(serializers.DateTimeField):
    """A time with an offset. Guessing the offset could close an event hours early."""

    def to_internal_value(self, value: Any) -> datetime:
        try:
            moment = parse_datetime(value) if isinstance(value, str) else None
        except ValueError:
            moment = None
        if moment is None or moment.tzinfo is None:
            raise ValidationError(
                _("Give a time with its offset, such as 2026-05-10T09:00:00+02:00.")
            )
        validate_year(moment)
        return moment


class EventSerializer(serializers.ModelSerializer[Event]):
    name = serializers.CharField(max_length=200, validators=[validate_one_line])
    format = FormatField()
    date = serializers.DateField(required=False, validators=[validate_year])
    deadline = DeadlineField()
    time_zone = serializers.CharField(required=False, validators=[validate_time_zone])
    house_bans = serializers.ListField(child=serializers.CharField(max_length=200), required=False)
    house_rules = HouseRulesSerializer(required=False, allow_null=True)
    team_size = serializers.IntegerField(min_value=1, max_value=3, required=False)
    description = serializers.CharField(
        max_length=LONGEST_DESCRIPTION, required=False, allow_blank=True
    )
    publish_top = serializers.IntegerField(
        min_value=0, max_value=100_000, required=False, allow_null=True, help_text="Null: all."
    )
    is_open = serializers.BooleanField(read_only=True)
    url = serializers.SerializerMethodField()

    class Meta:
        model = Event
        fields = [
            "code",
            "name",
            "format",
            "date",
            "deadline",
            "time_zone",
            "level",
            "house_bans",
            "house_rules",
            "team_size",
            "place",
            "description",
            "published",
            "publish_top",
            "is_open",
            "url",
        ]

    def get_url(self, event: Event) -> str:
        return str(self.context["request"].build_absolute_uri(event.get_absolute_url()))

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "house_bans" in attrs:
            format_key = attrs.get("format") or getattr(self.instance, "format", "")
            try:
                attrs["house_bans"] = resolve_house_bans(attrs["house_bans"], format_key)
            except ValidationError as error:
                raise serializers.ValidationError({"house_bans": error.messages}) from error
        return attrs | self._format_and_rules(attrs)

    def _format_and_rules(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Rules that are sent replace the event's. A saved house format brings its own."""
        event = self.instance if isinstance(self.instance, Event) else None
        chosen = find_format(attrs.get("format") or getattr(event, "format", ""))
        sent = self.initial_data.get("house_rules")
        if event and sent == event.house_rules and chosen.key == event.format and not chosen.house:
            # Sent back as they were shown, so they keep their name and their saved format.
            return {"house_rules": event.house_rules}
        if "house_rules" in attrs or chosen.house or not event:
            typed = attrs.get("house_rules")
        elif chosen.key != event.format:
            typed = event.house_rules
        else:
            return {}
        return {"format": chosen.key, "house_rules": to_stored(house_rules_of(chosen, typed))}

    def create(self, validated_data: dict[str, Any]) -> Event:
        event = Event(**{"time_zone": settings.TIME_ZONE} | validated_data)
        event.date = validated_data.get("date") or datetime.now(event.zone).date()
        event.save()
        return event

    def update(self, instance: Event, validated_data: dict[str, Any]) -> Event:
        """Only the fields sent are written, so that two changes at once both hold."""
        chosen = {
            key: validated_data.pop(key) for key in publishing.FIELDS if key in validated_data
        }
        for field, value in validated_data.items():
            setattr(instance, field, value)
        with transaction.atomic():
            instance.save(update_fields=validated_data)
            if chosen:
                publishing.choose(instance, **chosen)
        return instance

    def to_representation(self, instance: Event) -> dict[str, Any]:
        deadline = instance.deadline.astimezone(instance.zone)
        return super().to_representation(instance) | {"deadline": deadline.isoformat()}


class SubmissionSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(max_length=100, validators=[validate_one_line])
    player_id = serializers.CharField(
        max_length=100, required=False, allow_blank=True, validators=[validate_one_line]
    )
    decklist = DecklistField()
    pool = DecklistField(
        required=False, allow_blank=True, help_text="In Limited, the cards opened."
    )
    team, deck_name = (
        serializers.CharField(
            max_length=100, required=False, allow_blank=True, validators=[validate_one_line]
        )
        for _each in range(2)
    )
    team_code = serializers.CharField(
        max_length=32, required=False, help_text="A teammate's, which confirms the team."
    )


class ChangeSerializer(SubmissionSerializer):
    player = serializers.CharField(max_length=100, required=False, validators=[validate_one_line])
    base_revision = serializers.IntegerField(
        required=False, allow_null=True, help_text="If the list is past this revision: 409."
    )
    reason = serializers.CharField(
        max_length=500, required=False, allow_blank=True, help_text="Why the staff changed it."
    )


class RegistrationSerializer(serializers.Serializer[Any]):
    """Describes `registration_json` for the schema."""

    id = serializers.IntegerField()
    edit_token = serializers.CharField(
        allow_null=True, help_text="Null for the staff: the site keeps only its hash."
    )
    revision = serializers.IntegerField()
    player = serializers.CharField()
    player_id = serializers.CharField(allow_blank=True)
    decklist = serializers.CharField()
    pool, team, deck_name = (serializers.CharField(allow_blank=True) for _each in range(3))
    team_code = serializers.CharField(allow_blank=True, help_text="A secret for the teammates.")
    submitted_at = serializers.DateTimeField()
    withdrawn = serializers.BooleanField()
    verdict = serializers.ChoiceField([verdict.value for verdict in Verdict])
    submitted_verdict = serializers.ChoiceField([verdict.value for verdict in Verdict])
    report = ReportSerializer(help_text="By today's card data.")


class RegistrationDetailSerializer(RegistrationSerializer):
    submitted_report = ReportSerializer(help_text="As given when this revision was sent.")


class RosterEntrySerializer(RegistrationSerializer):
    has_namesake = serializers.BooleanField()
    sent_twice = serializers.BooleanField()
    is_checked = serializers.BooleanField()


def registration_json(
    registration: Registration, report: Report, token: str | None = None
) -> dict[str, Any]:
    latest = registration.latest
    return {
        "id": registration.public_id,
        "edit_token": token,
        "revision": latest.number,
        "player": latest.player,
        "player_id": latest.player_id,
        "decklist": latest.decklist,
        "pool": latest.pool,
        "team": registration.team_name,
        "deck_name": latest.deck_name,
        "team_code": registration.team_code,
        "submitted_at": latest.submitted_at.isoformat(),
        "withdrawn": registration.is_withdrawn,
        "verdict": report.verdict,
        "submitted_verdict": registration.submitted_verdict,
        "report": report_json(report),
    }
