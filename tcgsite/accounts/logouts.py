"""Tells the pages' scripts of a logout, so that they clear what they keep on the device."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase

COOKIE = "logged_out"


@receiver(user_logged_out)
def _note_logout(request: HttpRequest, **signal: Any) -> None:
    vars(request)[COOKIE] = True


class LogoutMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if COOKIE in vars(request):
            response.set_cookie(COOKIE, "1", max_age=30 * 24 * 3600, samesite="Lax")
            # Back must not bring up a private page from the browser's own cache.
            response["Clear-Site-Data"] = '"cache"'
        return response
