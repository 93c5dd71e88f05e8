"""The route for an event's penalties."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from foundation.requests.policy import ordinary
from tournaments.api import access
from tournaments.api.serializers import REFUSALS
from tournaments.desk import penalties
from tournaments.forms.desk import LONGEST_NOTE
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import LAST_ROUND
from tournaments.judging.policy import Penalty


class NewPenaltySerializer(serializers.Serializer[Any]):
    registration = serializers.IntegerField(min_value=1, max_value=2**63 - 1)
    infraction = serializers.ChoiceField(list(INFRACTIONS))
    round = serializers.IntegerField(
        min_value=1, max_value=LAST_ROUND, allow_null=True, default=None
    )
    penalty = serializers.ChoiceField(
        [each.value for each in Penalty], required=False, help_text="By default, the advised one."
    )
    note = serializers.CharField(max_length=LONGEST_NOTE, allow_blank=True, required=False)
    key = serializers.CharField(
        max_length=100, required=False, help_text="A retry with the same key is stored once."
    )


class PenaltySerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    registration = serializers.IntegerField(source="registration_id")
    player = serializers.CharField(source="registration.player")
    infraction = serializers.CharField(allow_blank=True)
    name = serializers.CharField(source="infraction_name")
    round = serializers.IntegerField(allow_null=True)
    advised = serializers.CharField(allow_blank=True)
    penalty = serializers.CharField()
    note = serializers.CharField(allow_blank=True)
    judge = serializers.CharField(allow_null=True)
    at = serializers.DateTimeField()
    void = serializers.BooleanField(source="is_void")


@ordinary
class Penalties(GenericAPIView[Any]):
    @extend_schema(
        summary="List an event's penalties, oldest first",
        responses={200: PenaltySerializer(many=True)} | REFUSALS,
    )
    def get(self, request: Request, code: str) -> Response:
        log = penalties.log(access.staffed_event(request, code)).reverse()
        page = PenaltySerializer(self.paginate_queryset(log), many=True)
        return self.get_paginated_response(page.data)

    @extend_schema(
        summary="Record a penalty",
        request=NewPenaltySerializer,
        responses={201: PenaltySerializer} | REFUSALS,
    )
    def post(self, request: Request, code: str) -> Response:
        event = access.staffed_event(request, code)
        sent = NewPenaltySerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        fields = dict(sent.validated_data)
        registration = event.registrations.filter(pk=fields.pop("registration")).first()
        if registration is None:
            message = _("This event has no such registration.")
            raise serializers.ValidationError({"registration": [message]})
        given = penalties.record(registration, request.user, **fields)
        return Response(PenaltySerializer(given).data, status.HTTP_201_CREATED)
