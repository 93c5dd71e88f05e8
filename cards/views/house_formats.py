"""Serves the form that builds a house format, and the format's public page."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from cards.house.forms import HouseFormatForm
from cards.house.saved import as_format
from cards.models import HouseFormat
from cards.wording.formats import construction_rules
from cards.wording.house import house_rule_rows
from foundation.requests.policy import ordinary
from foundation.saving.declaring import checks_itself, unversioned
from foundation.saving.versions import StaleError, conflict_in


def show(request: HttpRequest, saved: HouseFormat) -> HttpResponse:
    made = as_format(saved)
    context = {
        "saved": saved,
        "construction": construction_rules(made),
        "rows": house_rule_rows(made),
    }
    return render(request, "cards/formats/house.html", context)


@ordinary
@login_required
@unversioned("It only adds a format.")
def create(request: HttpRequest) -> HttpResponse:
    return _form_page(request, HouseFormat(owner_id=request.user.pk))


@ordinary
@login_required
@checks_itself("The form carries the format's revision, and an unchanged format gains none.")
def edit(request: HttpRequest, key: str) -> HttpResponse:
    return _form_page(request, get_object_or_404(HouseFormat, owner=request.user.pk, key=key))


def _form_page(request: HttpRequest, saved: HouseFormat) -> HttpResponse:
    form = HouseFormatForm(request.POST if request.method == "POST" else None, saved)
    conflict = None
    try:
        if form.is_valid():
            form.save()
            messages.success(request, _("The format was saved."))
            return redirect(saved)
    except StaleError as error:
        conflict = conflict_in(form, error)
    context = {"form": form, "saved": saved, "conflict": conflict}
    return render(
        request, "cards/formats/house_form.html", context, status=409 if conflict else 200
    )
