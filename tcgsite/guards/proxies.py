"""Accepts forwarded headers only from trusted proxies."""

from collections.abc import Callable
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase


class TrustedProxyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.TRUSTED_PROXIES:
            raise MiddlewareNotUsed
        self.get_response = get_response
        try:
            self._networks = [ip_network(proxy.strip()) for proxy in settings.TRUSTED_PROXIES]
        except ValueError as error:
            raise ImproperlyConfigured(
                f"DECKWARDEN_TRUSTED_PROXIES must look like 127.0.0.1,10.0.0.0/8: {error}."
            ) from error

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if self._is_trusted(meta.get("REMOTE_ADDR", "")):
            if meta.get("HTTP_X_FORWARDED_PROTO") == "https":
                meta["wsgi.url_scheme"] = "https"
            if forwarded := meta.get("HTTP_X_FORWARDED_FOR"):
                meta["REMOTE_ADDR"] = self._client(forwarded)
        return self.get_response(request)

    def _client(self, forwarded: str) -> str:
        """Return the last untrusted address, since the client could have forged any before it."""
        hops = [hop.strip() for hop in forwarded.split(",")]
        return next((hop for hop in reversed(hops) if not self._is_trusted(hop)), hops[0])

    def _is_trusted(self, text: str) -> bool:
        try:
            address = ip_address(text.removeprefix("::ffff:"))
        except ValueError:
            return False
        return any(address in network for network in self._networks)
