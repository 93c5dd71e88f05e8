import csv
import re
from io import BytesIO, StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pypdf import PdfReader

from cards.decks import drafts, storing
from cards.decks.exporting import EXPORTS
from cards.models import Deck
from tests.cards.decks.cast import BURN, KNIGHTS


def form(decklist=KNIGHTS, **more):
    return {"name": "Knights", "format": "modern", "decklist": decklist} | more


def typed(page):
    return page.context["form"]["decklist"].value()


def pdf_text(response):
    return "".join(page.extract_text() for page in PdfReader(BytesIO(response.content)).pages)


def test_a_list_typed_before_signing_up_is_there_afterwards(pool, client):
    sign_up = client.post("/decks/drafts/", {"format": "modern", "decklist": KNIGHTS}).url
    account = {
        "username": "ana",
        "password1": "three red goblins",
        "password2": "three red goblins",
    }
    editor = client.post(sign_up, account, follow=True)
    assert (typed(editor), editor.context["form"]["name"].value()) == (KNIGHTS, "My Modern deck")
    assert "not saved yet" in client.get("/decks/").text
    client.post(editor.redirect_chain[-1][0], form())
    assert Deck.objects.values_list("owner__username", "decklist").get() == ("ana", KNIGHTS)
    assert "not saved yet" not in client.get("/decks/").text


def test_the_validator_stores_a_list_only_for_a_browser_without_scripts(pool, client):
    client.post("/", form(no_script=""))
    client.post("/", form())
    assert not Session.objects.exists()
    client.post("/", form(BURN, no_script=""))
    client.post("/", form(no_script=""))
    assert [draft.decklist for draft in drafts.kept(client.session).values()] == [KNIGHTS]


def test_two_tabs_keep_a_draft_each_and_one_can_be_discarded(mine):
    first, second = (mine.post("/decks/drafts/", form(text)).url for text in (BURN, KNIGHTS))
    assert [typed(mine.get(url)) for url in (first, second)] == [BURN, KNIGHTS]
    mine.post(f"/decks/drafts/{first.partition('=')[2]}/discard/")
    assert [typed(mine.get(url)) for url in (first, second)] == [None, KNIGHTS]


def test_a_file_from_the_validator_opens_in_the_editor_under_its_title(mine):
    text = f"About\nName Sparks\n\nDeck\n{BURN}"
    upload = SimpleUploadedFile("deck.txt", text.encode("utf-16"))
    editor = mine.post("/decks/drafts/", {"format": "modern", "file": upload}, follow=True)
    assert (typed(editor), editor.context["form"]["name"].value()) == (text, "Sparks")


def test_an_edit_sent_after_the_session_ended_is_there_after_logging_in(deck, client):
    log_in = client.post(f"/decks/{deck.pk}/edit/", form(based_on=1)).url
    editor = client.post(log_in, {"username": "owner", "password": "correct horse 1"}, follow=True)
    assert (typed(editor), editor.context["deck"]) == (KNIGHTS, deck)


def test_an_edit_of_a_deck_deleted_in_another_tab_can_be_saved_as_a_new_one(deck, mine):
    url = f"/decks/{deck.pk}/edit/"
    deck.delete()
    editor = mine.post(url, form())
    assert (editor.status_code, typed(editor)) == (404, KNIGHTS)
    assert 'action="/decks/new/"' in editor.text


def test_a_stale_tab_shows_both_lists_before_it_replaces_one(deck, mine):
    url = f"/decks/{deck.pk}/edit/"
    mine.post(url, form("60 Mountain", based_on=1))
    stale = mine.post(url, form(based_on=1))
    [field] = stale.context["conflict"].fields
    assert (stale.status_code, field.stored, field.typed) == (409, "60 Mountain", KNIGHTS)
    assert (
        mine.post(url, form(based_on=stale.context["form"]["based_on"].value())).status_code == 302
    )


def test_an_edit_kept_past_an_expired_login_goes_to_its_own_deck(client, deck, owner):
    client.post(f"/decks/{deck.pk}/edit/", form(based_on=1))
    client.force_login(owner)
    assert f'href="/decks/{deck.pk}/edit/?draft=' in client.get("/decks/").text


@pytest.mark.parametrize(
    ("fault", "field"),
    [
        ({"name": ""}, "name"),
        ({"name": "a\x00"}, "name"),
        ({"format": "chess"}, "format"),
        ({"decklist": "1 Mountain\n" * 5001}, "decklist"),
        ({"decklist": "4 Ember\x00"}, "decklist"),
    ],
)
def test_a_refused_save_names_the_field_and_keeps_the_text(deck, mine, fault, field):
    for url in ("/decks/new/", f"/decks/{deck.pk}/edit/"):
        page = mine.post(url, form(**fault))
        assert list(page.context["form"].errors) == [field]
        assert typed(page) == form(**fault)["decklist"]
    assert Deck.objects.get().revision == 1


def test_checking_without_javascript_shows_the_verdict_and_saves_nothing(mine):
    page = mine.post("/decks/new/", form("5 Ember Bolt", check=""))
    assert (page.context["report"].verdict, Deck.objects.count()) == ("illegal", 0)


def test_a_decks_charts_say_their_numbers_in_words(deck, mine):
    storing.save_deck(deck, decklist=KNIGHTS)
    curve, colours = re.findall(r"<desc[^>]*>(.*?)</desc>", mine.get(f"/decks/{deck.pk}/").text)
    assert "1: 2 cards. 2: 4 cards. 3: 0 cards." in curve
    assert colours == "White: 4 cards. Red: 6 cards. "


