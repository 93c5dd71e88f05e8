import pytest

from tests.rules.documents import MTR
from tests.rules.editions import CITED


@pytest.fixture(autouse=True)
def books(import_rules, import_documents):
    import_rules(CITED)
    import_documents(MTR)


def test_a_section_comes_with_its_title_and_edition(client):
    assert client.get("/api/v1/books/MTR/4.2/").json() == {
        "book": "MTR",
        "number": "4.2",
        "title": "Tournament Shortcuts",
        "text": 'Saying "go" offers to end the turn.',
        "parts": [],
        "edition": "2026-02-27",
    }


@pytest.mark.parametrize(
    ("path", "title", "parts"),
    [
        ("CR/702.19b", "Trample", []),
        ("cr/702.9", "Flying", ["702.9a"]),
        ("mtr/4", "Communication", ["4.1", "4.2"]),
        ("MTR/b", "Time Limits", []),
    ],
)
def test_any_part_of_any_book_is_found(client, path, title, parts):
    found = client.get(f"/api/v1/books/{path}/").json()
    assert (found["title"], found["parts"]) == (title, parts)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("DM/1", "The books are"),
        ("IPG/2.5", "not been imported"),
        ("MTR/9.9", "nothing under this number"),
        ("CR/4.2", "nothing under this number"),
    ],
)
def test_a_miss_names_its_cause(client, path, cause):
    answer = client.get(f"/api/v1/books/{path}/")
    assert answer.status_code == 404
    assert cause in answer.json()["detail"]
