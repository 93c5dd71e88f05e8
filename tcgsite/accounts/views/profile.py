"""These views show the account page, and manage the email address and API tokens."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.declaring import answer_at_version, checks_itself, unversioned
from foundation.saving.versions import StaleError, conflict_in, require_version, version_of
from tcgsite.accounts import tokens
from tcgsite.accounts.forms import EmailForm, TokenForm
from tcgsite.accounts.models import User


@ordinary
@login_required
@never_cache
@unversioned("It only adds a token.")
def home(request: HttpRequest) -> HttpResponse:
    """A new token is shown in the answer to its form, since only its hash is kept."""
    user = cast(User, request.user)
    form = TokenForm(request.POST if request.method == "POST" else None)

    def page(form: TokenForm, secret: str = "") -> HttpResponse:
        context = {"form": form, "secret": secret, "tokens": user.api_tokens.all()}
        return render(request, "accounts/home.html", context)

    if not form.is_valid():
        return page(form)
    return answer_at_version(
        request,
        lambda: version_of(*user.api_tokens.order_by("pk").values_list("pk")),
        lambda: page(TokenForm(), tokens.issue_token(user, form.cleaned_data["name"])),
        back="accounts:home",
    )


@ordinary
@login_required
@require_POST
@unversioned("The address names the token, which never changes.")
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(cast(User, request.user).api_tokens, pk=pk)
    token.delete()
    messages.success(request, _("The token “%(name)s” no longer works.") % {"name": token.name})
    return redirect("accounts:home")


@ordinary
@login_required
@sensitive_post_parameters()
@checks_itself("The form carries the version of the address that it showed.")
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    data = request.POST if request.method == "POST" else None
    initial = {"email": user.email, "base_revision": version_of(user.email)}
    form, conflict = EmailForm(data, request=request, initial=initial), None
    try:
        if form.is_valid():
            _save_email(user, form.cleaned_data["email"], form.cleaned_data["base_revision"])
            messages.success(request, _("Your email address was saved."))
            return redirect("accounts:home")
    except StaleError as error:
        conflict = conflict_in(form, error)
    context = {"form": form, "conflict": conflict}
    return render(request, "accounts/email.html", context, status=409 if conflict else 200)


@transaction.atomic
def _save_email(user: User, email: str, seen: str) -> None:
    user.refresh_from_db(fields=["email"], from_queryset=User.objects.select_for_update())
    if email != user.email:
        require_version(seen, version_of(user.email), {"email": user.email})
        user.email = email
        user.save(update_fields=["email"])
