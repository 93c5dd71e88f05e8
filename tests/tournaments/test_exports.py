import csv
import io

import pytest
from django.urls import reverse
from django.utils.html import escape
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from pypdf import PdfReader

from tests.tournaments.conftest import ILLEGAL, LEGAL
from tournaments.models import Event
from tournaments.registrations import interventions

NAMES = ["=1+1", "<b>x</b>", "João Müller"]


def get(client, name, *arguments):
    return client.get(reverse(f"tournaments:{name}", args=arguments))


def pages_of(response):
    return [page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages]


def rows_of(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def workbook_rows(response):
    """The values as a spreadsheet shows them. A formula has none until it is run."""
    sheet = load_workbook(io.BytesIO(response.content), data_only=True).active
    return [[unescape(v) if isinstance(v, str) else v for v in row] for row in sheet.values]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_on_pages(enter, event, desk, name):
    receipt = enter(name, player_id=name)
    for page in (
        get(desk, "receipt", receipt.token),
        get(desk, "desk", event.code),
        get(desk, "player", event.code, receipt.registration.pk),
        get(desk, "revisions", event.code, receipt.registration.pk),
    ):
        assert escape(name) in page.text
        assert "<b>x" not in page.text


def test_the_pdf_has_every_name_as_text_in_last_name_order(enter, event, desk):
    for name in "Ana Zeller", *NAMES, "Zoe Álvares":
        enter(name)
    in_order = ["=1+1", "<b>x</b>", "Zoe Álvares", "João Müller", "Ana Zeller"]

    pages = pages_of(get(desk, "sheets", event.code))
    assert all(name in page for name, page in zip(in_order, pages, strict=True))
    assert "River Sage" in pages[0]


def test_the_spreadsheet_marks_a_formula_as_text_and_leaves_other_names_alone(enter, event, desk):
    for name in NAMES:
        enter(name)
    response = get(desk, "spreadsheet", event.code)

    assert response.content.startswith(b"\xef\xbb\xbf")
    assert [row["player"] for row in rows_of(response)] == ["'=1+1", "<b>x</b>", "João Müller"]


@pytest.mark.parametrize("name", [*NAMES, "007", "#N/A", "1-2", "a_x0041_b", "<r>x</r>", "a\uffff"])
def test_the_workbook_holds_a_name_as_the_very_same_text(enter, event, desk, name):
    enter(name, player_id=name)
    row = dict(zip(*workbook_rows(get(desk, "workbook", event.code)), strict=True))
    assert (row["player"], row["player_id"], row["deck_size"]) == (name, name, 60)
    assert row["decklist"] == LEGAL


def test_the_workbook_loses_nothing_of_a_list_too_long_for_a_cell(enter, event, desk):
    decklist = LEGAL + "\x0c\n" + f"// {'=' * 96}\n" * 700
    enter(decklist=decklist)
    heading, row = workbook_rows(get(desk, "workbook", event.code))
    assert "".join(row[heading.index("decklist") :]) == decklist


@pytest.mark.parametrize(
    ("zone", "clock_time", "name"),
    [
        ("America/Sao_Paulo", "03:00", "(São Paulo)"),
        ("America/Argentina/Buenos_Aires", "03:00", "(Buenos Aires)"),
        ("Brazil/East", "03:00", "UTC-03"),
        ("Etc/GMT-4", "10:00", "UTC+04"),
    ],
)
def test_a_zone_without_an_abbreviation_goes_by_its_city_or_its_offset(
    enter, event, desk, zone, clock_time, name
):
    Event.objects.update(time_zone=zone)
    unbroken = f'<span class="clock-time">{clock_time}:00 {name}</span>'
    assert unbroken in get(desk, "receipt", enter().token).text
    assert f"{clock_time} {name}" in pages_of(get(desk, "sheets", event.code))[0]


def test_a_row_holds_the_verdict_the_time_and_the_list(enter, event, desk, judge):
    enter("Ana", ILLEGAL, "@7")
    interventions.withdraw(enter("Gone", LEGAL).registration, judge, "Absent")

    [row] = rows_of(get(desk, "spreadsheet", event.code))
    assert "Ember Bolt" in row["problems"]
    assert [row[c] for c in ("player_id", "verdict", "submitted_at", "deck_size", "decklist")] == [
        "'@7",
        "illegal",
        "2026-05-08T08:00:00+02:00",
        "60",
        ILLEGAL,
    ]


def test_an_event_without_lists_still_downloads(event, desk):
    assert rows_of(get(desk, "spreadsheet", event.code)) == []
    assert get(desk, "sheets", event.code).content.startswith(b"%PDF")
