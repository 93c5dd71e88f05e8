"""The routes for installing the site and for using it without a connection."""

from django.urls import path

from tcgsite.offline.manifest import manifest

app_name = "offline"
urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
]
