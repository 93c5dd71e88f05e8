"""Defines what the deck routes take and return."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.api.fields import DecklistField, FormatField, ReportSerializer
from cards.decklists.model import Zone
from cards.decks.forms import MAX_SHEET_FIELD_LENGTH
from cards.decks.today import DeckToday
from cards.legality.report import Report
from cards.models.decks import MAX_NAME_LENGTH
from cards.sheets.model import Paper
from cards.wording import report_json


@extend_schema_field(ReportSerializer)
class _ReportField(serializers.ReadOnlyField):
    def to_representation(self, value: Report) -> dict[str, Any]:
        return report_json(value)


class DeckInputSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    format = FormatField()
    decklist = DecklistField(help_text="Stored and returned exactly as it is sent.")


class DeckChangeSerializer(DeckInputSerializer):
    base_revision = serializers.IntegerField(
        required=False, allow_null=True, help_text="If the deck is past this revision: 409."
    )


class SharedDeckSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="deck.name")
    format = FormatField(source="deck.format")
    decklist = serializers.CharField(source="deck.decklist")
    report = _ReportField(help_text="Today's report.")


class DeckSerializer(SharedDeckSerializer):
    id = serializers.IntegerField(source="deck.pk")
    changes = serializers.ListField(
        child=serializers.CharField(), help_text="The problems that arose after the list was saved."
    )
    revision = serializers.IntegerField(source="deck.revision")
    share_url = serializers.SerializerMethodField(help_text="Null while the deck is private.")
    created = serializers.DateTimeField(source="deck.created")
    updated = serializers.DateTimeField(source="deck.updated")

    def get_share_url(self, today: DeckToday) -> str | None:
        path = today.deck.share_path
        return self.context["request"].build_absolute_uri(path) if path else None


class DeckRevisionSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    name = serializers.CharField()
    format = FormatField()
    decklist = serializers.CharField()
    report = _ReportField(source="report_given", help_text="The report when the list was saved.")
    restored_from = serializers.IntegerField(allow_null=True)
    created = serializers.DateTimeField()


class RevisionPairSerializer(serializers.Serializer[Any]):
    old = serializers.IntegerField(min_value=1)
    new = serializers.IntegerField(min_value=1)


class DeckDifferenceSerializer(serializers.Serializer[Any]):
    zone = serializers.ChoiceField([zone.value for zone in Zone])
    name = serializers.CharField()
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class DeckComparisonSerializer(RevisionPairSerializer):
    differences = DeckDifferenceSerializer(many=True)


def _sheet_box() -> serializers.CharField:
    return serializers.CharField(max_length=MAX_SHEET_FIELD_LENGTH, allow_blank=True, default="")


class SheetSerializer(serializers.Serializer[Any]):
    player = _sheet_box()
    player_id = _sheet_box()
    event = _sheet_box()
    date = serializers.DateField(default=None, allow_null=True, help_text="Default: today.")
    paper = serializers.ChoiceField([paper.value for paper in Paper], default=Paper.A4.value)
