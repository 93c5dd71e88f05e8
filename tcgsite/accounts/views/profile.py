"""The account page: the email address and API tokens."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from foundation.requests.policy import ordinary
from foundation.saving.repeats import once, secret_for
from tcgsite.accounts import tokens
from tcgsite.accounts.forms import EmailForm, TokenForm
from tcgsite.accounts.models import User


@ordinary
@login_required
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    """A new token is shown in the answer to its form, so that it is never stored anywhere."""
    user = cast(User, request.user)
    form = TokenForm(request.POST if request.method == "POST" else None)
    secret = ""
    if form.is_valid():
        secret = tokens.token_text(secret_for(request))

        def issue() -> None:
            tokens.issue_token(user, form.cleaned_data["name"], secret)

        once(secret, issue)
        # A reload after revoking it shows none.
        secret, form = secret if tokens.exists(secret) else "", TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.api_tokens.all()}
    return render(request, "accounts/home.html", context)


@ordinary
@login_required
@require_POST
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    token = get_object_or_404(cast(User, request.user).api_tokens, pk=pk)
    token.delete()
    messages.success(request, _("The token “%(name)s” no longer works.") % {"name": token.name})
    return redirect("accounts:home")


@ordinary
@login_required
@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    data = request.POST if request.method == "POST" else None
    form = EmailForm(data, request=request, initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, _("Your email address was saved."))
        return redirect("accounts:home")
    return render(request, "accounts/email.html", {"form": form})
