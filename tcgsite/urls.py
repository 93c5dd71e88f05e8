"""Gathers the routes. Each app has `urls` for its pages and `api.urls` for its part of the API."""

from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from tcgsite.api import docs
from tcgsite.responses import errors
from tcgsite.responses.health import health

api: list[URLPattern | URLResolver] = [
    path("schema/", docs.schema, name="schema"),
    path("docs/", docs.page, name="docs"),
    path("", include("cards.api.urls")),
    path("", include("tournaments.api.urls")),
    path("", include("rules.api.urls")),
]

urlpatterns = [
    path("healthz", health, name="health"),
    path("api/v1/", include((api, "api"))),
    path("admin/", admin.site.urls),
    path("account/", include("tcgsite.accounts.urls")),
    path("", include("tcgsite.offline.urls")),
    path("", include("cards.urls")),
    path("", include("tournaments.urls")),
    path("", include("rules.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
