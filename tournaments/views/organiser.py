"""The organiser's pages: creating, changing, publishing and deleting an event, and its poster."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cards.saving.repeats import once, secret_for
from cards.saving.versions import StaleError, conflict_in
from tournaments.events import qr
from tournaments.events.schedule import deadline_warning
from tournaments.forms.event import EventForm
from tournaments.models import Event
from tournaments.registrations import interventions
from tournaments.views.access import organiser_page, posted, staff_page


@login_required
def create(request: HttpRequest) -> HttpResponse:
    form = EventForm(posted(request), Event(organiser_id=request.user.pk))
    if form.is_valid():
        event = get_object_or_404(Event, pk=once(secret_for(request), lambda: form.save().pk))
        messages.success(request, _("The event is ready. Share its link or print the poster."))
        _warn_of_deadline(request, event)
        return redirect("tournaments:poster", event.code)
    return render(request, "tournaments/create.html", {"form": form})


@organiser_page
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    form = EventForm(posted(request), event)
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
    context = {"event": event, "form": form, "conflict": conflict}
    return render(request, "tournaments/settings.html", context, status=409 if conflict else 200)


def _warn_of_deadline(request: HttpRequest, event: Event) -> None:
    if warning := deadline_warning(event):
        messages.warning(request, warning)


@organiser_page
@require_POST
def publish(request: HttpRequest, event: Event) -> HttpResponse:
    event.published = "publish" in request.POST
    if event.published and event.is_open:
        messages.error(request, _("Lists can be published once the deadline has passed."))
    else:
        event.save(update_fields=["published"])
        done = _("The lists are public.") if event.published else _("The lists are private.")
        messages.success(request, done)
    return redirect("tournaments:settings", event.code)


@organiser_page
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    if request.POST.get("code", "").strip().upper() == event.code:
        interventions.erase_events(event)
        messages.success(request, _("The event and all its lists were deleted."))
        return redirect("tournaments:home")
    context = {"event": event, "registrations": event.registrations.active().count()}
    return render(request, "tournaments/delete.html", context)


@staff_page
def poster(request: HttpRequest, event: Event) -> HttpResponse:
    link = request.build_absolute_uri(event.get_absolute_url())
    context = {"event": event, "link": link, "local_only": qr.is_local_only(link)}
    return render(request, "tournaments/poster.html", context)
