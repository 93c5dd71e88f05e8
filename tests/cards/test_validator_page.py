import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.checking import check_list
from cards.decks.examples import EXAMPLES, example_text
from cards.decks.exporting import EXPORTS
from cards.legality.formats import FORMATS
from cards.legality.problems import Kind
from cards.legality.report import Report
from cards.wording.formats import pool_summary
from cards.wording.sentences import SENTENCES
from tests.cards.legality.world import MAGIC, zones

FORM = {"format": "modern", "date": "2026-05-10"}


def typed(response):
    box = re.search(r'<textarea name="decklist".*?>\n(.*?)</textarea>', response.text, re.DOTALL)
    return html.unescape(box[1])


def verdict(response):
    return re.search(r'data-verdict="(\w+)"', response.text)[1]


@pytest.mark.parametrize("key", EXAMPLES)
def test_the_examples_need_only_the_starter_pool(client, db, key):
    response = client.get("/", {"example": key})
    assert typed(response) == example_text(key)
    assert verdict(response) == ("illegal" if key == "faults" else "legal")


@pytest.mark.parametrize(
    ("example", "chosen", "offered"),
    [
        ("commander", "modern", ["commander"]),
        ("burn", "commander", ["constructed"]),
        ("duel-masters", "modern", ["duel-masters"]),
        ("burn", "duel-masters", ["constructed"]),
        ("faults", "modern", []),
        ("burn", "standard", []),
        ("commander", "standardbrawl", []),
    ],
)
def test_another_kind_of_deck_is_offered_its_own_format(client, db, example, chosen, offered):
    response = client.post("/", FORM | {"decklist": example_text(example), "format": chosen})
    assert re.findall(r'data-field="format" value="(.*?)"', response.text) == offered


def test_cards_also_show_their_name_in_the_pages_language(client, db):
    response = client.post("/?lang=pt", FORM | {"decklist": "4 Raio\n1 Goblin Gide"})
    assert re.findall(r'"local-name">(.*?)<', response.text) == ["Raio"]


def test_with_only_the_starter_pool_an_unknown_card_is_unverified(client, db):
    response = client.post("/", FORM | {"decklist": "4 Grizzled Outrider\n56 Forest"})
    assert verdict(response) == "unverified"
    assert "starter pool" in response.text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "modren"}, "Unknown format"),
        ({"date": "yesterday"}, "not a date"),
        ({"decklist": "1 Island\n" * 5001}, "too many lines"),
        ({"file": SimpleUploadedFile("a.png", b"\x89PNG\r\n\x1a\n\0\0")}, "photo"),
    ],
    ids=["format", "date", "lines", "file"],
)
def test_bad_input_names_its_cause_and_keeps_what_was_typed(client, db, changes, cause):
    form = FORM | {"decklist": " 60 Island\n"} | changes
    response = client.post("/", form)
    assert (response.status_code, typed(response)) == (200, form["decklist"])
    assert cause in response.text


def test_a_suggestion_is_applied_without_javascript(client, db):
    form = FORM | {"decklist": "4 Lightnig Bolt\n56 Mountain"}
    fix = re.search(r'name="fix" value="(.*?)"', client.post("/", form).text)[1]
    response = client.post("/", form | {"fix": html.unescape(fix)})
    assert (typed(response), verdict(response)) == ("4 Lightning Bolt\n56 Mountain", "legal")


@pytest.mark.parametrize("fix", ["[", '[[1],"attic"]', '[[],null,"Island","<b>"]'])
def test_a_made_up_repair_changes_nothing(client, db, fix):
    assert typed(client.post("/", FORM | {"decklist": "60 Island", "fix": fix})) == "60 Island"


def test_a_pools_lines_are_numbered_as_they_were_typed(client, db):
    form = FORM | {"format": "limited", "decklist": "40 Island", "pool": "\n\n1 Qwxz"}
    assert "name no known card: 3." in client.post("/", form).text


def test_markup_in_a_list_stays_text(client, db):
    form = FORM | {"decklist": "1 <img src=x>\n60 Island\n// </textarea><img src=y>"}
    assert "<img src=x" not in client.post("/", form).text
    assert "<img" not in client.post("/check/", form).json()["result"]


def test_the_live_check_marks_lines_and_applies_house_bans(client, db):
    form = FORM | {"decklist": "Deck\n1 Shock\n1 Qwxz\n58 Island", "house_bans": "Shock\n"}
    assert client.post("/check/", form).json()["marks"] == {"2": "error", "3": "unverified"}


@pytest.mark.parametrize("key", EXPORTS)
def test_a_converted_list_reads_back_to_the_same_deck(client, install_cards, key):
    install_cards(MAGIC)
    text = "4 Raio\n4 Fire/Ice\n4 Jolt\n4 Giant\n1 Qwxz\n43 Island\nSideboard\n2 Counterspell"
    form = FORM | {"decklist": text, "as": key}
    response = client.post("/convert/", form)
    if warning := response.context and response.context.get("export"):
        response = client.post(f"/convert/?accept={warning.consent}", form)
    assert response["Content-Disposition"].startswith("attachment")
    assert zones(check_list(response.text, "modern")) == zones(check_list(text, "modern"))
    assert ("Blitzschlag" in response.text) == (key == "text-de")


def test_a_list_is_not_converted_without_its_unreadable_lines(client, db):
    response = client.post("/convert/", FORM | {"decklist": "-1 Shock\n60 Island", "as": "arena"})
    assert "Fix the unreadable lines first" in response.text


def test_a_stored_report_opens_as_it_was(db):
    report = check_list("4 The One Ring\n1 Qwxz\n50 Island\n\n2 Shock", "modern")
    assert Report.from_stored(report.to_stored()) == report


def test_every_kind_of_problem_has_a_sentence():
    assert set(Kind) - set(SENTENCES) == {Kind.FILE_REMARK}


@pytest.mark.parametrize("key", FORMATS)
def test_every_format_has_a_page(client, db, key):
    summary = pool_summary(FORMATS[key])
    assert summary
    assert summary in html.unescape(client.get(f"/formats/{key}/").text)


def test_a_format_page_shows_the_list_of_the_chosen_date(client, db):
    def listed(day):
        return client.get("/formats/modern/", {"date": day}).text.split("Timeline")[0]

    assert "The One Ring" in listed("2024-12-16")
    assert "The One Ring" not in listed("2024-12-15")
    assert "not a date" in listed("soon")
