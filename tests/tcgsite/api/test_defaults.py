import json
from urllib.parse import urlencode

import pytest

pytestmark = [pytest.mark.urls("tests.tcgsite.probes"), pytest.mark.django_db]
JSON, FORM = "application/json", "application/x-www-form-urlencoded"


def send(client, kind, fields):
    if kind == "multipart":
        return client.post("/api/echo/", fields)
    return client.post("/api/echo/", (json.dumps if kind == JSON else urlencode)(fields), kind)


@pytest.mark.parametrize("kind", [JSON, FORM, "multipart"])
def test_lang_in_the_body_picks_the_language(client, kind):
    response = send(client, kind, {"lang": "pt-BR"})
    assert (response.json()["word"], response["Content-Language"]) == ("Glossário", "pt")


@pytest.mark.parametrize("lang", ["ko", 7, ["de"], None])
def test_a_language_we_lack_falls_back(client, lang):
    assert send(client, JSON, {"lang": lang}).json()["word"] == "Glossary"


@pytest.mark.parametrize(
    ("kind", "text"),
    [(JSON, "\x01" * 2**20), (FORM, "é" * 2**19), ("multipart", "x" * 2**20)],
    ids=["json", "form", "multipart"],
)
def test_a_list_of_one_megabyte_gets_through_in_any_encoding(client, kind, text):
    assert send(client, kind, {"text": text}).json()["text"] == text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"text": ', "not valid JSON"),
        (b'{"text": NaN}', "not valid JSON"),
        (b'{"text": "\xff"}', "not valid JSON"),
        (b'{"text": ' + b"9" * 5000 + b"}", "not valid JSON"),
        (b'"' + b'\\"' * 200_000, "not valid JSON"),
        (b"[]", "must be an object"),
        (b"null", "must be an object"),
        (b'{"text": ' + b"[" * 20 + b"]" * 20 + b"}", "nested too deeply"),
        (b"[" * 50_000, "nested too deeply"),
        (b'{"text": [' + b'"",' * 200_000 + b"0]}", "too many values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_json_is_a_400_that_names_the_cause(client, body, cause):
    response = client.post("/api/echo/", body, JSON)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_a_lone_surrogate_can_be_quoted_back(client):
    assert send(client, JSON, {"text": "\ud800"}).json()["text"] == "\ud800"


def test_djangos_validation_error_is_a_400(client):
    response = client.get("/api/fail/invalid/")
    assert (response.status_code, response.json()) == (400, {"name": ["Too plain."]})


@pytest.mark.parametrize(
    ("query", "size"),
    [("", 100), ("page_size=7", 7), ("page_size=9999", 1000), ("page_size=x", 100)],
)
def test_page_size_is_the_callers_choice_up_to_a_limit(client, query, size):
    page = client.get(f"/api/numbers/?{query}").json()
    assert (page["count"], page["results"]) == (1500, list(range(size)))


def test_a_form_is_read_in_the_character_set_that_it_names(client):
    response = client.post("/api/echo/", b"text=Lim-D%FBl", f"{FORM}; charset=ISO-8859-1")
    assert response.json()["text"] == "Lim-Dûl"
