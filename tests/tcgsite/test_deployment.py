import re

from django.urls import reverse

from cards.importing import uploads
from tests.harness.server import ROOT, scratch_site


def test_nginx_lets_the_largest_card_file_through_to_the_site():
    config = (ROOT / "deploy/nginx.conf").read_text()
    block = config.partition(f"location = {reverse('admin:upload_cards')} ")[2]
    assert int(re.search(r"client_max_body_size (\d+)m", block)[1]) * 2**20 > uploads.MAX_BYTES


def test_nginx_has_two_connections_for_each_player_in_a_hall():
    config = (ROOT / "deploy/nginx-main.conf").read_text()
    limits = dict(re.findall(r"^ *worker_(\w+) (\d+);", config, re.M))
    assert int(limits["rlimit_nofile"]) > int(limits["connections"]) > 2 * 5000


def test_https_makes_no_demand_on_the_operators_other_sites():
    settings = {"DECKWARDEN_HTTPS": "on", "DECKWARDEN_TRUSTED_PROXIES": "127.0.0.1"}
    with scratch_site(**settings) as site, site.serving("--workers=1") as server:
        site.run("check", "--deploy", "--fail-level=WARNING")
        with server.client() as client:
            answer = client.get("/healthz", headers={"X-Forwarded-Proto": "https"})
    assert answer.headers["Strict-Transport-Security"] == "max-age=31536000"
