import re

import pytest

from rules.citations import read_citation
from rules.glossary.loading import load_glossary
from rules.languages.files import ContentError

TEXT = 'definition = "D"\nexample = "E"\n'


def entry(slug, rule="CR 702.19", related=(), top=""):
    heading = 'heading = "Title"' if rule.startswith("CR") else ""
    return f'[{slug}]\nrule = "{rule}"\n{heading}\nrelated = {list(related)}\n{top}\n'


@pytest.fixture
def load(content):
    """Every entry gets an English and a Portuguese text, and none in German."""

    def run(text, wording=TEXT, **other_files):
        files = {"glossary/magic/basics": text, **other_files}
        structure = "".join(own for name, own in files.items() if name.startswith("glossary"))
        slugs = dict.fromkeys(re.findall(r"^\[(\w+)]", structure, re.M))
        for code in ("en", "pt"):
            terms = "".join(f'[magic.{slug}]\nterm = "{slug} {code}"\n' for slug in slugs)
            texts = "".join(f"[{slug}]\n{wording}\n" for slug in slugs)
            files.setdefault(f"languages/{code}/terms", terms)
            files.setdefault(f"languages/{code}/glossary/magic/basics", texts)
        content(files)
        return load_glossary(["en", "pt", "de"])

    return run


def test_an_entry_takes_its_game_and_topic_from_its_file(load):
    glossary = load(entry("a", related=["b"]), **{"glossary/magic/combat": entry("b")})
    [other] = glossary.related(glossary.get("magic", "a"))
    assert (other.game, other.topic, other.wordings["pt"].term) == ("magic", "combat", "b pt")


def test_english_stands_in_for_a_language_that_is_not_written(load):
    [partial] = load(entry("a")).entries
    assert (partial.wordings["de"].language, partial.wordings["de"].term) == ("en", "a en")
    assert partial.terms == {"en": "a en", "pt": "a pt"}


def test_the_page_and_the_api_say_when_an_entry_falls_back_to_english(load, client, monkeypatch):
    glossary = load(entry("a"))
    for module in ("views", "api"):
        monkeypatch.setattr(f"rules.{module}.glossary.site_glossary", lambda: glossary)
    german = client.get("/glossary/magic/a/?lang=de").text
    assert '<h1 lang="en">a en' in german
    assert "noch nicht übersetzt" in german
    assert 'class="notice"' not in client.get("/glossary/magic/a/?lang=pt").text
    [listed] = client.get("/api/v1/glossary/?lang=de").json()["results"]
    assert (listed["language"], listed["term"]) == ("en", "a en")


def test_a_foreign_term_is_verified_unless_it_is_marked(load):
    files = {
        "languages/ja/terms": 'magic.a = { term = "J", unverified = true }',
        "languages/es/terms": 'magic.a = { term = "S" }',
    }
    [found] = load(entry("a"), **files).entries
    assert list(found.terms.items())[2:] == [("es", "S"), ("ja", "J")]
    assert found.unverified_terms == ["ja"]


def test_a_definition_opens_with_its_summary_and_an_example_loses_its_marks(load):
    [found] = load(entry("a"), 'summary = "S."\n' + TEXT.replace("E", "[[Opt]]!")).entries
    english = found.wordings["en"]
    assert (english.definition, english.details, english.example) == ("S. D", "D", "Opt!")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a", "magic/basics.toml: Expected"),
        (entry("a", top="colour = 1"), "unknown field `colour`"),
        (entry("A_b"), "a slug is lower-case"),
        (entry("a", rule="702.19"), '"702.19" is not a citation'),
        (entry("a", rule="DM 100.2"), "a rule of the other game"),
        (entry("a").replace('heading = "Title"', ""), "`heading` goes with a CR rule"),
        (entry("a", related=["ghost"]), 'related "ghost" is not another entry'),
        (entry("a", related=["a"]), 'related "a" is not another entry'),
        (entry("a", top='counterpart = "b"'), "does not link back"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_faulty_entry_is_refused_with_its_file_and_cause(load, text, fault):
    with pytest.raises(ContentError, match=r"^glossary/magic/basics\.toml") as raised:
        load(text)
    assert fault in str(raised.value)


def test_every_fault_is_reported_at_once(load):
    with pytest.raises(ContentError) as raised:
        load(entry("A") + entry("B"), **{"glossary/magic/gossip": ""})
    assert [line.partition(":")[0] for line in str(raised.value).splitlines()] == [
        "glossary/magic/gossip.toml",
        "glossary/magic/basics.toml [A]",
        "glossary/magic/basics.toml [B]",
    ]


def test_a_slug_stands_once_in_a_game(load):
    with pytest.raises(ContentError, match="another entry has this slug"):
        load(entry("a"), **{"glossary/magic/combat": entry("a")})


@pytest.mark.parametrize(
    ("citation", "slug"),
    [
        ("CR 702.19", "own"),
        ("CR 702.19b", "also"),
        ("CR 702.19c", "own"),
        ("CR 702.190", "section"),
        ("CR 703.1", None),
        ("MTR 702.19", None),
    ],
)
def test_a_rule_is_explained_by_its_own_entry_or_the_nearest_enclosing_one(load, citation, slug):
    glossary = load(
        entry("also", rule="CR 100.1", top='also_rules = ["CR 702.19", "CR 702.19b"]')
        + entry("section", rule="CR 702")
        + entry("own")
    )
    found = glossary.explaining(read_citation(citation))
    assert (found and found.slug) == slug


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("terms", 'magic.nothing = { term = "Nada" }', "no such entry"),
        ("terms", "magic = 3", "Expected `object`"),
        ("terms", "", "its term is missing from terms.toml"),
        ("glossary/magic/basics", f"[b]\n{TEXT}", "no such entry"),
        ("glossary/magic/zones", f"[a]\n{TEXT}", "another file has this entry too"),
        ("glossary/magic/basics", f"[a]\n{TEXT.replace('E', ' ')}", "at `$.example`"),
        ("glossary/magic/basics", f'[a]\n{TEXT}difference = "X"', "and a `difference`"),
        (
            "glossary/magic/basics",
            f'[a]\n{TEXT}misconceptions = [{{ belief = "B", truth = "T" }}]',
            "one misconception for each",
        ),
    ],
)
def test_a_faulty_translation_is_refused_with_its_file_and_cause(load, name, text, fault):
    with pytest.raises(ContentError, match=f"^languages/pt/.*{re.escape(fault)}"):
        load(entry("a"), **{f"languages/pt/{name}": text}).entries[0].wordings["pt"]


def test_an_entry_needs_its_english_text(load):
    with pytest.raises(ContentError, match=r"\[a\]: the English text is missing"):
        load(entry("a"), **{"languages/en/glossary/magic/basics": ""})


def test_a_language_is_read_only_when_it_is_used(load):
    [found] = load(entry("a"), **{"languages/pt/glossary/magic/basics": "["}).entries
    assert (found.wordings["en"].definition, found.terms["pt"]) == ("D", "a pt")
    with pytest.raises(ContentError):
        found.wordings["pt"]
