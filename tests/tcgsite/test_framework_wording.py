"""Django's Portuguese is European and its German formal; we reword what users see."""

from datetime import date
from pathlib import Path

import django
import polib
import pytest
import rest_framework
from django.utils import formats, translation

from tests.tcgsite.test_translations import OPTIONAL, keys_in


def test_every_reworded_string_is_one_of_the_frameworks():
    folders = [Path(django.__file__).parent / part for part in ("conf", "contrib/auth")]
    folders.append(Path(rest_framework.__file__).parent)
    theirs = {
        (entry.msgctxt, entry.msgid)
        for folder in folders
        for entry in polib.mofile(str(folder / "locale/de/LC_MESSAGES/django.mo"))
    }
    assert set(keys_in(OPTIONAL.read_text("utf-8"))) - theirs == set()


def test_portuguese_months_are_in_lower_case():
    with translation.override("pt"):
        assert formats.date_format(date(2026, 3, 9)) == "9 de março de 2026"


@pytest.mark.django_db
def test_password_errors_are_in_brazilian_portuguese(client):
    form = {"username": "a b", "email": "x", "password1": "123", "password2": "123"}
    text = client.post("/account/signup/?lang=pt", form).text
    assert "Esta senha é curta demais. Ela precisa ter pelo menos 8 caracteres." in text
    assert [
        word for word in ("palavra-passe", "utilizador", "introduza") if word in text.lower()
    ] == []
