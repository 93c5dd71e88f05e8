"""These views sign users up and log them in."""

from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render, resolve_url
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from foundation.requests.policy import Allowance, Lane, Policy, ordinary
from foundation.saving.declaring import unversioned
from tcgsite.accounts.forms import LoginForm, SignUpForm
from tcgsite.accounts.slowdown import SLOWED


@Policy(Lane.PAGES, allowance=Allowance.PERSONAL)
@unversioned("Logging in replaces nothing that was stored.")
class LoginView(auth_views.LoginView):
    form_class = LoginForm
    template_name = "accounts/login.html"

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, SLOWED):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
        return response


@ordinary
@never_cache
@sensitive_post_parameters()
@unversioned("It only adds an account.")
def sign_up(request: HttpRequest) -> HttpResponse:
    next_url = request.POST.get("next") or request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(next_url, request.get_host(), request.is_secure()):
        next_url = ""
    onward = HttpResponseRedirect(next_url or resolve_url(settings.LOGIN_REDIRECT_URL))
    if request.user.is_authenticated:
        return onward
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        user = form.save(commit=False)
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:  # Someone else took the name after the form was checked.
            form.add_error("username", user.unique_error_message(type(user), ["username"]))
        else:
            login(request, user)
            messages.success(request, _("Your account is ready."))
            return onward
    return render(request, "accounts/signup.html", {"form": form, "next": next_url})
