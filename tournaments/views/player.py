"""The player's pages: the registration form, and the receipt with its form for changes."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from foundation.requests.policy import Allowance, Lane, Policy, ordinary
from foundation.saving.declaring import checks_itself
from tournaments.desk import roster
from tournaments.events import roles
from tournaments.forms.lists import ListForm
from tournaments.models import Event, Registration
from tournaments.registrations import registering, teams
from tournaments.registrations.registering import Submission
from tournaments.registrations.retries import FormSend
from tournaments.registrations.verdicts import EventChecker
from tournaments.reporting import exports
from tournaments.views.access import View, event_page, secret_page
from tournaments.views.list_page import list_page, note_opened
from tournaments.views.teams import change_team

_SENT_COOKIE_AGE = timedelta(days=30)


@Policy(Lane.FORMS, write_lane=Lane.LISTS, allowance=Allowance.PERSONAL)
@event_page
@checks_itself("One form makes one registration, and a changed retry is its revision.")
def register(request: HttpRequest, event: Event) -> HttpResponse:
    # A shop's tablet passes from player to player, so it learns only that some list was sent.
    sent_cookie = f"sent-{event.code}"
    # The page's script sets this one for as long as a send has had no answer.
    unanswered_cookie = f"unanswered-{event.code}"
    context: dict[str, object] = {
        "is_staff": roles.is_staff(request.user, event),
        "device_has_sent": sent_cookie in request.COOKIES,
        "device_awaits_answer": unanswered_cookie in request.COOKIES,
        "unanswered_cookie": unanswered_cookie,
    }

    def send(form: ListForm, sent: FormSend | None) -> HttpResponse:
        receipt = registering.register(event, form.submission, form=sent, user_id=request.user.pk)
        registration = receipt.registration
        if receipt.replayed:
            # If the change is refused, the page still leads to the list that arrived.
            context["earlier_receipt"] = receipt
            base = form.cleaned_data["base_revision"] or 1
            registration = registering.revise(registration, form.submission, base, sent)
            _warn_if_changed_since(request, registration, form.submission)
        change_team(request, registration, form)
        response = redirect("tournaments:receipt", receipt.token)
        response.set_cookie(
            sent_cookie, "1", _SENT_COOKIE_AGE, secure=settings.HTTPS, httponly=True, samesite="Lax"
        )
        return response

    if request.user.is_authenticated:
        context["own"] = event.registrations.active().filter(user=request.user.pk).last()
    return list_page(request, event, "tournaments/register.html", context, send)


def _warn_if_changed_since(
    request: HttpRequest, registration: Registration, sent: Submission
) -> bool:
    if is_changed := Submission.of(registration.latest) != sent:
        messages.warning(request, _("That list was stored earlier, and has been changed since."))
    return is_changed


def own_registration(view: Callable[[HttpRequest, Registration], HttpResponse]) -> View:
    """Opens a registration to its private link, or to the account that sent it."""

    @secret_page
    @wraps(view)
    def opened(request: HttpRequest, token: str = "", pk: int = 0) -> HttpResponse:
        if token:
            registration = roles.registration_opened_by(token)
        elif request.user.is_authenticated:
            registration = get_object_or_404(Registration, pk=pk, user=request.user.pk)
        elif request.method == "POST":
            # The way through the login would lose the list, which the error page shows again.
            raise Http404
        else:
            return redirect_to_login(request.get_full_path())
        if registration is None:
            return render(request, "tournaments/dead_link.html", status=404)
        with timezone.override(registration.event.zone):
            return view(request, registration)

    return opened


@Policy(Lane.REPORTS, write_lane=Lane.LISTS, allowance=Allowance.PERSONAL)
@own_registration
@checks_itself("The form carries the list's revision, and an unchanged list gains none.")
def receipt(request: HttpRequest, registration: Registration) -> HttpResponse:
    def send(form: ListForm, sent: FormSend | None) -> HttpResponse:
        submission = form.submission.typed_over(registration.latest)
        base = form.cleaned_data["base_revision"] or registration.revision
        revised = registering.revise(
            registration, submission, form.cleaned_data["base_revision"], sent
        )
        team_was_changed = change_team(request, revised, form)
        if _warn_if_changed_since(request, revised, submission):
            return redirect(request.path)
        if str(revised.revision) != str(base):
            messages.success(request, _("Your new list replaces the old one."))
        elif not team_was_changed:
            messages.info(request, _("This is the list that is already registered."))
        return redirect(request.path)

    event, latest = registration.event, registration.latest
    context = {
        "registration": registration,
        "report": EventChecker(event).report_now(latest),
        "has_namesake": roster.has_namesake(registration),
        "teammates": teams.teammates(registration) if event.has_teams else (),
        "team_link": registration.team_code
        and request.build_absolute_uri(f"{event.get_absolute_url()}?team={registration.team_code}"),
        "link": request.build_absolute_uri(request.path)
        if request.path.startswith("/p/")
        else None,
    }
    page = list_page(request, event, "tournaments/receipt.html", context, send, start_from=latest)
    return note_opened(request, page)


@ordinary
@own_registration
def sheet(request: HttpRequest, registration: Registration) -> HttpResponse:
    paper = request.GET.get("paper")
    return exports.sheets(registration.event, [registration], paper)
