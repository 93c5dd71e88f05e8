"""Defines the serializer fields for a decklist, its format and its report."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import exceptions, serializers, status

from cards.checking import CheckError, find_format
from cards.decklists.model import Cause, Zone
from cards.house.saved import key_of
from cards.legality.formats import FORMATS
from cards.legality.problems import Severity
from cards.legality.report import Outcome, Verdict
from cards.wording.reading import CAUSES
from foundation.saving.versions import StaleError


class Conflict(exceptions.APIException):
    status_code = status.HTTP_409_CONFLICT


@contextmanager
def as_bad_request() -> Iterator[None]:
    """Turns a list that cannot be checked into a 400 under its field, and a stale save into 409."""
    try:
        yield
    except CheckError as error:
        raise serializers.ValidationError({error.field: [error.message]}, error.code) from error
    except StaleError as error:
        raise Conflict(error.message) from error


class DecklistField(serializers.CharField):
    """Keeps the text exactly as it was sent. Checking it refuses what a database cannot hold."""

    default_error_messages = {"blank": CAUSES[Cause.EMPTY]}

    def __init__(self, **options: Any) -> None:
        super().__init__(trim_whitespace=False, **options)
        # DRF's own look at each character costs more than checking the deck does.
        self.validators = []

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        if "\0" in data or not _is_encodable(data):
            raise serializers.ValidationError(CAUSES[Cause.BINARY], Cause.BINARY)
        return data


def _is_encodable(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


@extend_schema_field(
    {"anyOf": [{"type": "string", "enum": list(FORMATS)}, {"type": "string", "pattern": "^house-"}]}
)
class FormatField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        try:
            return key_of(find_format(super().to_internal_value(data)))
        except CheckError as error:
            raise serializers.ValidationError(error.message, error.code) from error


# These describe `cards.wording.report_json` for the schema.


class DeckCardSerializer(serializers.Serializer[Any]):
    zone = serializers.ChoiceField([zone.value for zone in Zone])
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    lines = serializers.ListField(child=serializers.IntegerField())


class ProblemSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    severity = serializers.ChoiceField([severity.value for severity in Severity])
    message = serializers.CharField()
    rule = serializers.CharField()
    cards = serializers.ListField(child=serializers.CharField())
    lines = serializers.ListField(child=serializers.IntegerField())
    suggestions = serializers.ListField(child=serializers.CharField())


class CheckSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    status = serializers.ChoiceField([outcome.value for outcome in Outcome])
    text = serializers.CharField()
    rule = serializers.CharField()


class DataUsedSerializer(serializers.Serializer[Any]):
    source = serializers.CharField()  # type: ignore[assignment]
    as_of = serializers.DateField()


class ReportSerializer(serializers.Serializer[Any]):
    verdict = serializers.ChoiceField([verdict.value for verdict in Verdict])
    format = serializers.CharField()
    date = serializers.DateField()
    cards = DeckCardSerializer(many=True)
    problems = ProblemSerializer(many=True)
    checks = CheckSerializer(many=True)
    card_data = DataUsedSerializer()
    known_until = serializers.DateField(help_text="The last day whose bans the site knows.")