def test_the_address_fixes_the_sample_hand(deck, mine):
    storing.save_deck(deck, decklist="20 Ember Bolt\n20 Dawn Knight\n20 Mountain")
    one, same, other = (
        mine.get(f"/decks/{deck.pk}/?hand={n}").context["outlook"]["hand"] for n in "aab"
    )
    assert one == same != other


@pytest.mark.parametrize("query", ["old=9", "new=x", f"old={10**30}", "old=-1"])
def test_comparing_a_revision_that_does_not_exist_is_a_404(deck, mine, query):
    assert mine.get(f"/decks/{deck.pk}/compare/?{query}").status_code == 404


def test_a_deck_exports_in_every_format_that_the_site_writes(deck, mine):
    page = mine.get(f"/decks/{deck.pk}/").text
    for key in EXPORTS:
        url = f"/decks/{deck.pk}/export/{key}/"
        assert url in page
        assert "Ember Bolt" in mine.get(url).text
    assert mine.get(f"/decks/{deck.pk}/export/nothing/").status_code == 404


def test_no_export_drops_an_unreadable_line(deck, mine, client):
    storing.save_deck(deck, decklist=f"{BURN}-1 Dawn Knight")
    storing.share(deck)
    for visitor, page in ((mine, deck.get_absolute_url()), (client, deck.share_path)):
        shown = visitor.get(page).text
        assert ("export/text/" in shown, "Fix the unreadable lines" in shown) == (False, True)
        assert visitor.get(f"{page}export/text/").url == page
    assert mine.get(f"/api/v1/decks/{deck.pk}/export/text/").status_code == 409


def test_a_browsers_line_endings_alone_make_no_revision(deck, mine):
    mine.post(f"/decks/{deck.pk}/edit/", form(BURN.replace("\n", "\r\n"), name=deck.name))
    assert list(deck.revisions.values_list("decklist", flat=True)) == [BURN]


@pytest.mark.parametrize(
    "url",
    [
        "/decks/",
        "/decks/{}/revisions/",
        "/api/v1/decks/",
        "/api/v1/decks/{}/revisions/",
        "/admin/cards/deck/",
        "/admin/accounts/user/",
    ],
)
def test_a_list_runs_the_same_queries_whatever_its_length(deck, mine, owner, url):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert mine.get(url.format(deck.pk)).status_code == 200
        return len(captured)

    type(owner).objects.update(is_staff=True, is_superuser=True)
    queries()
    few = queries()
    for count in range(1, 9):
        type(owner).objects.create(username=f"user{count}")
        storing.copy_deck(deck)
        storing.save_deck(deck, decklist=f"{count} Mountain")
    assert queries() == few


def test_my_decks_is_searched_by_name(deck, mine, owner):
    storing.create_deck(owner, "Knights", "modern", KNIGHTS)
    assert [row.deck for row in mine.get("/decks/?q=BURN%00&page=x").context["rows"]] == [deck]


def test_markup_and_formulas_stay_text_in_pages_files_and_file_names(mine, owner):
    name = '=1+1 "<script>x</script>/..'
    deck = storing.create_deck(owner, name, "modern", "4 =A1+B1\n4 </textarea><script>y")
    storing.save_deck(deck, name=name + "\r\n", decklist=deck.decklist + "\n1 <script>z")
    storing.share(deck)
    base = f"/decks/{deck.pk}/"
    pages = ["", "edit/", "rename/", "delete/", "sheet/", "compare/", "revisions/", "revisions/1/"]
    for url in ["/decks/", deck.share_path, *(base + page for page in pages)]:
        text = mine.get(url).text
        assert ("<script>" in text, "&lt;script&gt;" in text) == (False, True), url

    printed = pdf_text(mine.post(f"/api/v1/decks/{deck.pk}/sheet/"))
    assert [text for text in (name, "=A1+B1", "<script>z") if text not in printed] == []

    storing.save_deck(deck, decklist="4 =A1+B1")
    table = mine.get(f"{base}export/csv/")
    cells = [cell for row in csv.reader(StringIO(table.text)) for cell in row]
    assert [cell for cell in cells if "A1" in cell] == ["'=A1+B1"]
    assert table["Content-Disposition"] == 'attachment; filename="1-1-script-x-script.csv"'


def test_the_sheet_comes_straight_from_the_validator_without_an_account(pool, client):
    given = {"format": "modern", "date": "2026-05-10", "decklist": KNIGHTS.lower() + "2 Typo\n-1 x"}
    page = client.post("/sheet/", given, headers={"Accept-Language": "en-US,en"})
    assert (typed(page), page.context["form"]["paper"].value()) == (given["decklist"], "letter")
    assert "This list has problems" in page.text

    sheet = client.post("/sheet/", given | {"player": "Анна Йорк", "event": "FNM", "download": ""})
    expected = ["Анна Йорк", "FNM", "2026-05-10", "Modern", "4 Dawn Knight", "Typo (?)", "-1 x"]
    assert [text for text in expected if text not in pdf_text(sheet)] == []
    assert not client.cookies


@pytest.mark.parametrize("fault", [{"decklist": ""}, {"date": "soon"}, {"paper": "a0"}])
def test_a_sheet_that_cannot_be_made_names_the_field(pool, client, fault):
    page = client.post("/sheet/", form(download="") | fault)
    assert list(page.context["form"].errors) == list(fault)


def test_a_warning_offers_the_text_file_whatever_the_share_key_is(client, deck):
    Deck.objects.update(share_key="dek" + "x" * 19)
    dek, text = (
        reverse("cards:shared_deck_export", args=["dek" + "x" * 19, key]) for key in ("dek", "mtgo")
    )
    assert f'"{text}"' in client.get(dek).text
