"""Renders one of the site's pages as a visitor with no account and no cookies would get it."""

from http import HTTPStatus
from urllib.parse import urlsplit

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, QueryDict
from django.urls import resolve
from django.utils import translation


def render_for_anyone(address: str, language: str) -> dict[str, str]:
    """Return the page as `{"html": …}`, or its redirect as `{"redirect": …}`."""
    parts, request = urlsplit(address), HttpRequest()
    request.method, request.path, request.path_info = "GET", parts.path, parts.path
    request.user, request.LANGUAGE_CODE = AnonymousUser(), language
    request.resolver_match = route = resolve(parts.path)
    vars(request).update(GET=QueryDict(parts.query), is_kept_copy=True)
    with translation.override(language):
        response = route.func(request, *route.args, **route.kwargs)
    if response.status_code == HTTPStatus.FOUND:
        return {"redirect": response["Location"]}
    return {"html": response.content.decode()}
