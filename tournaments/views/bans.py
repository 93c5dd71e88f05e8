"""The page on which an organiser confirms that they have checked the bans."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cards.decks.fields import DayField
from cards.models.announcements import NAME_HELP, NAME_LABEL, NAME_LENGTH, not_in_the_future
from foundation.requests.policy import ordinary
from foundation.saving.declaring import versioned
from foundation.saving.versions import version_of
from tournaments.events import ban_confirmation
from tournaments.models import Event
from tournaments.registrations.verdicts import EventChecker
from tournaments.views.access import organiser_page, posted


class ConfirmationForm(forms.Form):
    until = DayField(
        label=_("I have checked the bans up to"),
        initial=timezone.localdate,
        validators=[not_in_the_future],
    )
    name = forms.CharField(
        label=NAME_LABEL, help_text=NAME_HELP, max_length=NAME_LENGTH, required=False
    )


def _version(event: Event) -> str:
    return version_of(event.format, sorted(event.bans_confirmed.items()))


@ordinary
@organiser_page
@versioned(_version)
def confirm(request: HttpRequest, event: Event) -> HttpResponse:
    if "withdraw" in request.POST:
        ban_confirmation.withdraw_confirmation(event)
        messages.success(request, _("The confirmation is withdrawn."))
        return redirect("tournaments:desk", event.code)
    form = ConfirmationForm(posted(request))
    if form.is_valid():
        given = form.cleaned_data
        ban_confirmation.confirm_bans(event, given["until"], given["name"])
        messages.success(request, _("Your confirmation is saved, and every list is checked again."))
        return redirect("tournaments:desk", event.code)
    context = {
        "event": event,
        "form": form,
        "version": _version(event),
        "rules": EventChecker(event).rules,
        "confirmation": ban_confirmation.confirmation_of(event),
    }
    return render(request, "tournaments/bans.html", context)
