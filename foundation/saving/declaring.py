"""How a view that stores something deals with a stale page. A test holds each to one of these.

They stand below the view's access checks, so that a stranger learns nothing about a version.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from foundation.requests.policy import Saving
from foundation.saving.answers import send_of

FIELD = "version"
View = Callable[..., HttpResponse]


def versioned(
    version: Callable[..., object], back: Callable[..., Any] | None = None
) -> Callable[[View], View]:
    """The form includes `site/version.html`, and the view runs only while that version holds.

    `version` and `back` take the view's arguments after the request. The first of those is a
    record, which stays locked until the view returns. A stale send is redirected with a warning,
    to what `back` returns or else to its own address.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, record: Model, **route: Any) -> HttpResponse:
            if request.method != "POST":
                return view(request, record, **route)

            def current() -> str:
                return str(version(record, **route))

            with transaction.atomic():
                rows = type(record)._default_manager.select_for_update(no_key=True)
                try:
                    record.refresh_from_db(from_queryset=rows)
                    is_stale = request.POST.get(FIELD, "") not in ("", current())
                except ObjectDoesNotExist:
                    # The page at this address says that the record is gone.
                    return redirect(request.get_full_path())
                return answer_at_version(
                    request,
                    lambda: current() if record.pk else None,
                    None if is_stale else lambda: view(request, record, **route),
                    back(record, **route) if back else request.get_full_path(),
                )

        return Saving(version=version)(guarded)

    return decorate


def answer_at_version(
    request: HttpRequest,
    version: Callable[[], str | None],
    act: Callable[[], HttpResponse] | None,
    back: Any,
) -> HttpResponse:
    """Acts and notes the version. A repeat gets that answer for as long as the version holds."""
    send, before = send_of(request), version()
    if send and send.earlier:
        if send.earlier.version == before:
            return send.repeat(send.earlier)
    elif act:
        response = act()
        if send and (after := version()) != before:
            send.new_version = after
        return response
    changed = _("Nothing was done: this had changed since your page was shown. Look again.")
    messages.warning(request, changed)
    return redirect(back)


def unversioned(reason: str) -> Saving:
    """A stale page can do no harm here, for this reason. A second send is still caught."""
    return Saving(reason=reason)


def checks_itself(how: str) -> Saving:
    """The view compares versions in its own way, and a second send changes nothing by itself.

    This suits a form with typed text, which calls `require_version` and shows `conflict_in`.
    """
    return Saving(reason=how, checks_itself=True)


# The declaration of the API's routes.
for_programs = checks_itself(
    "A program has no page that could be stale. It may send `base_revision` or `Idempotency-Key` "
    "where the API documents them."
)
