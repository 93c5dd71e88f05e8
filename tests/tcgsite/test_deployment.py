import re

from django.urls import reverse

from cards.importing import uploads
from tests.harness.server import ROOT


def test_nginx_lets_the_largest_card_file_through_to_the_site():
    config = (ROOT / "deploy/nginx.conf").read_text()
    block = config.partition(f"location = {reverse('admin:upload_cards')} ")[2]
    assert int(re.search(r"client_max_body_size (\d+)m", block)[1]) * 2**20 > uploads.MAX_BYTES


def test_nginx_has_two_connections_for_each_player_in_a_hall():
    config = (ROOT / "deploy/nginx-main.conf").read_text()
    limits = dict(re.findall(r"^ *worker_(\w+) (\d+);", config, re.M))
    assert int(limits["rlimit_nofile"]) > int(limits["connections"]) > 2 * 5000
