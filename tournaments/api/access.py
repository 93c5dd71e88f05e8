"""Finds the event that a route names, and turns away those who may not use it."""

from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.request import Request

from tournaments.events import roles
from tournaments.models import Event


def find_event(code: str) -> Event:
    try:
        return Event.objects.get(code=code.upper())
    except Event.DoesNotExist:
        raise exceptions.NotFound(_("No event has this code.")) from None


def staffed_event(request: Request, code: str) -> Event:
    event = find_event(code)
    _require(request, roles.is_staff(request.user, event), _("Only the event's staff may do this."))
    return event


def organised_event(request: Request, code: str) -> Event:
    event = find_event(code)
    _require(request, roles.is_organiser(request.user, event), _("Only the organiser may do this."))
    return event


def owned_event(request: Request, code: str) -> Event:
    event = find_event(code)
    _require(request, roles.is_owner(request.user, event), _("Only the organiser may do this."))
    return event


def _require(request: Request, allowed: bool, message: str) -> None:
    if not request.user.is_authenticated:
        raise exceptions.NotAuthenticated
    if not allowed:
        raise exceptions.PermissionDenied(message)
