import shutil
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cards.images import fetching
from cards.images.addresses import image_address, source_of
from cards.legality.pool.card import Card, Face
from cards.views import images
from foundation.requests.policy import Lane
from tcgsite.serving.lanes import policy_at
from tests.cards.scryfall_objects import json_lines, printing
from tests.harness.server import scratch_site

JPEG = b"\xff\xd8\xff\xe0 an image"
SCRYFALL = "https://cards.scryfall.io"


class ImageHost(BaseHTTPRequestHandler):
    """The first part of the path says how to answer."""

    def do_GET(self):
        self.server.requests.append(self.path)
        kind = self.path.split("/")[1]
        if kind == "stalled":
            self.server.released.wait(20)
        status = {"gone": 404, "broken": 500, "moved": 302, "limited": 429}.get(kind, 200)
        with suppress(OSError):
            self.send_response(status if "Deckwarden" in self.headers["User-Agent"] else 400)
            self.send_header("Content-Type", "image/jpeg")
            self.send_header("Location", "/normal/elsewhere.jpg")
            if kind == "cut":
                self.send_header("Content-Length", "5000")
            self.end_headers()
            self.wfile.write(b"<svg onload='alert(1)'/>" if kind == "wrong" else JPEG)
            while kind == "huge" or (kind == "dripping" and not self.server.released.wait(0.02)):
                self.wfile.write(bytes(65_000 if kind == "huge" else 1))

    def log_message(self, *args):
        pass


@pytest.fixture
def mirror(settings, monkeypatch, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), ImageHost)
    server.requests, server.released = [], threading.Event()
    settings.CARD_IMAGES, settings.DATA_DIR = True, tmp_path
    settings.CARD_IMAGE_MIRROR = server.url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(images, "_fetcher", fetching.Fetcher())
    monkeypatch.setattr(fetching, "SECONDS_TO_WAIT", 15)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.released.set()
    server.shutdown()
    server.server_close()


def address(path):
    return image_address(Card("Ember", (Face("Ember"),), image_url=f"{SCRYFALL}{path}"))


def test_an_image_is_fetched_once_and_sent_unchanged_without_a_query(client, mirror):
    answers = [client.get(address("/normal/1.jpg?17")) for _ in range(2)]
    assert [(each.content, each["Content-Type"]) for each in answers] == [(JPEG, "image/jpeg")] * 2
    assert mirror.requests == ["/normal/1.jpg?17"]
    assert "immutable" in answers[0]["Cache-Control"]
    assert not answers[0].cookies
    assert policy_at(address("/normal/1.jpg")).lane is Lane.IMAGES


@pytest.mark.parametrize(
    "kind", ["gone", "broken", "moved", "wrong", "huge", "cut", "stalled", "dripping"]
)
def test_a_bad_answer_is_never_passed_on_or_asked_for_twice(client, mirror, monkeypatch, kind):
    if kind in ("stalled", "dripping"):
        monkeypatch.setattr(fetching, "SECONDS_TO_FETCH", 0.5)
    for _ in range(2):
        answer = client.get(address(f"/{kind}/1.jpg"))
        assert (answer.status_code, answer["Cache-Control"]) == (204, "no-store")
    assert mirror.requests == [f"/{kind}/1.jpg"]


@pytest.mark.parametrize(("kind", "status"), [("gone", 200), ("wrong", 200), ("limited", 204)])
def test_only_a_fault_of_the_host_pauses_other_images(client, mirror, kind, status):
    client.get(address(f"/{kind}/1.jpg"))
    assert client.get(address("/normal/2.jpg")).status_code == status


def test_a_failed_image_is_tried_again_later(client, mirror, monkeypatch):
    monkeypatch.setattr(fetching, "SECONDS_AFTER_FAILURE", 0)
    for _ in range(2):
        client.get(address("/limited/1.jpg"))
    assert len(mirror.requests) == 2


def test_a_stalled_host_holds_few_threads_and_its_images_arrive_later(client, mirror, monkeypatch):
    monkeypatch.setattr(fetching, "SECONDS_TO_WAIT", 0.01)
    assert {client.get(address(f"/stalled/{n}.jpg")).status_code for n in range(20)} == {204}
    running = list(images._fetcher._running.values())
    mirror.released.set()
    assert all(each.done.wait(15) for each in running)
    assert len(mirror.requests) == fetching.MOST_AT_ONCE
    assert client.get(address("/stalled/0.jpg")).content == JPEG


