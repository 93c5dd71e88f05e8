"""Serves static files at addresses that change with their content, so browsers keep them for good.

The version is a folder in the address, as in `/static/v-0123456789ab/js/editor.js`. A module that a
script imports by a relative path therefore gets it too, and no build step is needed.
"""

import hashlib
import re
from functools import cache
from http import HTTPStatus
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

_VERSIONED = re.compile(rf"{settings.STATIC_URL}(v-[0-9a-f]+)/(.+)")
_FOR_GOOD = f"max-age={365 * 24 * 3600}, public, immutable"


@cache
def version() -> str:
    """Return a hash of all the static files, which is the same on every instance of a release."""
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            content = Path(storage.path(name)).read_bytes()
            digest.update(name.encode() + hashlib.sha256(content).digest())
    return f"v-{digest.hexdigest()[:12]}"


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """A page of another release gets today's file, which its browser must not keep for long."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if address := _VERSIONED.fullmatch(request.path_info):
            request.path_info = f"{settings.STATIC_URL}{address[2]}"
        response: HttpResponseBase = super().__call__(request)
        is_found = response.status_code in (HTTPStatus.OK, HTTPStatus.NOT_MODIFIED)
        # In debug mode a file may be edited while the site runs.
        if address and address[1] == version() and is_found and not settings.DEBUG:
            response["Cache-Control"] = _FOR_GOOD
        return response
