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
from foundation.saving.declaring import unversioned, versioned
from tournaments.events import roles, tokens
from tournaments.models import Event
from tournaments.views.access import organiser_page, owner_page, secret_page


def _judges_page(event: Event, pk: int) -> str:
    return reverse("tournaments:judges", args=[event.code])


@ordinary
@organiser_page
@secret_page
@versioned(roles.invitation_version)
def judges(request: HttpRequest, event: Event) -> HttpResponse:
    """A new link is shown in the answer to its form, since only its hash is kept."""
    link = None
    if "invite" in request.POST:
        token = roles.invite_judges(event)
        link = request.build_absolute_uri(reverse("tournaments:invitation", args=[token]))
    elif "revoke" in request.POST:
        roles.revoke_invitation(event)
        return redirect("tournaments:judges", event.code)
    context = {
        "event": event,
        "link": link,
        "judges": [(judge, roles.judge_version(event, judge.pk)) for judge in event.judges.all()],
        "version": roles.invitation_version(event),
    }
    return render(request, "tournaments/judges.html", context)


@ordinary
@organiser_page
@require_POST
@versioned(roles.judge_version, back=_judges_page)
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
@versioned(roles.judge_version, back=_judges_page)
def set_co_organiser(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    change = event.co_organisers.add if "promote" in request.POST else event.co_organisers.remove
    change(get_object_or_404(event.judges, pk=pk))
    return redirect("tournaments:judges", event.code)


@ordinary
@secret_page
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Moves the secret out of the address, which the login page would repeat in its own."""
    invitation_hash = tokens.hashed(token)
    event = Event.objects.filter(invitation_hash=invitation_hash).first()
    if event is None:
        return redirect("tournaments:join")
    response = redirect(reverse("tournaments:join", query={"event": event.code}))
    # The session would store a row for every visit, so each invitation gets a cookie.
    response.set_signed_cookie(
        _cookie(event), invitation_hash, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response


@ordinary
@never_cache
@unversioned("The address names the event, and its invitation must still be in use.")
def join(request: HttpRequest) -> HttpResponse:
    code = request.GET.get("event", "")
    invited = Event.objects.exclude(invitation_hash="")
    event = invited.filter(code=code).first() if code.isalnum() else None
    if event is None or request.get_signed_cookie(_cookie(event), "") != event.invitation_hash:
        return render(request, "tournaments/join.html", status=404)
    if request.method == "POST":
        roles.add_judge(event, request.user)
    if roles.is_staff(request.user, event):
        response = redirect("tournaments:desk", event.code)
        response.delete_cookie(_cookie(event))
        return response
    with timezone.override(event.zone):
        return render(request, "tournaments/join.html", {"event": event})


def _cookie(event: Event) -> str:
    return f"invitation-{event.code}"
