"""The account pages' forms."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from foundation.saving.versions import version_field
from tcgsite.accounts.models import ApiToken, User

_PASSWORD_HELP = _("At least 8 characters, and not a common password. A few words work well.")
_EMAIL_HELP = _("Used only to reset your password.")


class LoginForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("The username or the password is wrong."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Username")


class SignUpForm(auth_forms.UserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": auth_forms.UsernameField}
        labels = {"username": _("Username"), "email": _("Email (optional)")}
        help_texts = {"username": _("Letters, digits and @ . + - _"), "email": _EMAIL_HELP}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _PASSWORD_HELP
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _PASSWORD_HELP
        self.fields["new_password2"].label = _("Password again")
        self.fields["new_password2"].help_text = ""


class ConfirmedForm(forms.Form):
    """Asks for the current password. Wrong ones are slowed as they are at the login."""

    old_password = forms.CharField(
        label=_("Current password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        password: str = self.cleaned_data["old_password"]
        username = self.request.user.get_username()
        if not authenticate(self.request, username=username, password=password):
            raise forms.ValidationError(_("This is not your current password."))
        return password


class ChangePasswordForm(ConfirmedForm, NewPasswordForm):
    field_order = ["old_password"]


class EmailForm(ConfirmedForm):
    email = forms.EmailField(
        label=_("Email (optional)"), help_text=_EMAIL_HELP, max_length=254, required=False
    )
    base_revision = version_field()
    field_order = ["email"]


class TokenForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": _("What is the token for?")}
