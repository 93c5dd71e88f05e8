"""The route for an event's penalties."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from foundation.requests.policy import ordinary
from foundation.saving.declaring import for_programs
from tournaments.api import access
from tournaments.api.serializers import REFUSALS
from tournaments.desk import log, penalties, players
from tournaments.events import tokens
from tournaments.judging.entries import LONGEST_NOTE
from tournaments.judging.infractions import INFRACTIONS
from tournaments.judging.pasting.model import LAST_ROUND
from tournaments.judging.policy import Penalty
from tournaments.models import Event, Player


class NewPenaltySerializer(serializers.Serializer[Any]):
    registration = serializers.IntegerField(min_value=1, max_value=2**63 - 1, required=False)
    player = serializers.CharField(
        max_length=100,
        required=False,
        help_text="In place of `registration`: the name or ID of an enrolled or seated player.",
    )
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
    registration = serializers.IntegerField(source="registration_id", allow_null=True)
    player = serializers.CharField(source="player.name")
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
@for_programs
class Penalties(GenericAPIView[Any]):
    @extend_schema(
        summary="List an event's penalties, oldest first",
        responses={200: PenaltySerializer(many=True)} | REFUSALS,
    )
    def get(self, request: Request, code: str) -> Response:
        given = penalties.given_at(access.staffed_event(request, code)).reverse()
        page = PenaltySerializer(self.paginate_queryset(given), many=True)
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
        who = fields.pop("registration", None), fields.pop("player", None)
        if "key" in fields:
            fields["key"] = tokens.hashed(str(who), fields["key"])[:32]
        try:
            given = penalties.record(_player(event, *who), request.user, **fields)
        except log.RefusedError as error:
            raise serializers.ValidationError({"detail": str(error)}) from error
        return Response(PenaltySerializer(given).data, status.HTTP_201_CREATED)


def _player(event: Event, registration: int | None, name: str | None) -> Player:
    if registration:
        if found := event.registrations.filter(pk=registration).first():
            return players.of(found)
        field, message = "registration", _("This event has no such registration.")
    elif not name:
        field, message = "registration", _("Give either a registration or a player.")
    elif len(meant := players.named(event, name)) == 1:
        return meant[0]
    elif meant:
        field, message = "player", _("Several players have this name. Give the ID instead.")
    else:
        field, message = "player", _("Nobody of this name is registered, enrolled or seated.")
    raise serializers.ValidationError({field: [message]})
