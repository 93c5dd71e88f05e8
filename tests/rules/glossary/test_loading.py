import pytest

from rules.citations import read_citation
from rules.glossary.loading import GlossaryError, load_glossary


def entry(slug, rule="CR 702.19", related=(), top="", wording=""):
    heading = 'heading = "Title"' if rule.startswith("CR") else ""
    return f'[{slug}]\nrule = "{rule}"\n{heading}\nrelated = {list(related)}\n{top}\n' + "".join(
        f'[{slug}.{code}]\nterm = "{slug} {code}"\ndefinition = "D"\nexample = "E"\n{wording}\n'
        for code in ("en", "pt", "de")
    )


@pytest.fixture
def load(tmp_path):
    def run(text, **other_files):
        for name, content in {"magic/basics": text, **other_files}.items():
            path = tmp_path / f"{name}.toml"
            path.parent.mkdir(exist_ok=True)
            path.write_text(content, "utf-8")
        return load_glossary(tmp_path)

    return run


def test_an_entry_takes_its_game_and_topic_from_its_file(load):
    glossary = load(entry("a", related=["b"]), **{"magic/combat": entry("b")})
    [other] = glossary.related(glossary.get("magic", "a"))
    assert (other.game, other.topic, other.wordings["pt"].term) == ("magic", "combat", "b pt")


def test_english_stands_in_for_a_language_that_is_not_written(load):
    [partial] = load(entry("a").partition("[a.de]")[0]).entries
    assert (partial.wordings["de"].language, partial.wordings["de"].term) == ("en", "a en")
    assert partial.terms == {"en": "a en", "pt": "a pt"}


def test_the_page_and_the_api_say_when_an_entry_falls_back_to_english(load, client, monkeypatch):
    glossary = load(entry("a").partition("[a.de]")[0])
    for module in ("views", "api"):
        monkeypatch.setattr(f"rules.{module}.glossary.site_glossary", lambda: glossary)
    german = client.get("/glossary/magic/a/?lang=de").text
    assert '<h1 lang="en">a en' in german
    assert "noch nicht übersetzt" in german
    assert 'class="notice"' not in client.get("/glossary/magic/a/?lang=pt").text
    [listed] = client.get("/api/v1/glossary/?lang=de").json()["results"]
    assert (listed["language"], listed["term"]) == ("en", "a en")


def test_a_foreign_term_is_verified_unless_it_is_listed(load):
    [found] = load(entry("a", top='terms = {ja = "J", es = "S"}\nunverified = ["ja"]')).entries
    assert list(found.terms.items())[3:] == [("es", "S"), ("ja", "J")]
    assert found.unverified_terms == ["ja"]


def test_a_definition_opens_with_its_summary_and_an_example_loses_its_marks(load):
    [found] = load(entry("a", wording='summary = "S."').replace('"E"', '"[[Opt]]!"')).entries
    english = found.wordings["en"]
    assert (english.definition, english.details, english.example) == ("S. D", "D", "Opt!")


MYTH = 'misconceptions = [{belief = "B", truth = "T"}]'


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a", "magic/basics.toml: Expected"),
        (entry("a", top="colour = 1"), "unknown field `colour`"),
        (entry("a").partition("[a.en]")[0], "missing required field `en`"),
        (entry("a", top='terms = {xx = "X"}'), "the languages of `terms` are es, fr"),
        (entry("a", top='unverified = ["ja"]'), "a language that `terms` lacks"),
        (entry("a").replace('"E"', '" "'), "at `$.en.example`"),
        (entry("A_b"), "a slug is lower-case"),
        (entry("a", rule="702.19"), '"702.19" is not a citation'),
        (entry("a", rule="DM 100.2"), "a rule of the other game"),
        (entry("a").replace('heading = "Title"', ""), "`heading` goes with a CR rule"),
        (entry("a", top='counterpart = "b"'), "`counterpart` and a `difference`"),
        (entry("a") + MYTH, "different misconceptions"),
        (entry("a", related=["ghost"]), 'related "ghost" is not another entry'),
        (entry("a", related=["a"]), 'related "a" is not another entry'),
        (entry("a", top='counterpart = "b"', wording='difference = "X"'), "does not link back"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_faulty_entry_is_refused_with_its_file_and_cause(load, text, fault):
    with pytest.raises(GlossaryError, match=r"^magic/basics\.toml") as raised:
        load(text)
    assert fault in str(raised.value)


def test_every_fault_is_reported_at_once(load):
    with pytest.raises(GlossaryError) as raised:
        load(entry("A") + entry("B"), **{"magic/gossip": ""})
    assert [line.partition(":")[0] for line in str(raised.value).splitlines()] == [
        "magic/gossip.toml",
        "magic/basics.toml [A]",
        "magic/basics.toml [B]",
    ]


def test_a_slug_stands_once_in_a_game(load):
    with pytest.raises(GlossaryError, match="another entry has this slug"):
        load(entry("a"), **{"magic/combat": entry("a")})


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
    ("text", "fault"),
    [('[magic.nothing]\nterms = { es = "Nada" }', "no such entry"), ("magic = 3", "terms.toml")],
)
def test_a_faulty_file_of_terms_is_refused(tmp_path, text, fault):
    (tmp_path / "terms.toml").write_text(text)
    with pytest.raises(GlossaryError, match=fault):
        load_glossary(tmp_path)
