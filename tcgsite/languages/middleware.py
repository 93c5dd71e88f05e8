"""Picks each request's language: `lang`, then the cookie that it sets, then the browser's."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.middleware.locale import LocaleMiddleware
from django.urls import is_valid_path
from django.utils import translation


def supported_language(asked: object) -> str | None:
    """Return the site's language for a code such as `de` or `pt-BR`, if it has one."""
    code = asked.lower().replace("_", "-").partition("-")[0] if isinstance(asked, str) else None
    return code if code in dict(settings.LANGUAGES) else None


def _asked_for(request: HttpRequest) -> str | None:
    return supported_language(request.GET.get("lang"))


def _page_above(path: str) -> str:
    above = path.rstrip("/").rpartition("/")[0] + "/"
    return above if above == "/" or is_valid_path(above) else _page_above(above)


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        if language := _asked_for(request):
            translation.activate(language)
            request.LANGUAGE_CODE = language
        else:
            super().process_request(request)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        language = _asked_for(request)
        if language and not request.path_info.startswith("/api/"):
            if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED and request.method == "GET":
                # The page was the answer to a form, and the language switch cannot post it again.
                response = HttpResponseRedirect(_page_above(request.path_info))
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                language,
                max_age=settings.LANGUAGE_COOKIE_AGE,
                secure=request.is_secure(),
                samesite="Lax",
            )
        return super().process_response(request, response)
