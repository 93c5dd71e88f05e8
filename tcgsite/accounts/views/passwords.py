"""These views change a password and reset a forgotten one."""

from typing import Any

from django.conf import settings
from django.contrib.auth import views as auth_views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from foundation.requests.policy import Lane, Policy, ordinary
from foundation.saving.declaring import unversioned
from tcgsite.accounts.forms import ChangePasswordForm, NewPasswordForm
from tcgsite.accounts.slowdown import forget_failures


@ordinary
@unversioned("The current password, which the form asks for, serves as the version.")
class ChangeView(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    form_class = ChangePasswordForm  # type: ignore[assignment]
    template_name = "accounts/password_change.html"
    success_url = reverse_lazy("accounts:home")
    success_message = _(
        "Your password was changed. "
        "Your other devices were logged out, and any API tokens were revoked."
    )

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


@Policy(Lane.PAGES, sends_email=True)
@unversioned("It only sends a link.")
class ResetView(SuccessMessageMixin, auth_views.PasswordResetView):  # type: ignore[type-arg]
    template_name = "accounts/password_reset.html"
    subject_template_name = "accounts/password_reset_subject.txt"
    email_template_name = "accounts/password_reset_email.txt"
    success_url = reverse_lazy("accounts:login")
    success_message = _(
        "If an account has that address, a link is on its way. Look in your spam folder too."
    )

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_EMAIL:
            return render(request, "accounts/password_reset_no_mail.html")
        return super().dispatch(request, *args, **kwargs)


@ordinary
@unversioned("The link stops working once the password has changed.")
class ResetConfirmView(SuccessMessageMixin, auth_views.PasswordResetConfirmView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "accounts/password_reset_confirm.html"
    post_reset_login = True
    success_url = reverse_lazy("accounts:home")
    success_message = ChangeView.success_message

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failures(form.user.get_username(), self.request.META.get("REMOTE_ADDR", ""))
        return super().form_valid(form)
