import codecs
import gzip
import json
from datetime import date

import pytest

from cards import catalogue
from cards.catalogue.rulings import Ruling, RulingsGap, rulings_gap, rulings_of
from cards.importing import ImportFailedError, import_files
from cards.importing.updating import download_cards
from cards.legality.pool.card import Game
from cards.models import CardRow, Edition, RulingRow
from cards.sources.scryfall import rulings as reader
from tests.cards.scryfall_objects import bulk_file, json_lines, printing, ruling, two_faced
from tests.tournaments.conftest import CARDS as CARDS_WITHOUT_IDS

pytestmark = pytest.mark.django_db

CARDS = bulk_file("Ember Tyrant", "Ash Imp")
TWO = [ruling("Later.", published_at="2021-05-01"), ruling("Früher.")]


@pytest.fixture
def imported(tmp_path):
    def imported(*contents):
        paths = [tmp_path / f"file {number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        return import_files(paths, force=True).detail

    return imported


def card(name):
    return CardRow.objects.get(edition__state="live", name=name).card


def comments(name="Ember Tyrant"):
    return [each.comment for each in rulings_of(card(name))]


@pytest.mark.parametrize(
    "content",
    [
        json_lines(*TWO),
        gzip.compress(json_lines(*TWO)),
        codecs.BOM_UTF8 + json_lines(*TWO).replace(b"\n", b"\r\n\r\n"),
        json.dumps(TWO, indent=2).encode(),
        json.dumps({"object": "list", "has_more": False, "data": TWO}).encode(),
        json.dumps({"object": "list", "data": TWO}, indent=2).encode(),
    ],
    ids=["lines", "gzip", "windows", "array", "answer", "indented answer"],
)
def test_rulings_are_recognised_by_content_and_listed_oldest_first(imported, content):
    assert "Imported 2 rulings" in imported(content, CARDS)
    assert rulings_of(card("Ember Tyrant")) == [
        Ruling(date(2020, 1, 24), "wotc", "Früher."),
        Ruling(date(2021, 5, 1), "wotc", "Later."),
    ]
    assert (comments("Ash Imp"), rulings_gap()) == ([], None)


def test_rulings_alone_leave_the_cards_as_they_are(imported):
    imported(CARDS, json_lines(ruling("Old.")))
    before = list(Edition.objects.values())
    imported(json_lines(ruling("New.")))
    assert list(Edition.objects.values()) == before
    assert (comments(), RulingRow.objects.count()) == (["New."], 1)


def test_rulings_wait_for_their_cards_and_outlive_them(imported):
    assert "once Magic's cards are imported" in imported(json_lines(ruling()))
    assert rulings_gap() == RulingsGap.STARTER_CARDS
    imported(CARDS)
    imported(bulk_file("Ember Tyrant"))
    assert comments() == ["It flies."]


def test_a_reversible_card_is_matched_by_the_id_on_its_faces(imported):
    reversible = two_faced("Dawn", "Dawn") | {"layout": "reversible_card", "oracle_id": None}
    for face in reversible["card_faces"]:
        face["oracle_id"] = "id of Dawn"
    imported(json_lines(reversible), json_lines(ruling(card="Dawn")))
    assert [rulings_of(row.card)[0].comment for row in CardRow.objects.all()] == ["It flies."]


def test_a_card_with_two_ids_has_the_rulings_of_both_once(imported):
    rulings = json_lines(ruling(), ruling(oracle_id="other"), ruling("More.", oracle_id="other"))
    imported(CARDS, json_lines(printing(oracle_id="other")), rulings)
    assert comments() == ["It flies.", "More."]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([gzip.compress(json_lines(*TWO))[:-9]], "cut short"),
        ([json_lines(ruling(), ruling(published_at="soon"))], "line 2 is not a Scryfall ruling"),
        ([json_lines(*TWO, *TWO)], "more than 3 rulings"),
        ([json_lines(*TWO), b"<html>"], "neither a Scryfall bulk file"),
        ([bulk_file("Other"), json_lines(ruling()) + b"{"], "line 2 is cut short"),
    ],
    ids=["truncated", "bad date", "too many", "bad cards beside them", "good cards beside them"],
)
def test_a_bad_file_changes_neither_cards_nor_rulings(imported, monkeypatch, files, cause):
    monkeypatch.setattr(reader, "MAX_RULINGS", 3)
    imported(CARDS, json_lines(ruling()))
    with pytest.raises(ImportFailedError, match=cause):
        imported(*files)
    assert (comments(), RulingRow.objects.count()) == (["It flies."], 1)


def test_cards_stored_without_oracle_ids_need_importing_again(imported, install_cards):
    install_cards(CARDS_WITHOUT_IDS)
    assert "need importing again" in imported(json_lines(ruling()))
    assert rulings_gap() is RulingsGap.CARDS_LACK_IDS


def test_rulings_are_downloaded_with_the_cards_once(upstream):
    download_cards([Game.MAGIC])
    assert "no newer rulings" in download_cards([Game.MAGIC]).detail
    assert comments() == ["It flies."]
    assert upstream.requests.count(("/rulings.jsonl", None)) == 1


@pytest.mark.parametrize(
    "content", [None, b"<html>Log in</html>", CARDS], ids=["404", "portal", "cards"]
)
def test_failing_rulings_do_not_fail_the_cards(upstream, content):
    upstream.files["/rulings.jsonl"] = content
    assert "The rulings are unchanged." in download_cards([Game.MAGIC]).detail
    assert catalogue.current().pools[Game.MAGIC].data.source == "scryfall"
