"""These views let users download their data and delete their account."""

import json
from typing import cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from foundation.requests.attachments import download
from foundation.requests.policy import ordinary
from foundation.saving.declaring import unversioned
from tcgsite.accounts import personal_data
from tcgsite.accounts.forms import ConfirmedForm
from tcgsite.accounts.models import User


@ordinary
@login_required
@require_safe
@never_cache
def download_data(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    data = personal_data.export_for(user)
    text = json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
    return download(text.encode(), "application/json", f"deckwarden {user.username}", "json")


@ordinary
@login_required
@sensitive_post_parameters()
@unversioned("The password confirms that the whole account is to go, whatever it holds.")
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = ConfirmedForm(request.POST if request.method == "POST" else None, request=request)
    if form.is_valid():
        personal_data.delete_account(user)
        logout(request)
        messages.success(request, _("Your account was deleted."))
        return redirect("cards:validator")
    context = {
        "form": form,
        "events": personal_data.events_left_behind(user),
        "registrations": user.registrations.select_related("event"),
    }
    return render(request, "accounts/delete.html", context)
