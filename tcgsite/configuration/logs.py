"""Keeps private links out of the log, and keeps outages and bad requests from flooding it."""

import logging

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from tcgsite.database.outages import OUTAGES


class RouteInsteadOfPath(logging.Filter):
    """A path may hold a secret, so the log names its pattern: `/p/<slug:token>/`."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            # Django escapes the arguments of these records.
            paths = {request.path, request.path.encode("unicode_escape").decode()}
            record.args = tuple(
                _route(request) if isinstance(argument, str) and argument in paths else argument
                for argument in record.args
            )
        return True


class TracebacksForBugsOnly(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(error, OUTAGES):
            record.msg, record.args = f"{record.getMessage()}: {' '.join(str(error).split())}", ()
        if isinstance(error, (*OUTAGES, BadRequest, SuspiciousOperation)):
            record.exc_info = record.exc_text = None
        return True


def _route(request: HttpRequest) -> str:
    try:
        return f"/{resolve(request.path_info).route}"
    except Resolver404:
        return "an unknown path"
