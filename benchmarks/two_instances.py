"""Two instances on one PostgreSQL behind nginx, set up from the files in deploy/, act as one site.

python -m benchmarks.two_instances

Needs nginx and openssl. Only names, ports and paths in the files are changed.
"""

import re
import secrets
import socket
import ssl
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx

from benchmarks import events
from benchmarks.visitor import expect, log_in, submit
from tests.harness.postgres import throwaway_postgres
from tests.harness.server import FULL_POOL, ROOT, Server, Site, free_port, scratch_site

EDITS = 10
# nginx takes turns, so this many requests reach both instances and most of their workers.
TURNS = 8
LIST = "4 Lightning Bolt\n56 Mountain"


def shipped_environment(database_url: str) -> dict[str, str]:
    lines = (ROOT / "deploy/deckwarden.env").read_text().splitlines()
    return dict(line.split("=", 1) for line in lines if not line.startswith("#")) | {
        "DATABASE_URL": database_url,
        "DECKWARDEN_SECRET_KEY": secrets.token_urlsafe(50),
        "DECKWARDEN_RATE_LIMITS": f"edits={EDITS}/86400",
    }


@contextmanager
def nginx(folder: Path, first: Server, second: Server) -> Iterator[httpx.Client]:
    port = free_port()
    config = (ROOT / "deploy/nginx.conf").read_text()
    for shipped, here in {
        "/etc/letsencrypt/live/decks.example.org": folder,
        "/var/log/nginx": folder,
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8001 ": f":{first.port} ",
        ":8002 ": f":{second.port} ",
    }.items():
        config = config.replace(shipped, str(here))
    main = re.sub(r"(?m)^user .*", "daemon off;", (ROOT / "deploy/nginx-main.conf").read_text())
    main = re.sub(r"/run|/var/log/nginx", str(folder), main)
    (folder / "nginx.conf").write_text(main.replace("include /etc/nginx/conf.d/*.conf;", config))
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, capture_output=True, check=True)
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    with (
        subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trust, trust_env=False) as client,
    ):
        try:
            _wait_for(port)
            yield client
        finally:
            process.terminate()


def _wait_for(port: int) -> None:
    for _ in range(100):
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.1)


def statuses(client: httpx.Client, method: str, path: str, **options: Any) -> set[int]:
    return {client.request(method, path, **options).status_code for _ in range(TURNS)}


def reports(client: httpx.Client) -> list[dict[str, Any]]:
    deck = {"format": "modern", "date": "2026-05-08", "decklist": LIST}
    return [client.post("/api/v1/validate/", json=deck).json() for _ in range(TURNS)]


def check_logins(client: httpx.Client) -> None:
    cookies = log_in(client).headers.get_list("set-cookie")
    expect("cookies are Secure", {"Secure" in cookie for cookie in cookies}, {True})
    expect("a login holds on both", statuses(client, "GET", "/account/"), {200})
    expect("HSTS is on", "max-age" in client.get("/").headers["strict-transport-security"])


def check_cards(client: httpx.Client, site: Site) -> None:
    def sources() -> set[str]:
        return {report["card_data"]["source"] for report in reports(client)}

    expect("both start on the starter pool", sources(), {"starter"})
    site.run("import_cards", FULL_POOL)
    expect("an import reaches both", sources(), {"scryfall"})
    expect("the deck is legal", {report["verdict"] for report in reports(client)}, {"legal"})
    ban = {"format": "modern", "card": "Lightning Bolt", "status": "banned"}
    submit(client, "/admin/cards/announcedban/add/", ban | {"effective": "2026-05-01"})
    expect("a ban reaches both", {report["verdict"] for report in reports(client)}, {"illegal"})


def check_events(client: httpx.Client, token: str, folder: Path) -> None:
    code = events.new_event(client, token)
    path, entry = events.registrations_path(code), {"player": "Ana", "decklist": LIST}
    retry = {"Idempotency-Key": secrets.token_hex(16)}
    receipts = [client.post(path, json=entry, headers=retry).json() for _ in range(TURNS)]
    expect("a retry is one registration", len({(r["id"], r["edit_token"]) for r in receipts}), 1)

    own, secret = f"{path}{receipts[0]['id']}/", receipts[0]["edit_token"]
    edits = [client.put(own, json=entry, headers={"X-Edit-Token": secret}) for _ in range(30)]
    counted = Counter(edit.status_code for edit in edits)
    expect("a rate limit is shared", counted, {200: EDITS, 429: 30 - EDITS})
    expect("the 429 says when to retry", int(edits[-1].headers["retry-after"]) > 0)

    past = {"deadline": "2020-01-01T00:00:00Z"}
    client.patch(f"/api/v1/events/{code}/", json=past, headers=events.bearer(token))
    late = entry | {"player": "Ben"}
    expect("a deadline holds on both", statuses(client, "POST", path, json=late), {409})
    log = (folder / "deckwarden.log").read_text()
    expect("nginx logs no paths", ("POST /api 409" in log, code in log), (True, False))


def main() -> None:
    with ExitStack() as stack:
        env = shipped_environment(stack.enter_context(throwaway_postgres()).url)
        sites = [stack.enter_context(scratch_site(None, **env)) for _ in range(2)]
        first, second = (stack.enter_context(site.serving()) for site in sites)
        client = stack.enter_context(nginx(sites[0].folder, first, second))

        verdict = sites[0].run("check", "--deploy", "--fail-level=WARNING").strip()
        expect("check --deploy", verdict, "System check identified no issues (2 silenced).")
        token = sites[0].new_token()
        check_logins(client)
        check_cards(client, sites[1])
        check_events(client, token, sites[0].folder)
        first.kill()
        expect("the site outlives an instance", statuses(client, "GET", "/account/"), {200})


if __name__ == "__main__":
    main()
