"""Routes that take what the pairing program shows."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import exceptions, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import ordinary
from foundation.saving.declaring import for_programs
from tournaments.api import access
from tournaments.api.serializers import REFUSALS
from tournaments.desk import pastes, seating, tables
from tournaments.judging.pasting.model import LAST_ROUND, Kind
from tournaments.models import Event, Seat
from tournaments.reporting import open_lists

Handler = TypeVar("Handler", bound=Callable[..., Response])


class PasteSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(
        trim_whitespace=False, allow_blank=True, help_text="Blank removes what was stored."
    )


class UnreadSerializer(serializers.Serializer[Any]):
    line = serializers.IntegerField()
    text = serializers.CharField()


class SeatSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    registration = serializers.IntegerField(source="registration_id", allow_null=True)


class StandingSerializer(SeatSerializer):
    rank = serializers.IntegerField(source="number")


class SeatedTableSerializer(serializers.Serializer[Any]):
    table = serializers.IntegerField(source="number", allow_null=True, help_text="Null: a bye.")
    players = SeatSerializer(source="seats", many=True)


def _schema(summary: str, name: str, **fields: Any) -> Callable[[Handler], Handler]:
    answer = inline_serializer(name, fields | {"unread": UnreadSerializer(many=True)})
    return extend_schema(
        summary=summary, request=PasteSerializer, responses={200: answer} | REFUSALS
    )


def _names() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField())


@ordinary
@for_programs
class Enrolment(APIView):
    @_schema("Replace the enrolment", "Enrolment", players=_names(), missing=_names())
    def put(self, request: Request, code: str) -> Response:
        seats, answer = _store(request, access.staffed_event(request, code), Kind.ENROLMENT)
        missing = [seat.name for seat in seats if seat.registration_id is None]
        return Response({"players": [seat.name for seat in seats], "missing": missing} | answer)


@ordinary
@for_programs
class Round(APIView):
    @_schema("Replace a round's pairings", "Round", tables=SeatedTableSerializer(many=True))
    def put(self, request: Request, code: str, number: int) -> Response:
        event = access.staffed_event(request, code)
        if not 1 <= number <= LAST_ROUND:
            raise exceptions.NotFound(_("Rounds go from 1 to %(last)s.") % {"last": LAST_ROUND})
        seats, answer = _store(request, event, Kind.PAIRINGS, number)
        return Response(
            {"tables": SeatedTableSerializer(tables.as_tables(seats), many=True).data} | answer
        )


@ordinary
@for_programs
class Standings(APIView):
    @_schema("Replace the standings", "Standings", standings=StandingSerializer(many=True))
    def put(self, request: Request, code: str) -> Response:
        seats, answer = _store(request, access.staffed_event(request, code), Kind.STANDINGS)
        return Response({"standings": StandingSerializer(seats, many=True).data} | answer)


def _store(
    request: Request, event: Event, kind: Kind, round_: int = 0
) -> tuple[list[Seat], dict[str, Any]]:
    sent = PasteSerializer(data=request.data)
    sent.is_valid(raise_exception=True)
    if not sent.validated_data["text"].strip():
        with open_lists.guarding(event, kind, request.user):
            event.pastes.filter(kind=kind, round=round_).delete()
        return [], {"unread": []}
    try:
        reading = pastes.read(sent.validated_data["text"], kind, round_ or None)
    except ValidationError as error:
        raise serializers.ValidationError({"text": error.messages}) from error
    with open_lists.guarding(event, kind, request.user):
        seats = seating.store(event, kind, round_, reading, request.user)
    return seats, {"unread": [asdict(each) for each in reading.unread]}
