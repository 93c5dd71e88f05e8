import os
import re
import shutil
import signal
import socket
import sqlite3
import sys
import time
from contextlib import ExitStack, closing

import pytest
from django.core.management import CommandError, call_command

from tests.cards.scryfall_objects import json_lines, printing
from tests.harness.server import PASSWORD, scratch_site

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")


@pytest.fixture(scope="module")
def site():
    with scratch_site() as site:
        yield site


def stops_listening(port):
    for _ in range(200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)):
                return True
        time.sleep(0.05)
    return False


def test_serve_starts_on_an_empty_directory_and_stops_with_its_workers(site):
    with site.serving("--workers=2") as server, server.client() as client:
        assert "--accent" in client.get("/static/css/site.css").text
        assert (site.folder / "secret_key").stat().st_mode & 0o777 == 0o600
        with pytest.raises(CommandError, match=f"Port {server.port} is already in use"):
            call_command("serve", "--offline", port=server.port)
        server.process.terminate()
        assert server.process.wait(timeout=20) == 0
        assert stops_listening(server.port)


def test_after_ctrl_c_the_database_file_alone_holds_the_data(site, tmp_path):
    token = site.new_token("copier")
    with site.serving("--workers=2") as server, server.client() as client:
        event = {"name": "Open", "format": "modern", "deadline": "2099-01-01T00:00:00Z"}
        bearer = {"Authorization": f"Bearer {token}"}
        code = client.post("/api/v1/events/", json=event, headers=bearer).json()["code"]
        site.run("backup", tmp_path / "good")
        refused = site.attempt("restore", tmp_path / "good", "--replace")
        assert (refused.returncode != 0, "is serving" in refused.stderr) == (True, True)
        os.killpg(server.process.pid, signal.SIGINT)
        server.process.wait(timeout=20)
    copy = shutil.copy(site.folder / "deckwarden.sqlite3", tmp_path)
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT code FROM tournaments_event").fetchall() == [(code,)]
    site.run("restore", tmp_path / "good", "--replace")


def test_an_operator_can_upload_a_card_file_larger_than_any_other_request(site):
    site.new_token("uploader")
    cards = json_lines(*(printing(f"Card {n}", flavor_text="x" * 100_000) for n in range(100)))
    with site.serving("--workers=1") as server, server.client() as client:
        client.get("/admin/login/")
        login = {"username": "uploader", "password": PASSWORD}
        client.post(
            "/admin/login/", data=login, headers={"X-CSRFToken": client.cookies["csrftoken"]}
        )
        path = "/admin/cards/importrun/upload/"
        assert path in client.get("/admin/cards/edition/").text
        query = re.search(r'action="(\?upload=[^"]+)"', client.get(path).text)[1]
        upload = {
            "files": {"file": ("cards-2026-06-01.jsonl", cards)},
            "headers": {"X-CSRFToken": client.cookies["csrftoken"]},
        }
        assert client.post(path, **upload).status_code == 413
        assert client.post(path + query, **upload).status_code == 302
        for _ in range(300):
            if "1 June 2026" in (status := client.get("/card-data/status/").text):
                break
            time.sleep(0.1)
    assert "100 Magic cards" in status


def test_workers_do_not_outlive_a_killed_server(site):
    with site.serving("--workers=2") as server:
        server.process.kill()
        assert stops_listening(server.port)


@pytest.fixture(scope="module")
def server():
    with scratch_site() as site, site.serving("--workers=1") as server:
        yield server


def start_upload(server, framing=b"Content-Length: 99\r\n\r\n"):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=10)
    connection.sendall(
        b"POST /api/empty/ HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Type: application/x-www-form-urlencoded\r\n" + framing + b"decklist=4+Fo"
    )
    return connection


def test_stalled_uploads_hold_nobody_up(server):
    with ExitStack() as stalled, server.client() as client:
        for _ in range(600):
            stalled.enter_context(start_upload(server))
        assert client.get("/healthz", timeout=10).status_code == 200


@pytest.mark.parametrize(
    "framing", [b"Content-Length: 99\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n63\r\n"]
)
def test_half_a_body_never_reaches_a_view(server, framing):
    with start_upload(server, framing) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(12) in (b"HTTP/1.1 400", b"")


def test_a_client_that_sends_too_much_in_chunks_gets_to_see_the_413(server):
    with server.client() as client:
        assert client.post("/api/empty/", content=iter([b" " * 2**20] * 20)).status_code == 413


def test_a_chunked_body_is_read_like_any_other(server):
    with server.client() as client:
        chunks = iter([b'{"format": "constructed", ', b'"decklist": "60 Forest"}'])
        headers = {"Content-Type": "application/json"}
        report = client.post("/api/v1/validate/", content=chunks, headers=headers).json()
    assert report["verdict"] == "legal"


@pytest.mark.parametrize("parameter", ["charset=rot13", 'CHARSET="idna"', "name*=odd''%41"])
def test_a_character_set_that_is_none_is_ignored(server, parameter):
    with server.client() as client:
        headers = {"Content-Type": f"application/json; {parameter}"}
        assert client.post("/api/empty/?a=%41", content=b"{}", headers=headers).status_code == 200
