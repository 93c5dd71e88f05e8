import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from cards.checking import Checker
from cards.decklists.model import Zone
from cards.editing.pictures import ReadLine, with_lines
from cards.pictures.model import Line
from tests.harness.forms import button
from tests.harness.pictures import blank_picture, show
from tests.tournaments.conftest import LEGAL, OTHER
from tournaments.judging.photos import surely_seen
from tournaments.models import Registration

MAIN, SIDE = Zone.MAIN, Zone.SIDEBOARD


@pytest.fixture(autouse=True)
def own_queue(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def send(client, path, accept="application/json", **fields):
    file = SimpleUploadedFile("deck.png", blank_picture())
    return client.post(path, {"file": file, **fields}, headers={"Accept": accept})


def seen(name, sure, zone=MAIN, **more):
    return Line(zone, name, 4, sure, (), 1, **more)


def test_only_sure_copies_count_and_the_list_neither_adds_nor_caps_them():
    listed = [(MAIN, "A", 4), (MAIN, "B", 1), (MAIN, "C", 4), (MAIN, "D", 4)]
    lines = [seen("A", 2), seen("B", 4), seen("C", 0), seen("E", 1)]
    assert surely_seen(lines, listed, MAIN) == [(MAIN, "A", 2), (MAIN, "B", 4), (MAIN, "E", 1)]


@pytest.mark.parametrize(
    ("line", "listed_in", "pile", "rows"),
    [
        (seen("A", 1), SIDE, MAIN, [(MAIN, "A", 1)]),
        (seen("A", 1), MAIN, SIDE, [(SIDE, "A", 1)]),
        (seen("A", 1, SIDE), MAIN, MAIN, [(SIDE, "A", 1)]),
        (seen("A", 1, SIDE, in_doubt=True), SIDE, MAIN, []),
        (seen("A", 1), Zone.COMPANION, SIDE, [(Zone.COMPANION, "A", 1)]),
        (seen("A", 2), Zone.COMMANDER, MAIN, [(Zone.COMMANDER, "A", 1), (MAIN, "A", 1)]),
    ],
)
def test_a_card_counts_in_the_pile_where_it_lay(line, listed_in, pile, rows):
    assert surely_seen([line], [(listed_in, "A", 1)], pile) == rows


def test_a_second_picture_keeps_typed_text_and_lines_that_name_no_card(event):
    lines = [ReadLine(MAIN, "River Sage", 2, True), ReadLine(MAIN, "Zzyzx Quorum", 3, False)]
    typed = "4 Ember Bolt # mine\n\nSideboard\n1 Iron Idol\n"
    assert with_lines(typed, lines, Checker().rules("modern")) == (
        "4 Ember Bolt # mine\n2 River Sage\n3 Zzyzx Quorum\n\nSideboard\n1 Iron Idol\n",
        [3],
    )


def test_without_scripts_a_picture_leads_back_to_its_form_and_registers_nothing(
    client, event, monkeypatch
):
    show(monkeypatch, "4 Ember Bolt", "4 River Sage?")
    fields = {"player": "Ada", "decklist": "52 Mountain\n", "picture_for": f"/e/{event.code}/"}
    page = send(client, "/picture/?format=modern", "text/html", **fields)
    assert "<mark>4 River Sage</mark>" in page.text
    form = button(page, "Go on with this list").press(decklist=page.context["text"]).context["form"]
    assert form["player"].value() == "Ada"
    assert form["decklist"].value() == "52 Mountain\n4 Ember Bolt\n4 River Sage\n"
    assert not Registration.objects.exists()


def test_a_refused_picture_keeps_the_text_and_leads_to_no_other_site(client, event):
    fields = {"decklist": OTHER, "picture_for": "//example.com/", "format": "modern"}
    context = client.post("/picture/", fields).context
    assert (context["text"], context["back"]) == (OTHER, "/")
    assert context["error"] == "Choose a picture first."


def test_one_sure_card_opens_its_page_and_several_are_offered(client, event, monkeypatch):
    show(monkeypatch, "Glutblitz")
    answer = send(client, "/picture/card/?lang=de", "text/html")
    assert answer["Location"] == "/cards/magic/Ember%20Bolt?lang=de"
    show(monkeypatch, "Ember Bolt", "River Sage")
    answer = send(client, "/picture/card/").json()
    assert [card["name"] for card in answer["cards"]] == ["Ember Bolt", "River Sage"]
    assert answer["url"] == ""


def test_only_staff_send_a_checks_photo(client, event, owner, monkeypatch):
    show(monkeypatch, "4 Ember Bolt", "4 River Sage")
    path, listed = f"/e/{event.code}/checks/photo/", json.dumps([["main", "Mountain", 9]])
    assert send(Client(), path, listed=listed).status_code == 302
    client.force_login(owner)
    answer = send(client, path, listed=listed).json()
    assert answer["seen"] == [["main", "Ember Bolt", 4], ["main", "River Sage", 4]]


def test_each_sheet_of_a_stack_is_its_own_registration(client, event, owner):
    client.force_login(owner)
    path = f"/e/{event.code}/paper-lists/"
    for player, decklist in ("Ada", LEGAL), ("Ben", OTHER):
        save = button(client.get(path), "Save, and take the next sheet")
        assert save.press(player=player, decklist=decklist)["Location"] == path
    assert sorted(event.registrations.values_list("player", flat=True)) == ["Ada", "Ben"]
