import io
import re
import zipfile
from datetime import date
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.decks.storing import create_deck, save_deck
from cards.models import AnnouncedBan, Deck
from tests.cards.decks.cast import BURN, KNIGHTS


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def upload(client, **files):
    sent = [SimpleUploadedFile(name, content) for name, content in files.items()]
    return client.post("/decks/import/", {"files": sent, "format": "modern"})


def confirm(client, page, formats):
    signed = unescape(re.search(r'name="lists" value="([^"]+)"', page.text)[1])
    return client.post("/decks/import/save/", {"lists": signed, "formats": formats})


def stored(owner):
    return sorted(Deck.objects.filter(owner=owner).values_list("name", "format", "decklist"))


def ban(name, day):
    AnnouncedBan.objects.create(format="modern", card=name, status="banned", effective=day)


def test_files_and_zips_are_previewed_and_then_saved_as_chosen(mine, owner):
    inside = {
        "legacy/Knights.txt": KNIGHTS,
        "__MACOSX/._x": "\0",
        "a.png": b"\x89PNG",
        "b.txt": BURN,
    }
    page = upload(mine, Burn=BURN.encode("utf-16"), more=zipped(inside))
    preview = page.context["preview"]
    assert [deck.format for deck in preview.decks] == ["modern", "legacy", "modern"]
    assert [file.path for file in preview.refused] == ["a.png"]
    assert stored(owner) == []
    confirm(mine, page, ["pauper", "legacy", ""])
    assert stored(owner) == [("Burn", "pauper", BURN), ("Knights", "legacy", KNIGHTS)]


def test_a_zip_as_people_make_it_gives_the_right_names_and_formats(mine):
    name = "Dragões 龍".encode()
    paths = ["Q" * len(name) + ".txt", "Duel Commander/Burn v1.2", "Legacy/old/Mr. T.dec"]
    content = zipped(dict.fromkeys([*paths, "._Burn.txt", ".gitignore", "~$a.xlsx"], BURN))
    preview = upload(mine, decks=content.replace(b"Q" * len(name), name)).context["preview"]
    assert [(deck.name, deck.format) for deck in preview.decks] == [
        ("Dragões 龍", "modern"),
        ("Burn v1.2", "duel"),
        ("Mr. T", "legacy"),
    ]
    assert preview.refused == []


def test_a_download_has_safe_names_and_imports_exactly(mine, owner, rival, client_for):
    for name in ["../../x", "=1+1 <b>", "CON", "Burn", "burn", "?", "龍" * 200]:
        create_deck(owner, name, "modern", BURN.replace("\n", "\r\n") + "  ")
    create_deck(rival, "Rival's", "modern", KNIGHTS)
    content = b"".join(mine.get("/decks/download/").streaming_content)
    names = zipfile.ZipFile(io.BytesIO(content)).namelist()
    assert len({name.lower() for name in names} - {"modern/con.txt"}) == 7
    assert all(re.fullmatch(r"modern/[\w-]{1,60}\.txt", name) for name in names)
    assert all(deck.is_stored for deck in upload(mine, all=content).context["preview"].decks)
    Deck.objects.filter(owner=rival).delete()
    page = upload(theirs := client_for(rival), all=content)
    assert "=1+1 &lt;b&gt;" in page.text
    confirm(theirs, page, ["modern"] * 7)
    assert stored(rival) == stored(owner)


@pytest.mark.parametrize(
    ("count", "content"),
    [
        (501, BURN),
        (2001, ""),
        (21, "\0" * 10**6),
        (4, "x" * 900_000),
        (20, "\n" * 4000),
        (11, "%PDF-"),
    ],
    ids=["files", "entries", "unpacked", "text", "lines", "documents"],
)
def test_too_much_is_refused_whole(mine, count, content):
    page = upload(mine, all=zipped({f"{n}.txt": content for n in range(count)}))
    assert "That is too much for one import." in page.text


def test_a_file_that_cannot_be_unpacked_is_named(mine):
    files = {
        "cut": zipped({"a.txt": BURN})[:-9],
        "method": zipped({"b.txt": BURN}, zipfile.ZIP_BZIP2),
        "large": zipped({"c.txt": "1" * 3 * 10**6, "d.zip": zipped({"e.txt": BURN})}),
    }
    preview = upload(mine, **files).context["preview"]
    assert [file.path for file in preview.refused] == ["cut", "b.txt", "c.txt", "d.zip"]


def test_a_changed_preview_saves_nothing(mine, owner):
    page = upload(mine, a=BURN.encode(), b=KNIGHTS.encode())
    for formats in (["modern"], ["modern", "nonsense"]):
        assert confirm(mine, page, formats).url == "/decks/import/"
    assert stored(owner) == []


def test_search_and_filters_follow_edits_and_bans(mine, deck, owner, rival):
    def found(**query):
        return [row.deck.name for row in mine.get("/decks/", query).context["rows"]]

    create_deck(owner, "Épée", "legacy", KNIGHTS)
    create_deck(rival, "Rival's", "modern", KNIGHTS)
    assert found(q="dawn kn") == found(q="epee") == found(format="legacy") == ["Épée"]
    assert found(verdict="legal") == ["Secret burn"]
    assert found(verdict="loses_cards") == found(q="dawn", format="modern") == []
    save_deck(deck, decklist=KNIGHTS)
    assert found(q="dawn", format="modern") == ["Secret burn"]
    ban("Dawn Knight", date(2026, 6, 1))
    assert found(verdict="loses_cards") == ["Secret burn"]
    assert "this list loses:</a> Dawn Knight" in mine.get("/decks/").text
    ban("Ember Bolt", date(2026, 5, 9))
    assert found(verdict="legal") == []


def test_an_own_deck_is_compared_with_a_text_but_a_rivals_is_not(mine, deck, rival):
    sent = {"first": deck.pk, "second_text": KNIGHTS, "second_name": "Winner"}
    found = mine.post("/compare/", sent).context["comparison"]
    changes = {each.name: each.change for each in found.differences}
    assert changes == {"Dawn Knight": 4, "Ember Bolt": -2, "Mountain": -2, "Iron Colossus": 1}
    assert (found.shared, found.second_name) == (56, "Winner")
    theirs = create_deck(rival, "Rival's", "modern", KNIGHTS)
    assert mine.post("/compare/", sent | {"first": theirs.pk}).context["comparison"] is None


def test_the_validator_shows_the_outlook_only_on_request(mine):
    sent = {"decklist": BURN, "format": "modern"}
    assert 'id="outlook"' not in mine.post("/", sent).text
    asked = {"hand": "a.2", "drawn": "Ember Bolt", "at_least": 1, "by_turn": 1}
    page = mine.post("/", sent | asked).text
    assert "<b>39.9%</b>" in page
    assert "put 2 cards on the bottom" in page
