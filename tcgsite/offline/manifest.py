"""The web app manifest, which lets a browser install the site."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary


@ordinary
@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": "Deckwarden",
        "short_name": "Deckwarden",
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f5f1e6",
        "theme_color": "#0d241e",
        "icons": icons,
        "shortcuts": [
            {"name": _("Search the rules"), "url": reverse("rules:glossary")},
            {"name": _("Tournaments"), "url": reverse("tournaments:home")},
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")