def test_the_rate_of_fetches_is_limited(client, mirror, monkeypatch):
    monkeypatch.setattr(fetching, "MOST_A_MINUTE", 2)
    monkeypatch.setattr(images, "_fetcher", fetching.Fetcher())
    statuses = [client.get(address(f"/normal/{n}.jpg")).status_code for n in (1, 2, 3, 1)]
    assert statuses == [200, 200, 204, 200]


def test_the_cache_is_bounded_and_may_be_damaged_or_deleted(client, mirror, settings):
    settings.CARD_IMAGES_KEPT, folder = 3, settings.DATA_DIR / "card-images"
    for number in range(6):
        client.get(address(f"/normal/{number}.jpg"))
    assert len(list(folder.iterdir())) == 3
    for file in folder.iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    assert client.get(address("/normal/5.jpg")).content == JPEG
    shutil.rmtree(folder)
    assert client.get(address("/normal/5.jpg")).content == JPEG


def test_only_an_address_that_the_site_signed_is_fetched(client, mirror):
    one, other = (address(f"/normal/{n}.jpg").partition(":") for n in (1, 2))
    assert client.get(f"{one[0]}:{other[2]}").status_code == 404
    assert mirror.requests == []


@pytest.mark.parametrize(
    "original",
    [
        "",
        "http://cards.scryfall.io/1.jpg",
        "https://cards.scryfall.io.example.test/1.jpg",
        "https://cards.scryfall.io@example.test/1.jpg",
        "https://example.test/cards.scryfall.io/1.jpg",
        "https://cards.scryfall.io:8/1.jpg",
        "https://cards.scryfall.io/a/../../1.jpg",
        "https://mirror.test/imagesx/1.jpg",
    ],
)
def test_an_address_at_another_host_has_no_source(settings, original):
    settings.CARD_IMAGE_MIRROR = "https://mirror.test/images/"
    assert source_of(original) == ""


def test_an_image_comes_from_scryfall_unless_there_is_a_mirror(settings):
    assert source_of(f"{SCRYFALL}/a/1.jpg?2") == f"{SCRYFALL}/a/1.jpg?2"
    settings.CARD_IMAGE_MIRROR, settings.SCRYFALL_URL = "https://m.test/i/", "https://data.test"
    assert source_of(f"{SCRYFALL}/a/1.jpg?2") == "https://m.test/i/a/1.jpg?2"
    assert source_of("https://data.test/1.jpg") == "https://data.test/1.jpg"


def test_a_page_names_no_other_host(client, mirror, install_cards):
    install_cards([Card("Ember", (Face("Ember"),), image_url=f"{SCRYFALL}/normal/1.jpg")])
    answer = client.get("/cards/magic/Ember")
    assert address("/normal/1.jpg") in answer.text
    assert "scryfall.io" not in answer.text + answer["Content-Security-Policy"]
    assert mirror.requests == []


def test_with_images_off_there_is_no_address_and_an_old_one_fetches_nothing(
    client, mirror, settings
):
    old, settings.CARD_IMAGES = address("/normal/1.jpg"), False
    assert (address("/normal/1.jpg"), client.get(old).status_code) == ("", 404)
    assert mirror.requests == []


def test_a_served_site_answers_pages_while_images_stall_and_offline_has_none(mirror, tmp_path):
    cards = tmp_path / "cards.jsonl"
    cards.write_bytes(json_lines(printing(image_uris={"normal": f"{SCRYFALL}/stalled/1.jpg"})))
    # A site that is online also looks for new cards and rules, which it must not find.
    sources = ("SCRYFALL", "DUEL_MASTERS", "RULES", "DOCUMENTS")
    env = {f"DECKWARDEN_{name}_URL": f"{mirror.url}/gone" for name in sources}
    env |= {"DECKWARDEN_CARD_IMAGE_MIRROR": mirror.url, "no_proxy": "127.0.0.1"}
    with scratch_site(cards, **env) as site:
        with site.serving("--workers=1", offline=False) as server, server.client() as web:
            page = web.get("/cards/magic/Ember Tyrant").text
            image = "/card-images/" + page.split("/card-images/")[1].split('"')[0]
            assert web.get(image).status_code == 204
            assert web.get("/formats/").status_code == 200
            mirror.released.set()
            deadline = time.monotonic() + 60
            while web.get(image).content != JPEG:
                assert time.monotonic() < deadline
        with site.serving("--workers=1") as server, server.client() as web:
            assert "/card-images/" not in web.get("/cards/magic/Ember Tyrant").text
            assert web.get(image).status_code == 404
