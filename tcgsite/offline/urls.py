"""The routes for installing the site and for using it without a connection."""

from django.urls import path

from tcgsite.offline import views
from tcgsite.offline.manifest import manifest

app_name = "offline"
urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    # A worker can serve only what lies under its own folder.
    path("worker.js", views.worker, name="worker"),
    path("offline/", views.page, name="page"),
    path("offline/unavailable/", views.unavailable, name="unavailable"),
    path("offline/reference/<slug:language>/", views.contents, name="contents"),
    path("offline/reference/<slug:language>/<slug:version>/<int:number>/", views.part, name="part"),
]
