"""The organiser's pages: creating, changing, publishing and deleting an event, and its poster."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Count, Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cards.decks.fields import offer_house_formats
from cards.house.resolving import to_stored
from cards.house.saved import as_format, find_house_format
from cards.models import HouseFormat
from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself, unversioned, versioned
from foundation.saving.versions import StaleError, conflict_in, version_of
from tournaments.events import publishing, qr, roles
from tournaments.events.copying import a_week_later
from tournaments.events.schedule import deadline_warning
from tournaments.forms.day import RanksForm
from tournaments.forms.event import EventForm
from tournaments.judging.pasting.model import Kind
from tournaments.models import Event
from tournaments.registrations import interventions
from tournaments.views.access import organiser_page, owner_page, posted, staff_page


def _settings_page(event: Event) -> str:
    return reverse("tournaments:settings", args=[event.code])


def _has_standings(event: Event) -> bool:
    return event.pastes.filter(kind=Kind.STANDINGS).exists()


def _publishing_page(event: Event) -> str:
    page = "standings" if _has_standings(event) else "settings"
    return reverse(f"tournaments:{page}", args=[event.code])


def _format_version(event: Event) -> str:
    saved = find_house_format(event.format_key)
    return version_of(event.format_key, event.house_rules.get("revision"), saved and saved.revision)


def _roster_version(event: Event) -> str:
    return version_of(event.registrations.aggregate(Count("pk"), Sum("revision")))


@ordinary
@login_required
@unversioned("It only adds an event.")
def create(request: HttpRequest) -> HttpResponse:
    return _create(request, Event(organiser_id=request.user.pk))


@ordinary
@organiser_page
@unversioned("It only adds an event.")
def copy(request: HttpRequest, event: Event) -> HttpResponse:
    return _create(request, a_week_later(event, request.user.pk), event)


def _create(request: HttpRequest, new: Event, source: Event | None = None) -> HttpResponse:
    form = EventForm(posted(request), new)
    offer_house_formats(form, request.user.pk)
    if "format" in request.GET:
        form.initial["format"] = request.GET["format"]

    if form.is_valid():
        with transaction.atomic():
            event = form.save()
            if source:
                roles.copy_staff(source, event)
        messages.success(request, _("The event is ready. Share its link or print the poster."))
        _warn_of_deadline(request, event)
        if _newer_format(event):
            older = _("This copy has an older version of its house format. Update it in Settings.")
            messages.warning(request, older)
        return redirect("tournaments:poster", event.code)
    return render(request, "tournaments/create.html", {"form": form, "source": source})


@ordinary
@organiser_page
@checks_itself("The form carries the version of the settings that it showed.")
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = EventForm(posted(request), event)
    offer_house_formats(form, request.user.pk)
    were_public, conflict = event.lists_are_public, None
    try:
        if form.is_valid():
            form.save()
            messages.success(request, _("The event was saved."))
            _warn_of_deadline(request, event)
            if were_public and event.is_open:
                warning = _("The lists were public, and players can now change theirs again.")
                messages.warning(request, warning)
            return redirect("tournaments:settings", event.code)
    except StaleError as error:
        conflict = conflict_in(form, error)
    context = {
        "event": event,
        "form": form,
        "conflict": conflict,
        "newer": _newer_format(event),
        "format_version": _format_version(event),
    }
    return render(request, "tournaments/settings.html", context, status=409 if conflict else 200)


@ordinary
@organiser_page
@require_POST
@versioned(_format_version, back=_settings_page)
def update_format(request: HttpRequest, event: Event) -> HttpResponse:
    if (newer := _newer_format(event)) and (house := as_format(newer).house):
        event.house_rules = to_stored(house)
        event.save(update_fields=["house_rules"])
        messages.success(request, _("The event was saved."))
    return redirect("tournaments:settings", event.code)


def _newer_format(event: Event) -> HouseFormat | None:
    saved = find_house_format(event.format_key)
    return saved if saved and saved.revision != event.house_rules.get("revision") else None


def _warn_of_deadline(request: HttpRequest, event: Event) -> None:
    if warning := deadline_warning(event):
        messages.warning(request, warning)


@ordinary
@organiser_page
@require_POST
@versioned(publishing.version, back=_publishing_page)
def publish(request: HttpRequest, event: Event) -> HttpResponse:
    form = RanksForm(request.POST)
    if "publish" not in request.POST:
        publishing.choose(event, published=False)
        messages.success(request, _("The lists are private."))
    elif not form.is_valid():
        messages.error(request, _("Give the number of ranks as a whole number from 1 up."))
    elif event.is_open:
        messages.error(request, _("Lists can be published once the deadline has passed."))
    elif form.cleaned_data["top"] and not _has_standings(event):
        messages.error(request, _("Paste the standings first, so that the site knows the ranks."))
        return redirect("tournaments:standings", event.code)
    else:
        top = form.cleaned_data["top"] if "top" in request.POST else event.publish_top
        publishing.choose(event, published=True, publish_top=top)
        messages.success(request, _("The lists are public."))
    return redirect(_publishing_page(event))


@ordinary
@owner_page
@versioned(_roster_version)
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    if request.POST.get("code", "").strip().upper() == event.code:
        interventions.erase_events(event)
        messages.success(request, _("The event and all its lists were deleted."))
        return redirect("tournaments:home")
    context = {
        "event": event,
        "registrations": event.registrations.active().count(),
        "version": _roster_version(event),
    }
    return render(request, "tournaments/delete.html", context)


@ordinary
@staff_page
def poster(request: HttpRequest, event: Event) -> HttpResponse:
    link = request.build_absolute_uri(event.get_absolute_url())
    context = {"event": event, "link": link, "local_only": qr.is_local_only(link)}
    return render(request, "tournaments/poster.html", context)
