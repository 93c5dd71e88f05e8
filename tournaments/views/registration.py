"""One registration at the desk: its list and history, and what staff may do to it."""

from datetime import timedelta

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself, versioned
from tournaments.desk import deck_checks, guidance, log, penalties, players, roster
from tournaments.forms.desk import EntryFields
from tournaments.forms.lists import ListForm, ReasonForm, ReopenForm, StackedListForm, StaffListForm
from tournaments.models import Event, Registration
from tournaments.registrations import history, interventions
from tournaments.registrations.retries import FormSend
from tournaments.registrations.verdicts import EventChecker
from tournaments.views.access import posted, secret_page, staff_page
from tournaments.views.list_page import list_page, note_opened
from tournaments.views.teams import change_team, confirm_or_warn

_REVISIONS_PER_PAGE = 20


def _locked_version(event: Event, pk: int, **route: object) -> str:
    return get_object_or_404(event.registrations.select_for_update(no_key=True), pk=pk).version


def _player_page(event: Event, pk: int, **route: object) -> str:
    return reverse("tournaments:player", args=[event.code, pk])


@ordinary
@staff_page
def player(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    [entry] = roster.entries(event, [registration])
    report = EventChecker(event).report_now(registration.latest)
    context = {
        "event": event,
        "registration": registration,
        "entry": entry,
        "report": report,
        "guidance": guidance.guidance_for(event, report.verdict),
        "checks": registration.checks.select_related("judge", "ruled_by"),
        "penalties": penalties.given_at(event).filter(registration=registration),
        "under_way": deck_checks.under_way(registration).first(),
        "entry_fields": EntryFields.showing(log.history_of(players.of(registration))),
        "interventions": registration.interventions.select_related("by"),
    }
    return note_opened(request, render(request, "tournaments/player.html", context))


@ordinary
@staff_page
def revisions(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    numbers = Paginator(range(registration.revision, 0, -1), _REVISIONS_PER_PAGE)
    page = numbers.get_page(request.GET.get("page"))
    context = {
        "event": event,
        "registration": registration,
        "page": page,
        "steps": history.steps(registration, list(page)),
    }
    return render(request, "tournaments/revisions.html", context)


@ordinary
@staff_page
@checks_itself("One form makes one registration, and a changed retry is its revision.")
def enter_paper_list(request: HttpRequest, event: Event, stack: bool = False) -> HttpResponse:
    """With a `stack` of lists, each one that is saved leads to a blank form for the next."""

    def send(form: ListForm, sent: FormSend | None) -> HttpResponse:
        reason, base = form.cleaned_data["reason"], form.cleaned_data["base_revision"]
        entered = interventions.enter_paper_list(
            event, form.submission, sent, request.user, reason, base
        )
        change_team(request, entered, form, by_staff=True)
        if not form.team_change.link:
            confirm_or_warn(request, entered)
        if not stack:
            return _done(request, entered)
        saved = _("The list of %(player)s was saved.") % {"player": entered.player}
        messages.success(request, saved)
        return note_opened(request, redirect("tournaments:paper_lists", event.code))

    template = "tournaments/staff_list.html"
    form_class = StackedListForm if stack else StaffListForm
    return list_page(request, event, template, {"stack": stack}, send, form_class=form_class)


@ordinary
@staff_page
@checks_itself("The form carries the list's revision, and an unchanged list gains none.")
def correct(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)

    def send(form: ListForm, sent: FormSend | None) -> HttpResponse:
        reason, base = form.cleaned_data["reason"], form.cleaned_data["base_revision"]
        submission = form.submission.typed_over(registration.latest)
        interventions.correct(registration, submission, request.user, reason, base, sent)
        change_team(request, registration, form, by_staff=True)
        return _done(request, registration)

    return list_page(
        request,
        event,
        "tournaments/staff_list.html",
        {"registration": registration},
        send,
        form_class=StaffListForm,
        start_from=registration.latest,
    )


@ordinary
@staff_page
@secret_page
@versioned(_locked_version, back=_player_page)
def new_link(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    form = ReasonForm(posted(request), initial={"version": registration.version})
    context = {"event": event, "registration": registration, "form": form}
    if form.is_valid():
        token = interventions.issue_link(registration, request.user, form.cleaned_data["reason"])
        context["link"] = request.build_absolute_uri(reverse("tournaments:receipt", args=[token]))
    return render(request, "tournaments/new_link.html", context)


@ordinary
@staff_page
@versioned(_locked_version, back=_player_page)
def reopen(request: HttpRequest, event: Event, pk: int) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    form = ReopenForm(posted(request), initial={"version": registration.version})
    if form.is_valid():
        period = timedelta(minutes=form.cleaned_data["minutes"])
        interventions.reopen(registration, period, request.user, form.cleaned_data["reason"])
        return _done(request, registration)
    context = {"event": event, "registration": registration, "form": form}
    return render(request, "tournaments/reopen.html", context)


@ordinary
@staff_page
@versioned(_locked_version, back=_player_page)
def set_withdrawn(request: HttpRequest, event: Event, pk: int, withdrawn: bool) -> HttpResponse:
    registration = get_object_or_404(event.registrations, pk=pk)
    form = ReasonForm(posted(request), initial={"version": registration.version})
    if form.is_valid():
        change = interventions.withdraw if withdrawn else interventions.reinstate
        change(registration, request.user, form.cleaned_data["reason"])
        return _done(request, registration)
    context = {"event": event, "registration": registration, "form": form, "withdraw": withdrawn}
    return render(request, "tournaments/withdraw.html", context)


def _done(request: HttpRequest, registration: Registration) -> HttpResponse:
    messages.success(request, _("The registration was saved."))
    return redirect(registration)
