"""Every view declares its lane and its limits."""

import pytest
from django.urls import get_resolver

from foundation.requests.policy import Lane, declared_policy, ordinary
from tcgsite.serving.lanes import policy_at


def views(patterns, prefix=""):
    for each in patterns:
        if not hasattr(each, "url_patterns"):
            yield f"{prefix}{each.pattern}", each.callback
        elif each.app_name != "admin":
            yield from views(each.url_patterns, f"{prefix}{each.pattern}")


def test_every_route_declares_a_policy():
    routes = dict(views(get_resolver().url_patterns))
    assert "e/<slug:code>/desk/" in routes
    assert [route for route, view in routes.items() if declared_policy(view) is None] == []


def test_a_class_does_not_inherit_a_policy():
    @ordinary
    class Parent: ...

    class Child(Parent): ...

    assert (declared_policy(Parent), declared_policy(Child)) == (ordinary, None)


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", "/e/ABC/", Lane.LISTS),
        ("POST", "/p/secret/", Lane.LISTS),
        ("POST", "/events/mine/3/", Lane.LISTS),
        ("POST", "/api/v1/events/ABC/registrations/", Lane.LISTS),
        ("PUT", "/api/v1/events/ABC/registrations/3/", Lane.LISTS),
        ("GET", "/e/ABC/", Lane.FORMS),
        ("GET", "/static/css/site.css", Lane.FORMS),
        ("GET", "/healthz", Lane.FORMS),
        ("GET", "/p/secret/", Lane.REPORTS),
        ("POST", "/check/", Lane.REPORTS),
        ("GET", "/glossary/", Lane.REPORTS),
        ("GET", "/e/ABC/lists/", Lane.RESULTS),
        ("GET", "/e/ABC/sheets.pdf", Lane.EXPORTS),
        ("GET", "/api/v1/events/ABC/export.csv", Lane.EXPORTS),
        ("GET", "/e/ABC/players/3/sheet.pdf", Lane.PAGES),
        ("GET", "/api/v1/events/ABC/registrations/", Lane.PAGES),
        ("GET", "/no/such/page", Lane.PAGES),
    ],
)
def test_a_request_waits_in_the_lane_of_its_view(method, path, lane):
    assert policy_at(path).lane_for(method) is lane
