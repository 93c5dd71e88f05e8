"""Routes for events."""

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics, status
from rest_framework.exceptions import NotFound
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from cards.api.negotiation import AnyAccept
from foundation.requests.policy import Lane, Policy, ordinary
from foundation.saving.declaring import for_programs
from tournaments.api import access
from tournaments.api.serializers import REFUSALS, ErrorSerializer, EventSerializer
from tournaments.events import roles
from tournaments.models import Event
from tournaments.registrations import interventions
from tournaments.reporting import exports, long_exports, results


@ordinary
@extend_schema_view(
    get=extend_schema(
        summary="List the events that you organise or judge",
        responses={200: EventSerializer(many=True), 401: ErrorSerializer},
    ),
    post=extend_schema(
        summary="Create an event", responses={201: EventSerializer, 401: ErrorSerializer}
    ),
)
@for_programs
class EventList(generics.ListCreateAPIView[Event]):
    permission_classes = [IsAuthenticated]
    serializer_class = EventSerializer

    def get_queryset(self) -> QuerySet[Event]:
        return roles.events_staffed_by(self.request.user)

    def perform_create(self, serializer: BaseSerializer[Event]) -> None:
        serializer.save(organiser=self.request.user)


@ordinary
@for_programs
class EventDetail(generics.GenericAPIView[Event]):
    serializer_class = EventSerializer

    @extend_schema(
        summary="Read an event",
        responses={200: EventSerializer, 401: ErrorSerializer, 404: ErrorSerializer},
    )
    def get(self, request: Request, code: str) -> Response:
        return Response(self.get_serializer(access.find_event(code)).data)

    @extend_schema(summary="Change your event", responses={200: EventSerializer} | REFUSALS)
    def patch(self, request: Request, code: str) -> Response:
        event = access.organised_event(request, code)
        serializer = self.get_serializer(event, request.data, partial=True)
        serializer.is_valid(raise_exception=True)
        serializer.save()
        return Response(serializer.data)

    @extend_schema(summary="Delete your event and its lists", responses={204: None} | REFUSALS)
    def delete(self, request: Request, code: str) -> Response:
        interventions.erase_events(access.owned_event(request, code))
        return Response(status=status.HTTP_204_NO_CONTENT)


@Policy(Lane.EXPORTS)
class EventExport(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        summary="Export an event's registrations",
        responses={(200, "text/csv"): OpenApiTypes.STR, **REFUSALS},
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        event = access.staffed_event(request, code)
        return exports.spreadsheet(event, long_exports.all_lists(request, event))


@Policy(Lane.EXPORTS)
class EventResults(APIView):
    @extend_schema(
        summary="Read an event's published lists, as the community archives keep them",
        responses={200: OpenApiTypes.OBJECT, 401: ErrorSerializer, 404: ErrorSerializer},
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        event = access.find_event(code)
        if not event.lists_are_public:
            raise NotFound(_("The lists are private."))
        address = request.build_absolute_uri(reverse("tournaments:lists", args=[event.code]))
        return HttpResponse(results.community_json(event, address), "application/json")
