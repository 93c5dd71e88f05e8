import csv
import io
from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.urls import reverse

from foundation.requests.arrival import GRACE
from tcgsite.database.rewriting import rewrite_if_due
from tests.tournaments.conftest import DEADLINE, LEGAL, client_of
from tournaments.models import Event


def test_a_published_list_shows_no_line_that_is_not_a_card(client, event, enter, clock):
    text = f"{LEGAL}1 Rua Augusta Lisboa\n12345678 DCI\n// ana@example.org\nMy street:\n"
    registration = enter(decklist=text).registration
    Event.objects.update(published=True)
    clock.now = DEADLINE + GRACE
    page = client.get(reverse("tournaments:list", args=[event.code, registration.pk])).text
    assert "Ember Bolt" in page
    assert [word for word in ("Augusta", "12345678", "example.org", "street") if word in page] == []


def test_a_published_lists_download_says_first_what_it_lacks(client, event, enter, clock):
    registration = enter(decklist=f"{LEGAL}1 Rua Augusta Lisboa\n").registration
    Event.objects.update(published=True)
    clock.now = DEADLINE + GRACE
    page = client.get(reverse("tournaments:list_file", args=[event.code, registration.pk]))
    assert "1 line that names no known card will be left out." in page.text
    file = client.get(page.context["accept_url"])
    assert file["Content-Disposition"].startswith("attachment")
    assert ("Ember Bolt" in file.text, "Augusta" in page.text + file.text) == (True, False)


def test_no_cell_is_a_formula_when_the_csv_is_split_at_semicolons(desk, event, enter):
    enter("x;=1+1", f"{LEGAL}=2+2\n// a\t@b")
    text = desk.get(reverse("tournaments:spreadsheet", args=[event.code])).text
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.startswith(("=", "@"))] == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("model", ["registration", "event"])
def test_an_erased_name_is_left_nowhere(event, enter, django_user_model, model):
    others = [enter(f"Player {number}") for number in range(30)]
    erased = enter("Zacarias Quixote").registration
    operator = client_of(django_user_model.objects.create_superuser("operator"))
    target = erased if model == "registration" else others[0].registration.event
    operator.post(reverse(f"admin:tournaments_{model}_delete", args=[target.pk]), {"post": "yes"})

    assert [entry.object_repr for entry in LogEntry.objects.all()] == ["(erased)"]
    if connection.vendor == "sqlite":
        rewrite_if_due(at_once=True)
        database = Path(connection.settings_dict["NAME"])
        files = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
        assert b"uixote" not in files


def test_the_admin_shows_the_deadline_in_the_events_zone(admin_client, event):
    page = admin_client.get(reverse("admin:tournaments_event_change", args=[event.pk]))
    assert "2026-05-08 09:00 CEST" in page.text
