"""Serves the list of formats, and each format's page."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cards.analysis.ban_lists import ban_list, timeline
from cards.checking import Checker
from cards.decks.fields import DayField
from cards.house.saved import find_house_format
from cards.legality.formats import FORMATS
from cards.views import house_formats
from cards.wording.formats import construction_rules, pool_summary
from cards.wording.labels import format_families
from foundation.requests.policy import ordinary


class DayForm(forms.Form):
    date = DayField(label=_("Date"), required=False, initial=timezone.localdate)


@ordinary
def format_list(request: HttpRequest) -> HttpResponse:
    families = [
        (family, [(f.key, pool_summary(f)) for f in formats])
        for family, formats in format_families()
    ]
    return render(request, "cards/formats/list.html", {"families": families})


@ordinary
def format_detail(request: HttpRequest, key: str) -> HttpResponse:
    if saved := find_house_format(key):
        return house_formats.show(request, saved)
    if key not in FORMATS:
        raise Http404
    form = DayForm(request.GET if "date" in request.GET else None)
    rules = Checker().rules(key, form.cleaned_data["date"] if form.is_valid() else None)
    context = {
        "form": form,
        "rules": rules,
        "format": rules.format,
        "summary": pool_summary(rules.format),
        "construction": construction_rules(rules.format),
        "ban_list": ban_list(rules),
        "timeline": timeline(rules),
        "history_from": rules.rulebook.history.complete_from.get(key),
        "history_until": rules.rulebook.history.checked_until.get(key),
    }
    return render(request, "cards/formats/detail.html", context)
