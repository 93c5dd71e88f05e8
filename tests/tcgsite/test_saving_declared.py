"""Every route that stores something has a version, or a stated reason for having none."""

import inspect
import re

from django.urls import get_resolver
from django.views.decorators.http import require_POST

from foundation.requests.policy import declared_policy, declared_saving, ordinary
from foundation.saving.declaring import unversioned
from tests.tcgsite.test_policies import views

OURS = ("cards.", "foundation.", "rules.", "tcgsite.", "tournaments.", "tests.")


def reads_a_post(function, seen):
    """Whether the function, or one of ours that it names, speaks of POST."""
    function = inspect.unwrap(function)
    if not inspect.isfunction(function) or not function.__module__.startswith(OURS):
        return False
    if function in seen:
        return False
    seen.add(function)
    source = re.sub(r"^\s*@(?!require).*", "", inspect.getsource(function), flags=re.M)
    named = [function.__globals__.get(name) for name in set(re.findall(r"(\w+)\(", source))]
    return "POST" in source or any(reads_a_post(each, seen) for each in named if each)


def lacks_a_declaration(view):
    if view_class := getattr(view, "view_class", None):
        writes = any(hasattr(view_class, name) for name in ("post", "put", "patch", "delete"))
    else:
        writes = reads_a_post(view, set())
    saving = declared_saving(view)
    is_declared = saving and (saving.version or saving.reason.strip())
    return writes and declared_policy(view).stores and not is_declared


def test_every_route_that_stores_has_a_version_or_a_reason():
    routes = dict(views(get_resolver().url_patterns))
    lacking = [route for route, view in routes.items() if lacks_a_declaration(view)]
    assert not lacking, "\n".join(lacking)


def typed(request):
    return request.POST


def test_the_walk_notices_a_view_without_either():
    @ordinary
    @require_POST
    def button(request): ...

    @ordinary
    def form(request):
        return typed(request)

    assert [lacks_a_declaration(view) for view in (button, form)] == [True, True]
    assert lacks_a_declaration(unversioned(" ")(form))
    assert not lacks_a_declaration(unversioned("It only adds.")(form))
