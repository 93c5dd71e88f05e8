"""Inviting and removing judges."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.repeats import once, secret_for
from tournaments.events import roles, tokens
from tournaments.models import Event
from tournaments.views.access import organiser_page, owner_page, secret_page

_INVITATION = "invitation"


@ordinary
@organiser_page
@secret_page
def judges(request: HttpRequest, event: Event) -> HttpResponse:
    """A new link is shown in the answer to its form, since only its hash is kept."""
    link = None
    if "invite" in request.POST:
        token = tokens.derived_token(secret_for(request))

        def invite() -> None:
            roles.invite_judges(event, token)

        once(token, invite)
        if not Event.objects.filter(invitation_hash=tokens.hashed(token)).exists():
            messages.warning(request, _("That link has since been replaced."))
            return redirect("tournaments:judges", event.code)
        event.refresh_from_db()
        link = request.build_absolute_uri(reverse("tournaments:invitation", args=[token]))
    elif "revoke" in request.POST:
        roles.revoke_invitation(event)
        return redirect("tournaments:judges", event.code)
    return render(request, "tournaments/judges.html", {"event": event, "link": link})


@ordinary
@organiser_page
@require_POST
def remove(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    judges = event.judges.all()
    if not roles.is_owner(request.user, event):
        judges = judges.exclude(pk__in=event.co_organisers.all())
    roles.remove_judge(event, get_object_or_404(judges, pk=pk).pk)
    messages.success(request, _("The judge was removed, and the invitation link no longer works."))
    return redirect("tournaments:judges", event.code)


@ordinary
@owner_page
@require_POST
def set_co_organiser(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    change = event.co_organisers.add if "promote" in request.POST else event.co_organisers.remove
    change(get_object_or_404(event.judges, pk=pk))
    return redirect("tournaments:judges", event.code)


@ordinary
@secret_page
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Moves the secret out of the address, which the login page would repeat in its own."""
    response = redirect("tournaments:join")
    # Not the session, which would store a row for every visit.
    response.set_signed_cookie(
        _INVITATION, tokens.hashed(token), secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response


@ordinary
@never_cache
def join(request: HttpRequest) -> HttpResponse:
    invitation_hash = request.get_signed_cookie(_INVITATION, default="")
    event = (
        Event.objects.filter(invitation_hash=invitation_hash).first() if invitation_hash else None
    )
    if event is None:
        return render(request, "tournaments/join.html", status=404)
    if request.method == "POST":
        roles.add_judge(event, request.user)
    if roles.is_staff(request.user, event):
        response = redirect("tournaments:desk", event.code)
        response.delete_cookie(_INVITATION)
        return response
    with timezone.override(event.zone):
        return render(request, "tournaments/join.html", {"event": event})
