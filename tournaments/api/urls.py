"""The tournaments app's routes under /api/v1/."""

from django.urls import path

from tournaments.api import events, penalties, registrations, seating

urlpatterns = [
    path("events/", events.EventList.as_view(), name="events"),
    path("events/<slug:code>/", events.EventDetail.as_view(), name="event"),
    path("events/<slug:code>/export.csv", events.EventExport.as_view(), name="event_export"),
    path("events/<slug:code>/results.json", events.EventResults.as_view(), name="results"),
    path("events/<slug:code>/enrolment/", seating.Enrolment.as_view(), name="enrolment"),
    path("events/<slug:code>/rounds/<int:number>/", seating.Round.as_view(), name="round"),
    path("events/<slug:code>/standings/", seating.Standings.as_view(), name="standings"),
    path("events/<slug:code>/penalties/", penalties.Penalties.as_view(), name="penalties"),
    path(
        "events/<slug:code>/registrations/",
        registrations.RegistrationList.as_view(),
        name="registrations",
    ),
    path(
        "events/<slug:code>/registrations/<int:id>/",
        registrations.RegistrationDetail.as_view(),
        name="registration",
    ),
]
