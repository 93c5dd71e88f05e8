import json
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from foundation.outside import download
from tests.cards.scryfall_objects import (
    bulk_file,
    duel_masters_card,
    duel_masters_file,
    json_lines,
    ruling,
)


class Handler(BaseHTTPRequestHandler):
    """Serves `server.files`, after any of `server.faults` that wait for the path."""

    def do_GET(self):
        self.server.requests.append((self.path, self.headers.get("Range")))
        faults = self.server.faults[self.path]
        fault = faults.pop(0) if faults else None
        body = self.server.files.get(self.path)
        if "Deckwarden" not in self.headers["User-Agent"] or "json" not in self.headers["Accept"]:
            self.answer(400)
        elif fault == "hang":
            self.server.closing.wait(5)
        elif isinstance(fault, tuple):
            self.answer(fault[0], headers=fault[1])
        elif body is None:
            self.answer(404)
        elif self.headers.get("If-Range") == '"v1"' and self.server.resumes:
            self.answer(206, body[int(self.headers["Range"][6:-1]) :])
        else:
            self.answer(200, body, {"ETag": '"v1"'}, cut=fault == "cut")

    def answer(self, status, body=b"", headers=None, cut=False):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[:50] if cut else body)

    def log_message(self, *args):
        pass


@pytest.fixture
def upstream(settings, monkeypatch, tmp_path):
    """Scryfall and GitHub on loopback. `pauses` lists the waits, which take no time."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    url = f"http://127.0.0.1:{server.server_port}"
    description = {
        "updated_at": "2026-06-01T21:01:55.123+00:00",
        "jsonl_download_uri": f"{url}/all-cards.jsonl.gz",
    }
    server.files = {
        "/bulk-data/all-cards": json.dumps(description).encode(),
        "/all-cards.jsonl.gz": bulk_file("Ember Tyrant"),
        "/bulk-data/rulings": json.dumps(
            description | {"jsonl_download_uri": f"{url}/rulings.jsonl"}
        ).encode(),
        "/rulings.jsonl": json_lines(ruling()),
        "/dm.json": duel_masters_file(duel_masters_card()),
    }
    server.faults, server.requests, server.pauses = defaultdict(list), [], []
    server.closing, server.resumes = threading.Event(), True
    settings.SCRYFALL_URL, settings.DUEL_MASTERS_URL = url, f"{url}/dm.json"
    settings.COMBOS_URL = ""
    settings.SCRYFALL_BULK_TYPE, settings.DATA_DIR = "all-cards", tmp_path
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=server.pauses.append))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()
