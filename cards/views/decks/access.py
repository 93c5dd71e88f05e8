"""Decides who may open a deck: its owner, or whoever has its share link."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from cards.models import Deck

View = Callable[..., HttpResponse]


def for_owner(view: View) -> View:
    """Gives the view the deck that `pk` names. To anyone else it does not exist."""

    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, pk: int, **route: Any) -> HttpResponse:
        return _open(view, request, {"pk": pk, "owner": request.user}, route)

    return guarded


def for_link_holder(view: View) -> View:
    """Gives the view the deck that `key` opens, and keeps the link out of search engines."""

    @wraps(view)
    def guarded(request: HttpRequest, key: str, **route: Any) -> HttpResponse:
        response = _open(view, request, {"share_key": key}, route)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


def _open(
    view: View, request: HttpRequest, lookup: dict[str, Any], route: dict[str, Any]
) -> HttpResponse:
    try:
        response = view(request, Deck.objects.get(**lookup), **route)
    except ObjectDoesNotExist as error:  # Also when the deck is deleted while the view runs.
        raise Http404 from error
    patch_cache_control(response, private=True, no_cache=True)
    return response
