import os
import re
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards.importing import uploads


def test_an_upload_clears_away_what_a_stopped_server_left(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(uploads, "_import", lambda path, force: None)
    abandoned, in_use = tmp_path / "upload-old", tmp_path / "upload-new"
    for folder in abandoned, in_use:
        folder.mkdir()
        (folder / "cards.json").touch()
    os.utime(abandoned, (0, 0))
    uploads.start_import(SimpleUploadedFile("cards.json", b"[]"))
    assert (abandoned.exists(), in_use.exists()) == (False, True)


def test_the_sample_proxy_lets_the_largest_card_file_through():
    config = (Path(__file__).parents[3] / "deploy/nginx.conf").read_text()
    place = rf"location = {reverse('admin:upload_cards')} \{{\s*client_max_body_size (\d+)m;"
    assert int(re.search(place, config)[1]) * 2**20 >= uploads.MAX_BYTES
