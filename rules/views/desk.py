"""Lets a judge who searches from an event's desk go straight back to give the penalty."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve


def desk_page(request: HttpRequest) -> str:
    """Returns the path in `?desk=` if it is one of this site's pages for giving a penalty.

    That page decides for itself who may use it.
    """
    path = request.GET.get("desk", "")
    try:
        return path if path and resolve(path).view_name in settings.RULES_PENALTY_VIEWS else ""
    except Resolver404:
        return ""
