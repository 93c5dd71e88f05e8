import gzip
import re
from urllib.parse import urljoin

import pytest
from django.templatetags.static import static

from tcgsite.responses import static_files

pytestmark = pytest.mark.django_db


def fetch(client, address, **headers):
    response = client.get(address, headers=headers)
    return response, response.getvalue()


@pytest.mark.parametrize("address", ["/formats/", "/api/v1/formats/", "/static/css/site.css"])
def test_text_is_compressed_for_a_client_that_asks(client, address):
    response, body = fetch(client, address, accept_encoding="gzip")
    assert "Accept-Encoding" in response["Vary"]
    assert len(gzip.decompress(body)) == len(fetch(client, address)[1]) > 2 * len(body)


@pytest.mark.parametrize(
    ("name", "headers"), [("icons/192.png", {}), ("css/site.css", {"range": "bytes=0-999"})]
)
def test_an_image_or_a_range_is_sent_as_it_is(client, name, headers):
    response, _ = fetch(client, static(name), accept_encoding="gzip", **headers)
    assert response.status_code in (200, 206)
    assert "Content-Encoding" not in response


@pytest.mark.parametrize("page", ["/", "/admin/login/"])
def test_every_file_of_a_page_and_every_module_it_imports_is_kept_for_good(client, page):
    waiting, seen = set(re.findall(r'"(/static/[^"#]+)', client.get(page).text)), set()
    while waiting:
        seen.add(address := waiting.pop())
        response, body = fetch(client, address)
        assert "immutable" in response["Cache-Control"], address
        imports = re.findall(rb'from "(\.[^"]+)"', body)
        waiting |= {urljoin(address, name.decode()) for name in imports} - seen
    assert len(seen) > 3


def test_another_release_gets_the_file_but_may_not_keep_it(client):
    response, body = fetch(client, "/static/v-0123456789ab/css/site.css")
    assert body == fetch(client, static("css/site.css"))[1]
    assert "immutable" not in response.get("Cache-Control", "")


def test_a_missing_file_is_not_kept(client):
    response = client.get(static("css/absent.css"))
    assert (response.status_code, "immutable" in response.get("Cache-Control", "")) == (404, False)


def test_the_version_follows_the_content_of_any_file(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    versions = []
    for text in "one", "two", "one":
        (tmp_path / "module.js").write_text(text)
        versions.append(static_files.version.__wrapped__())
    assert versions[0] == versions[2] != versions[1]
