"""Serves `POST outlook/`."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.analysis.outlook import outlook_of
from cards.api.validate import ValidateSerializer, check_request
from cards.legality.brackets.rating import Gap, ReasonKind
from cards.legality.report import Verdict
from cards.wording.outlook import outlook_json
from foundation.requests.policy import Allowance, Lane, Policy


def _names(help_text: str = "") -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text or None)


# These describe `cards.wording.outlook.outlook_json` for the schema.


class FormatVerdictSerializer(serializers.Serializer[Any]):
    format = serializers.CharField()
    verdict = serializers.ChoiceField([verdict.value for verdict in Verdict])
    cards = _names("For a near miss, the cards in the way.")


class ComingLossSerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    cards = _names()


class BracketReasonSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([kind.value for kind in ReasonKind])
    cards = _names()
    lowest = serializers.IntegerField()
    url = serializers.URLField(allow_null=True, help_text="A combo's page at Commander Spellbook.")


class BracketGapSerializer(serializers.Serializer[Any]):
    missing = serializers.ChoiceField([gap.value for gap in Gap])
    message = serializers.CharField()


class BracketSerializer(serializers.Serializer[Any]):
    lowest = serializers.IntegerField()
    reasons = BracketReasonSerializer(many=True)
    not_known = BracketGapSerializer(many=True, help_text="What could raise the bracket.")
    combos_as_of = serializers.DateField(allow_null=True)


class OutlookSerializer(serializers.Serializer[Any]):
    formats = FormatVerdictSerializer(many=True)
    upcoming = ComingLossSerializer(many=True)
    inferred_dates = serializers.ListField(
        child=serializers.DateField(), help_text="The upcoming dates that are not confirmed."
    )
    expected = ComingLossSerializer(
        many=True, help_text="Rotations on that date or some time after it."
    )
    bracket = BracketSerializer(allow_null=True)


@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
class OutlookView(APIView):
    authentication_classes = ()

    @extend_schema(
        summary="Find where a list is legal, what it will lose, and its Commander bracket",
        request=ValidateSerializer,
        responses=OutlookSerializer,
    )
    def post(self, request: Request) -> Response:
        checked = check_request(request)
        return Response(outlook_json(outlook_of(checked.source, checked.rules, checked.report)))
