"""A second send of a form gets the first one's answer, also while the first is still in flight.

Django masks the CSRF token anew for every page, so each form has a random key without asking for
one. A send is that key with the form's address and content. Its answer may hold a login cookie, a
private link or a name. It is therefore encrypted with a secret that only the same send yields.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from http import HTTPStatus
from time import monotonic, sleep
from typing import Any

import msgspec
from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from nacl.secret import SecretBox

from foundation.models import StoredAnswer
from foundation.requests.policy import declared_saving, policy_of

# A restored draft names the key under which it was first sent, since its page has a new token.
KEY_FIELD = "once"
REMEMBERED_FOR = timedelta(days=30)
# A send that has had no answer for this long was cut off by a crash, and may be made again.
ABANDONED_AFTER = timedelta(minutes=1)
LONGEST_WAIT_SECONDS = 20.0
_TOKEN_FIELD = "csrfmiddlewaretoken"
_SEND = "deckwarden.send"

Browser = tuple[str, ...]


class Answer(msgspec.Struct):
    status: int
    headers: dict[str, str]
    body: bytes
    cookies: list[str]
    # The cookies that identified the sender, before and after this answer.
    browsers: list[Browser]
    # The version that the send left behind, where its view names one.
    version: str | None


@dataclass
class Send:
    secret: bytes
    # The first answer, if this send repeats one.
    earlier: Answer | None = None
    is_first: bool = False
    repeated_cookies: Sequence[str] = ()
    # The view's declaration sets this once the view has changed the record.
    new_version: str | None = None

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.secret).hexdigest()

    def repeat(self, answer: Answer) -> HttpResponse:
        """The cookies follow last, where the session's middleware cannot replace them."""
        self.repeated_cookies = answer.cookies
        location = answer.headers.get("Location")
        kind = partial(HttpResponseRedirect, location) if location else HttpResponse
        return kind(content=answer.body, status=answer.status, headers=answer.headers)


def send_of(request: HttpRequest) -> Send | None:
    send: Send | None = request.META.get(_SEND)
    return send


class RepeatMiddleware(MiddlewareMixin):
    """Keeps answers and repeats them. It stands outside the session and the CSRF check.

    It thus sees the cookies that they set, and still knows a login that has replaced its token.
    """

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: object
    ) -> HttpResponse | None:
        if not _has_key(request, view):
            return None
        send = request.META[_SEND] = Send(_secret(request))
        return _repeat(send) if _load(request, send) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if (send := send_of(request)) is None:
            return response
        for cookie in send.repeated_cookies:
            response.cookies.load(cookie)
        if send.is_first:
            # What the view stored stays stored, so its answer must go out even on a full disk.
            with suppress(DatabaseError):
                _keep(request, send, response)
        return response


class FirstSendMiddleware(MiddlewareMixin):
    """Lets one send through at a time. It stands inside the CSRF check and the rate limits."""

    def process_view(self, request: HttpRequest, *arguments: object) -> HttpResponse | None:
        if (send := send_of(request)) is None or send.earlier:
            return None
        give_up = monotonic() + LONGEST_WAIT_SECONDS
        while not _claim(send):
            while _is_in_flight(send):
                if monotonic() > give_up:
                    return _still_in_flight(request)
                sleep(0.05)
            if _load(request, send):
                return _repeat(send)
        send.is_first = True
        return None


def _has_key(request: HttpRequest, view: Callable[..., Any]) -> bool:
    saving, route = declared_saving(view), request.resolver_match
    if request.method != "POST" or getattr(view, "csrf_exempt", False) or route is None:
        return False
    if not policy_of(route).stores or (saving and saving.checks_itself):
        return False
    return bool(_key(request))


def _key(request: HttpRequest) -> str:
    return request.POST.get(KEY_FIELD) or request.POST.get(_TOKEN_FIELD, "")


def _secret(request: HttpRequest) -> bytes:
    fields = sorted(
        each for each in request.POST.lists() if each[0] not in (KEY_FIELD, _TOKEN_FIELD)
    )
    query = sorted(each for each in request.GET.lists() if each[0] != "lang")
    files = []
    for name, upload in request.FILES.dict().items():
        digest = hashlib.sha256()
        for chunk in upload.chunks():  # type: ignore[union-attr]
            digest.update(chunk)
        upload.seek(0)  # type: ignore[union-attr]
        files.append((name, digest.hexdigest()))
    text = json.dumps([_key(request), request.path, query, fields, files])
    return salted_hmac(__name__, text, algorithm="sha256").digest()


def _browser(cookies: dict[str, str]) -> Browser:
    names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
    return tuple(cookies.get(name, "") for name in names)


def _load(request: HttpRequest, send: Send) -> bool:
    """Returns whether the send has been answered. Only the same browser is given the answer.

    Any other could be handed a login by a foreign page, or a private page after a logout.
    """
    answered = StoredAnswer.objects.filter(digest=send.digest, encrypted__isnull=False)
    if not (encrypted := answered.values_list("encrypted", flat=True).first()):
        return False
    plain = SecretBox(send.secret).decrypt(bytes(encrypted))
    answer = msgspec.msgpack.decode(plain, type=Answer)
    if _browser(request.COOKIES) in answer.browsers:
        send.earlier = answer
    return True


def _repeat(send: Send) -> HttpResponse | None:
    """An answer that speaks of a version is left to the view's declaration, which compares it."""
    return send.repeat(send.earlier) if send.earlier and send.earlier.version is None else None


@transaction.atomic
def _claim(send: Send) -> bool:
    now = timezone.now()
    abandoned = Q(digest=send.digest, encrypted=None, at__lte=now - ABANDONED_AFTER)
    StoredAnswer.objects.filter(abandoned | Q(at__lt=now - REMEMBERED_FOR)).delete()
    return StoredAnswer.objects.get_or_create(digest=send.digest, defaults={"at": now})[1]


def _is_in_flight(send: Send) -> bool:
    since = timezone.now() - ABANDONED_AFTER
    return StoredAnswer.objects.filter(digest=send.digest, encrypted=None, at__gt=since).exists()


def _keep(request: HttpRequest, send: Send, response: HttpResponse) -> None:
    """A send that stored something redirects or has changed a version. Others may be made again."""
    claim = StoredAnswer.objects.filter(digest=send.digest)
    if response.status_code >= 400 or not (response.has_header("Location") or send.new_version):
        claim.delete()
        return
    new_cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    answer = Answer(
        response.status_code,
        dict(response.items()),
        response.content,
        [cookie.OutputString() for cookie in response.cookies.values()],
        [_browser(request.COOKIES), _browser(request.COOKIES | new_cookies)],
        send.new_version,
    )
    claim.update(encrypted=bytes(SecretBox(send.secret).encrypt(msgspec.msgpack.encode(answer))))


def _still_in_flight(request: HttpRequest) -> HttpResponse:
    status = HTTPStatus.SERVICE_UNAVAILABLE
    failure = {
        "status": status.value,
        "title": _("Please wait a moment"),
        "advice": _("This form was already sent, and is still being saved. Reload in a minute."),
    }
    context = {"failure": failure, "decklist": request.POST.get("decklist", "")}
    return render(request, "site/error.html", context, status=status)
