"""Stands between Granian and Django, so that Django sees only whole requests.

An event loop waits for the clients, and notes when each request has fully arrived. A phone that
lost its signal during an upload therefore holds no thread, and half a list never passes for a
whole one.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import closing
from http import HTTPStatus
from string import punctuation
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote_from_bytes
from wsgiref.types import WSGIEnvironment

from asgiref.wsgi import WsgiToAsgiInstance
from django.utils import timezone
from msgspec import json

from foundation.requests.arrival import ARRIVED
from tcgsite.guards.body import largest_body
from tcgsite.serving.lanes import Answer, BusyError, Lanes

Receive = Callable[[], Awaitable[dict[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]

# A body gets this long, and a second more for every so many bytes that it sends.
SECONDS_FOR_A_BODY = 30
BYTES_FOR_A_SECOND = 5_000
# A longer body waits on disk.
BYTES_IN_MEMORY = 2**16
# A client that is still sending would miss the 413, so this much is read and dropped first.
MAX_DROPPED_BYTES = 2**27
# Django takes any of Python's codecs for a character set, and crashes on those such as rot13.
ODD_ENCODING = re.compile(
    r""";\s*+(charset\s*+=(?!\s*+"?(utf|iso|latin|windows|us-ascii))|[^;=*]*+\*\s*+=)[^;]*""", re.I
)


class Receiver:
    """This ASGI application receives each request whole, and then hands it to a lane."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        # Once a list has arrived it is stored, even if its sender goes away.
        answer = await asyncio.shield(self._take(scope, receive))
        await send(
            {"type": "http.response.start", "status": answer.status, "headers": answer.headers}
        )
        await send({"type": "http.response.body", "body": answer.body})

    async def _take(self, scope: dict[str, Any], receive: Receive) -> Answer:
        with closing(SpooledTemporaryFile(BYTES_IN_MEMORY)) as body:
            try:
                environ = _environ(scope, body)
                await _receive_body(environ, receive)
            except TimeoutError:
                answer = _refusal(HTTPStatus.REQUEST_TIMEOUT, "The body took too long to arrive.")
            except (EOFError, ValueError):
                answer = _refusal(HTTPStatus.BAD_REQUEST, "The request is incomplete or malformed.")
            except OSError:
                answer = _refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The site's disk is full.")
            else:
                environ[ARRIVED] = timezone.now()
                answer = await self._answer(environ)
        return answer

    async def _answer(self, environ: WSGIEnvironment) -> Answer:
        try:
            return await self._lanes.answer(environ)
        except BusyError:
            answer = _refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The site is busy. Try again soon.")
            answer.headers.append((b"retry-after", b"5"))
            return answer


def _environ(scope: dict[str, Any], body: IO[bytes]) -> WSGIEnvironment:
    # With an underscore, a header could pass for one that a proxy has set.
    scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]
    # curl sends "?q=Jötun" as raw UTF-8, but asgiref takes only ASCII.
    scope["query_string"] = quote_from_bytes(scope["query_string"], punctuation).encode()
    translator = WsgiToAsgiInstance(None)  # type: ignore[no-untyped-call]
    translator.scope = scope
    environ: WSGIEnvironment = translator.build_environ(scope, body)  # type: ignore[no-untyped-call]
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = ODD_ENCODING.sub("", content_type)
    return environ


async def _receive_body(environ: WSGIEnvironment, receive: Receive) -> None:
    """Raises `EOFError` if only a part came. Of a body that is too large, only the size is kept."""
    announced, received = int(environ.get("CONTENT_LENGTH") or 0), 0
    if not announced and "HTTP_TRANSFER_ENCODING" not in environ:
        return
    body, most, more = environ["wsgi.input"], largest_body(environ), True
    started = asyncio.get_running_loop().time()
    while more and max(announced, received) <= max(most, MAX_DROPPED_BYTES):
        async with asyncio.timeout_at(started + SECONDS_FOR_A_BODY + received / BYTES_FOR_A_SECOND):
            message = await receive()
        if message["type"] != "http.request":
            raise EOFError
        received, more = received + len(message["body"]), message["more_body"]
        if max(announced, received) <= most:
            body.write(message["body"])
    environ["CONTENT_LENGTH"] = str(max(announced, received))
    if received < announced <= most or (
        not announced and 0 < received <= most and _is_cut(environ)
    ):
        raise EOFError
    body.seek(0)


def _is_cut(environ: WSGIEnvironment) -> bool:
    """Granian can end a chunked body that broke off like one that is complete."""
    content_type, body = environ.get("CONTENT_TYPE", ""), environ["wsgi.input"]
    if content_type.startswith("multipart/"):
        body.seek(max(body.tell() - 16, 0))
        return not body.read().rstrip().endswith(b"--")
    # Half a JSON object does not parse, but half a form does.
    return "json" not in content_type


def _refusal(status: HTTPStatus, detail: str) -> Answer:
    headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
    return Answer(status.value, headers, json.encode({"detail": detail}))
