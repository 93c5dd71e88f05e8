"""The page that keeps the reference on a device, and what its script and the worker fetch."""

import json
from pathlib import Path

from csp.utils import build_policy
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import condition, require_safe

from foundation.release import release
from foundation.requests.policy import ordinary
from rules.reference.content import site_glossary
from rules.reference.offline import lookup_table
from tcgsite.offline.reference import current_reference, packed
from tcgsite.offline.release import static_files

_WORKER = Path(settings.PACKAGE_DIR) / "static/js/worker"
# The pages that the worker keeps in every language. None holds anything private.
_FRAME_PAGES = {
    "keep": "offline:page",
    "unavailable": "offline:unavailable",
    "desk": "tournaments:kept",
}


@ordinary
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {"reference": current_reference(), "entries": len(site_glossary().entries)}
    return render(request, "site/offline.html", context)


@ordinary
@require_safe
def unavailable(request: HttpRequest) -> HttpResponse:
    """The worker shows this in place of a page that it cannot reach."""
    return render(request, "site/unavailable.html")


@ordinary
@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Its text holds the release, so that a browser installs it again after an upgrade."""
    site = {
        "release": release(),
        "languages": list(dict(settings.LANGUAGES)),
        "static": static(""),
        "files": [static(name) for name in static_files()],
        "pages": {key: reverse(name) for key, name in _FRAME_PAGES.items()},
        "glossary": reverse("rules:glossary"),
        "results": reverse("rules:glossary_results"),
        "policy": build_policy(),
    }
    scripts = [(_WORKER / name).read_text("utf-8") for name in ("reference.js", "main.js")]
    text = "\n".join([f"const SITE = {json.dumps(site)};", *scripts])
    return HttpResponse(text, content_type="text/javascript; charset=utf-8")


@ordinary
@require_safe
@cache_control(no_cache=True)
@condition(etag_func=lambda request, language: current_reference().version)
def contents(request: HttpRequest, language: str) -> HttpResponse:
    _require_language(language)
    reference = current_reference()
    with translation.override(language):
        described = {
            "version": reference.version,
            "language": language,
            "parts": {
                reverse("offline:part", args=[language, reference.version, number]): addresses
                for number, addresses in enumerate(reference.parts)
            },
            "lookup": lookup_table(language),
            "words": {
                "note": _("No connection: this searches the kept copy, by name or number only."),
                "nothing": _("The kept copy has nothing by that name or number."),
            },
        }
    return JsonResponse(described, json_dumps_params={"ensure_ascii": False})


@ordinary
@require_safe
def part(request: HttpRequest, language: str, version: str, number: int) -> HttpResponse:
    _require_language(language)
    reference = current_reference()
    if version != reference.version or number >= len(reference.parts):
        raise Http404
    content = packed(reference, language, number)
    return HttpResponse(content, content_type="application/gzip")


def _require_language(language: str) -> None:
    if language not in dict(settings.LANGUAGES):
        raise Http404
