"""The account pages."""

from django.contrib.auth.views import LogoutView
from django.urls import path

from foundation.requests.policy import ordinary
from foundation.saving.declaring import unversioned
from tcgsite.accounts.views import entry, leaving, passwords, profile

_log_out = LogoutView.as_view(next_page="accounts:login")

app_name = "accounts"
urlpatterns = [
    path("", profile.home, name="home"),
    path("signup/", entry.sign_up, name="signup"),
    path("login/", entry.LoginView.as_view(), name="login"),
    path("logout/", ordinary(unversioned("It only ends a session.")(_log_out)), name="logout"),
    path("email/", profile.change_email, name="email"),
    path("data/", leaving.download_data, name="data"),
    path("delete/", leaving.delete_account, name="delete"),
    path("tokens/<int:pk>/revoke/", profile.revoke_token, name="revoke_token"),
    path("password/", passwords.ChangeView.as_view(), name="password"),
    path("reset/", passwords.ResetView.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", passwords.ResetConfirmView.as_view(), name="reset_confirm"),
]
