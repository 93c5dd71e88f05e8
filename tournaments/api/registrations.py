"""Routes for registrations."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions, generics, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.api.fields import Conflict, as_bad_request
from cards.wording import report_json
from foundation.requests.policy import Allowance, Lane, Policy
from foundation.saving.declaring import for_programs
from tournaments.api import access
from tournaments.api.serializers import (
    REFUSALS,
    ChangeSerializer,
    ErrorSerializer,
    RegistrationDetailSerializer,
    RegistrationSerializer,
    RosterEntrySerializer,
    SubmissionSerializer,
    registration_json,
)
from tournaments.desk import roster
from tournaments.events import roles
from tournaments.models import Registration
from tournaments.registrations import interventions, registering, teams
from tournaments.registrations.registering import Submission
from tournaments.registrations.verdicts import EventChecker, recheck

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location="header",
    description=f"A random secret of {registering.SHORTEST_KEY} characters or more, such as a "
    "UUID. A retry with the same key gets the same registration and the same edit token.",
)
EDIT_TOKEN = OpenApiParameter(
    "X-Edit-Token", location="header", description="The player's token. Staff need none."
)
# Validation keeps no state, and building a serializer's fields costs more than checking a deck.
_SUBMISSION = SubmissionSerializer()


@Policy(Lane.PAGES, write_lane=Lane.LISTS, allowance=Allowance.PERSONAL)
@for_programs
class RegistrationList(generics.GenericAPIView[Registration]):
    @extend_schema(
        summary="List an event's registrations, oldest first",
        operation_id="events_registrations_list",
        responses={200: RosterEntrySerializer(many=True)} | REFUSALS,
    )
    def get(self, request: Request, code: str) -> Response:
        event = access.staffed_event(request, code)
        checker = recheck(event)
        page = self.paginate_queryset(event.registrations.active().order_by("pk"))
        return self.get_paginated_response(
            [
                registration_json(entry.registration, checker.report_in_brief(entry.registration))
                | {
                    "has_namesake": entry.has_namesake,
                    "sent_twice": entry.sent_twice,
                    "is_checked": entry.is_checked,
                }
                for entry in roster.entries(event, page or ())
            ]
        )

    @extend_schema(
        summary="Register a list",
        description="An illegal or unverified list is stored too: read the report's verdict.",
        parameters=[IDEMPOTENCY_KEY],
        request=SubmissionSerializer,
        responses={201: RegistrationSerializer} | dict.fromkeys([401, 404, 409], ErrorSerializer),
    )
    def post(self, request: Request, code: str) -> Response:
        event = access.find_event(code)
        sent = _SUBMISSION.run_validation(request.data)
        submission = _changed(Submission("", "", ""), sent)
        key = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
        with _refusals_as_responses():
            receipt = registering.register(event, submission, key=key)
        registration = receipt.registration
        if receipt.replayed and Submission.of(registration.revisions.get(number=1)) != submission:
            raise Conflict(_("This Idempotency-Key was used for another list. Change it with PUT."))
        report = receipt.report
        if event.has_teams:
            # A retry must not undo what has happened to the team since.
            if not (receipt.replayed and teams.teammates(registration).exists()):
                _change_team(request, registration, sent)
            report = EventChecker(event).report_now(registration.latest)
        body = registration_json(registration, report, receipt.token)
        return Response(body, status.HTTP_201_CREATED)


@Policy(Lane.REPORTS, write_lane=Lane.LISTS, allowance=Allowance.PERSONAL)
@for_programs
class RegistrationDetail(APIView):
    @extend_schema(
        summary="Read a registration",
        parameters=[EDIT_TOKEN],
        responses={200: RegistrationDetailSerializer} | REFUSALS,
    )
    def get(self, request: Request, code: str, id: int) -> Response:
        return _detail(*_find(request, code, id))

    @extend_schema(
        summary="Change a registration",
        description="Staff may do so after the deadline too. An unchanged list adds no revision.",
        parameters=[EDIT_TOKEN],
        request=ChangeSerializer,
        responses={200: RegistrationDetailSerializer, 409: ErrorSerializer} | REFUSALS,
    )
    def put(self, request: Request, code: str, id: int) -> Response:
        registration, token = _find(request, code, id)
        sent = ChangeSerializer().run_validation(request.data)
        submission = _changed(Submission.of(registration.latest), sent)
        base = sent.get("base_revision")
        with _refusals_as_responses():
            if token:
                registration = registering.revise(registration, submission, base)
            else:
                reason = sent.get("reason", "")
                registration = interventions.correct(
                    registration, submission, request.user, reason, base
                )
        _change_team(request, registration, sent)
        return _detail(registration, token)


def _changed(submission: Submission, sent: dict[str, Any]) -> Submission:
    return replace(submission, **{name: sent[name] for name in asdict(submission) if name in sent})


def _change_team(request: Request, registration: Registration, sent: dict[str, Any]) -> None:
    link, name = sent.get("team_code", ""), sent.get("team", "")
    if link == registration.team_code:
        link = ""
    if not (link or "team" in sent):
        return
    is_staff = roles.is_staff(request.user, registration.event)
    # Only a team that staff name themselves is confirmed: a rival may have typed the stored one.
    if is_staff and name and not link:
        teams.confirm(registration, request.user, name)
    else:
        teams.change(registration, teams.Change(link, name, leave=not name), by_staff=is_staff)


def _find(request: Request, code: str, number: int) -> tuple[Registration, str | None]:
    """The registration, and the token if that is what opened it."""
    event = access.find_event(code)
    if token := request.META.get("HTTP_X_EDIT_TOKEN"):
        own = roles.registration_opened_by(token)
        if own and own.event_id == event.pk and number in (own.pk, own.repeat_of_id):
            return own, token
    if roles.is_staff(request.user, event):
        return generics.get_object_or_404(event.registrations.all(), pk=number), None
    if token or request.user.is_authenticated:
        raise exceptions.PermissionDenied(_("This needs the registration's own X-Edit-Token."))
    raise exceptions.NotAuthenticated(_("This needs the registration's own X-Edit-Token."))


def _detail(registration: Registration, token: str | None) -> Response:
    report = EventChecker(registration.event).report_now(registration.latest)
    body = registration_json(registration, report, token)
    body["submitted_report"] = report_json(registration.latest.report_given)
    return Response(body, headers={"Cache-Control": "no-store"})


@contextmanager
def _refusals_as_responses() -> Iterator[None]:
    try:
        with as_bad_request():
            yield
    except registering.RefusedError as error:
        raise Conflict(error.message) from error
