"""Decorators that turn the code in a page's address into its event, for those who may see it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext_lazy as _

from tournaments.events import roles
from tournaments.models import Event

View = Callable[..., HttpResponse]


def event_page(view: View) -> View:
    """For anyone with the code. Times on the page are the venue's."""

    @wraps(view)
    def with_event(request: HttpRequest, code: str, **arguments: Any) -> HttpResponse:
        event = get_object_or_404(Event, code=code.upper())
        with timezone.override(event.zone):
            response = view(request, event, **arguments)
        # A shared cache would hand one form's secret key to many players.
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return with_event


def _page_for(
    has_role: Callable[[roles.Visitor, Event], bool], refusal: Any
) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @event_page
        @wraps(view)
        def guarded(request: HttpRequest, event: Event, **arguments: Any) -> HttpResponse:
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            if not has_role(request.user, event):
                raise PermissionDenied(refusal)
            return view(request, event, **arguments)

        return guarded

    return decorate


staff_page = _page_for(roles.is_staff, _("Only the event's staff may do this."))
organiser_page = _page_for(roles.is_organiser, _("Only the organiser may do this."))


owner_page = _page_for(roles.is_owner, _("Only the organiser may do this."))


def secret_page(view: View) -> View:
    """For a page with a private link in its address or on it."""

    @wraps(view)
    def kept_secret(request: HttpRequest, *positional: Any, **arguments: Any) -> HttpResponse:
        response = view(request, *positional, **arguments)
        patch_cache_control(response, private=True, no_store=True)
        response["X-Robots-Tag"] = "noindex"
        return response

    return kept_secret


def posted(request: HttpRequest) -> Any:
    """A form's data, or None if it is only being shown."""
    return request.POST if request.method == "POST" else None


def number_in(data: QueryDict, name: str) -> int | None:
    text = str(data.get(name, "")).strip()
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None
