import pytest

from rules.api.glossary import GlossaryEntrySerializer
from rules.reference.content import site_glossary


def search(client, **parameters):
    return client.get("/api/v1/glossary/", parameters).json()


def test_the_best_entry_comes_first_in_the_language_asked_for(client):
    best = search(client, q="atropelar", lang="de")["results"][0]
    german = site_glossary().get("magic", "trample").wordings["de"]
    assert {key: best[key] for key in ("slug", "game", "term", "definition", "rule", "terms")} == {
        "slug": "trample",
        "game": "magic",
        "term": german.term,
        "definition": german.definition,
        "rule": "CR 702.19",
        "terms": best["terms"] | {"en": "Trample", "pt": "Atropelar", "de": german.term},
    }


def test_without_a_query_one_page_lists_every_entry_as_the_schema_describes_it(client):
    page = search(client)
    assert (page["count"], page["next"]) == (len(site_glossary().entries), None)
    assert GlossaryEntrySerializer(page["results"], many=True).data == page["results"]
    assert len(page["results"]) == page["count"]


def test_magic_comes_first_unless_a_game_is_given(client):
    assert [e["game"] for e in search(client, q="summoning sickness")["results"][:2]] == [
        "magic",
        "duel-masters",
    ]
    for query in ("summoning sickness", ""):
        results = search(client, q=query, game="duel-masters")["results"]
        assert {entry["game"] for entry in results} == {"duel-masters"}


def test_an_unknown_game_is_refused_by_name(client):
    response = client.get("/api/v1/glossary/?game=chess")
    assert (response.status_code, list(response.json())) == (400, ["game"])


@pytest.mark.parametrize("query", ["qqqqzzzz", "*", "q\0z" * 5000], ids=lambda query: query[:1])
def test_a_miss_is_an_empty_list(db, client, query):
    assert search(client, q=query) == {"count": 0, "next": None, "previous": None, "results": []}
