import re
from io import StringIO

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.handlers import Mailbox
from django.contrib.auth import get_user
from django.core.management import call_command

from tcgsite.accounts.tokens import issue_token, use_token
from tcgsite.configuration.environment import mail_settings
from tests.harness.server import free_port

NEW = {"new_password1": "seven blue drakes", "new_password2": "seven blue drakes"}


def follow_reset_link(client, text):
    page = client.get(re.search(r"/account/reset/\S+", text)[0], follow=True)
    return client.post(page.request["PATH_INFO"], NEW)


@pytest.mark.parametrize(("current", "changed"), [("correct horse 1", True), ("wrong", False)])
def test_changing_the_password_or_email_takes_the_current_password(client, owner, current, changed):
    client.force_login(owner)
    client.post("/account/email/", {"old_password": current, "email": "new@example.org"})
    client.post("/account/password/", {"old_password": current, **NEW})
    user = get_user(client)
    assert user.check_password("seven blue drakes") == changed
    assert (user.email == "new@example.org") == changed


def test_guessing_the_current_password_is_slowed(client, owner):
    client.force_login(owner)
    for _ in range(6):
        page = client.post("/account/password/", {"old_password": "wrong", **NEW})
    assert "Too many wrong passwords" in page.text


def test_a_mailed_link_resets_the_password_once(client, owner, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    client.post("/account/reset/?lang=de", {"email": "owner@example.org"})
    (mail,) = mailoutbox
    assert mail.subject == "Setze dein Deckwarden-Passwort zurück"
    follow_reset_link(client, mail.body)
    assert get_user(client).check_password("seven blue drakes")
    assert follow_reset_link(client, mail.body).context["validlink"] is False


def test_a_reset_link_comes_through_a_mail_server(client, owner, settings, monkeypatch, tmp_path):
    server = Controller(inbox := Mailbox(tmp_path / "mail"), hostname="127.0.0.1", port=free_port())
    monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{server.port}")
    for name, value in (mail_settings("EMAIL_URL") | {"SENDS_EMAIL": True}).items():
        setattr(settings, name, value)
    server.start()
    try:
        client.post("/account/reset/?lang=pt", {"email": "owner@example.org"})
    finally:
        server.stop()
    (mail,) = inbox.mailbox
    assert mail["X-RcptTo"] == "owner@example.org"
    follow_reset_link(client, mail.get_payload(decode=True).decode())
    assert get_user(client).check_password("seven blue drakes")


def test_a_reset_does_not_tell_whether_an_address_has_an_account(client, owner, settings):
    settings.SENDS_EMAIL = True
    known, unknown = (
        client.post("/account/reset/", {"email": email}, follow=True)
        for email in ("owner@example.org", "nobody@example.org")
    )
    assert list(known.context["messages"]) == list(unknown.context["messages"])


def test_without_a_mail_server_the_page_gives_a_command_that_works(client, owner, settings):
    settings.SENDS_EMAIL = False
    assert "deckwarden reset_link USERNAME" in client.get("/account/reset/").text
    output = StringIO()
    call_command("reset_link", "owner", site="https://decks.example/", stdout=output)
    assert output.getvalue().startswith("https://decks.example/account/reset/")
    follow_reset_link(client, output.getvalue())
    assert get_user(client).check_password("seven blue drakes")


@pytest.mark.parametrize("way", ["page", "link", "admin", "admin disables", "command"])
def test_a_new_password_ends_the_accounts_tokens(
    client, admin_client, owner, rival, monkeypatch, way
):
    own, other = issue_token(owner, "stolen"), issue_token(rival, "unrelated")
    in_admin = f"/admin/accounts/user/{owner.pk}/password/"
    if way == "page":
        client.force_login(owner)
        client.post("/account/password/", {"old_password": "correct horse 1", **NEW})
    elif way == "link":
        follow_reset_link(client, call_command("reset_link", owner.username, stdout=StringIO()))
    elif way == "admin":
        admin_client.post(in_admin, dict.fromkeys(["password1", "password2"], "seven blue drakes"))
    elif way == "admin disables":
        admin_client.post(in_admin, {"usable_password": "false", "unset-password": "1"})
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: "seven blue drakes")
        call_command("changepassword", owner.username, stdout=StringIO())
    assert (use_token(own), use_token(other).user) == (None, rival)


def test_a_stronger_hash_or_another_change_ends_no_token(client, owner, settings):
    token = issue_token(owner, "scripts")
    settings.PASSWORD_HASHERS = [
        "tcgsite.accounts.hashers.Argon2Hasher",
        *settings.PASSWORD_HASHERS,
    ]
    client.post("/account/login/", {"username": owner.username, "password": "correct horse 1"})
    owner.refresh_from_db()
    owner.first_name = "Ana"
    owner.save()
    assert owner.password.startswith("argon2")
    assert use_token(token).user == owner
