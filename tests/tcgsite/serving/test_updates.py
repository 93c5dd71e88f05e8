import json
import threading
import time
from datetime import timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.utils import timezone

from rules.models import Edition
from tcgsite.serving.updates import books_due, rules_due
from tests.cards.scryfall_objects import bulk_file
from tests.harness.server import scratch_site
from tests.rules.documents import MTR, as_pdf
from tests.rules.editions import CITED


class HeldBack(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.set()
        self.server.released.wait(30)
        super().do_GET()

    def log_message(self, *args):
        pass


@pytest.fixture
def publishers(tmp_path):
    """Has Magic's cards and rules but no Duel Masters file, and answers once it is released."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(HeldBack, directory=tmp_path)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.released = threading.Event(), threading.Event()
        bulk = {"updated_at": "2026-06-01T09:00:00Z", "jsonl_download_uri": f"{server.url}/cards"}
        (tmp_path / "bulk-data").mkdir()
        (tmp_path / "bulk-data/all-cards").write_text(json.dumps(bulk))
        (tmp_path / "cards").write_bytes(bulk_file("Ember Tyrant"))
        (tmp_path / "rules").write_text('<a href="/CompRules20260807.txt">')
        (tmp_path / "CompRules20260807.txt").write_text(CITED, "utf-8")
        (tmp_path / "documents").write_text('<a href="/MTG_MTR_2026_Feb27_EN.pdf">')
        (tmp_path / "MTG_MTR_2026_Feb27_EN.pdf").write_bytes(as_pdf(MTR))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def card_source(client):
    report = client.post("/api/v1/validate/", json={"format": "modern", "decklist": "60 Forest"})
    return report.json()["card_data"]["source"]


def test_the_site_answers_while_it_downloads_and_gets_past_a_failure(publishers):
    addresses = {
        "DECKWARDEN_SCRYFALL_URL": publishers.url,
        "DECKWARDEN_DUEL_MASTERS_URL": f"{publishers.url}/missing",
        "DECKWARDEN_RULES_URL": f"{publishers.url}/rules",
        "DECKWARDEN_DOCUMENTS_URL": f"{publishers.url}/documents",
        "no_proxy": "127.0.0.1",
    }
    with (
        scratch_site(**addresses) as site,
        site.serving("--workers=1", offline=False) as server,
        server.client() as client,
    ):
        assert publishers.asked.wait(30)
        assert card_source(client) == "starter"
        publishers.released.set()
        for _ in range(300):
            if (section := client.get("/api/v1/books/MTR/4.2/")).is_success:
                break
            time.sleep(0.1)
        assert section.json()["title"] == "Tournament Shortcuts"
        assert client.get("/api/v1/rules/100.1/").json()["text"] == "A game has players."
        assert card_source(client) == "scryfall"
        server.process.terminate()
        assert server.process.wait(timeout=20) == 0


@pytest.mark.parametrize(
    ("age", "look_for_new", "due"),
    [(None, False, True), (30, True, False), (31, False, False), (31, True, True)],
)
def test_rules_are_due_when_missing_or_at_a_look_when_old(db, age, look_for_new, due):
    if age:
        Edition.objects.create(effective=timezone.localdate() - timedelta(days=age))
    assert rules_due(look_for_new) is due


def test_a_document_is_due_when_missing_and_at_each_look(import_documents):
    import_documents(MTR)
    Edition.objects.create(effective=timezone.localdate())
    assert books_due(look_for_new=False) == ["IPG", "JAR"]
    assert books_due(look_for_new=True) == ["MTR", "IPG", "JAR"]
