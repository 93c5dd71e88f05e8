"""Serves `POST validate/`."""

from datetime import date
from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.api.fields import DecklistField, FormatField, ReportSerializer, as_bad_request
from cards.api.house_rules import HouseRulesSerializer, house_rules_of
from cards.checking import Checked, Checker, examine, find_format, parse_day, read_upload
from cards.house.resolving import MOST_NAMES
from cards.legality.house_rules import HouseRules
from cards.wording import report_json
from foundation.requests.policy import Allowance, Lane, Policy


@extend_schema_field({"type": "string", "format": "date"})
class _DayField(serializers.CharField):
    """The check parses the date, so that the API and the command refuse it alike."""


class ValidateSerializer(serializers.Serializer[Any]):
    decklist = DecklistField(required=False, allow_blank=True, help_text="The list, as text.")
    file = serializers.FileField(
        required=False, allow_empty_file=True, help_text="The list as a file, in a multipart body."
    )
    format = FormatField()
    date = _DayField(required=False, allow_blank=True, allow_null=True, help_text="Default: today.")
    pool = DecklistField(
        required=False, allow_blank=True, help_text="For `limited`: the cards that were opened."
    )

    house_rules = HouseRulesSerializer(required=False, allow_null=True)
    house_bans = serializers.ListField(
        child=serializers.CharField(max_length=300), required=False, max_length=MOST_NAMES
    )


# Validation keeps no state, and building a serializer's fields costs more than a check.
_SERIALIZER = ValidateSerializer()


@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
class ValidateView(APIView):
    authentication_classes = ()

    @extend_schema(
        summary="Check a decklist",
        request=ValidateSerializer,
        responses=ReportSerializer,
        examples=[
            OpenApiExample(
                "Five copies",
                {"decklist": "5 Lightning Bolt\n55 Mountain", "format": "modern"},
                request_only=True,
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """Answers 200 with the report whatever the verdict; 400 if there is nothing to check."""
        return Response(report_json(check_request(request).report))


def check_request(request: Request) -> Checked:
    """Check the list in a body that `ValidateSerializer` describes."""
    given = _SERIALIZER.run_validation(request.data)
    with as_bad_request():
        text = read_upload(given["file"]) if "file" in given else given.get("decklist", "")
        day: date | None = parse_day(given["date"]) if given.get("date") else None
        house = _house_rules(given)
        rules = Checker().rules(given["format"], day, house)
        return examine(text, rules, limited_pool=given.get("pool", ""))


def _house_rules(given: dict[str, Any]) -> HouseRules | None:
    """A field of `house_rules` replaces the format's own, while `house_bans` only adds."""
    typed, bans = given.get("house_rules") or {}, given.get("house_bans")
    if not (typed or bans):
        return None
    deck_format = find_format(given["format"])
    if bans:
        own = deck_format.house.banned if deck_format.house else ()
        typed["banned"] = [*typed.get("banned", own), *bans]
    return house_rules_of(deck_format, typed)
