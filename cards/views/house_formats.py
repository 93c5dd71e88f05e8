"""Building a house format, and its public page."""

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
from foundation.saving.repeats import once, secret_for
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
def edit(request: HttpRequest, key: str = "") -> HttpResponse:
    own = HouseFormat.objects.filter(owner=request.user.pk)
    saved = get_object_or_404(own, key=key) if key else HouseFormat(owner_id=request.user.pk)
    form = HouseFormatForm(request.POST if request.method == "POST" else None, saved)
    conflict = None
    try:
        if form.is_valid():
            pk = once(secret_for(request), lambda: form.save().pk)
            messages.success(request, _("The format was saved."))
            return redirect(get_object_or_404(own, pk=pk))
    except StaleError as error:
        conflict = conflict_in(form, error)
    context = {"form": form, "saved": saved, "conflict": conflict}
    return render(
        request, "cards/formats/house_form.html", context, status=409 if conflict else 200
    )
