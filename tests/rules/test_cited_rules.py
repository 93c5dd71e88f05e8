"""Every rule that the project cites, in code, data, pages or docs, is in the cited edition."""

from pathlib import Path

from rules.citations import CITATION, Book, Citation
from rules.comprehensive.tracing import cited_fingerprints
from rules.reference.content import site_glossary

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("tcgsite", "cards", "tournaments", "rules", "templates", "docs")
SUFFIXES = {".py", ".toml", ".json", ".tsv", ".html", ".txt", ".js", ".po", ".md"}


def citations_in(*folders):
    return {
        (path.relative_to(ROOT).as_posix(), Citation(Book(book), number))
        for folder in folders
        for path in (ROOT / folder, *(ROOT / folder).rglob("*"))
        if path.suffix in SUFFIXES
        for book, number in CITATION.findall(path.read_text("utf-8"))
    }


def test_every_cited_comprehensive_rule_exists():
    # `test_tracing` holds these numbers to those of the real file.
    numbers = cited_fingerprints().keys()
    cited = {
        (place, citation.number)
        for place, citation in citations_in("README.md", *FOLDERS)
        if citation.book is Book.COMPREHENSIVE
    }
    assert ("cards/legality/data/formats.toml", "100.2a") in cited
    assert sorted(place for place in cited if place[1] not in numbers) == []


def test_every_rule_that_the_validator_the_desk_or_a_lesson_cites_has_an_entry():
    cited = citations_in("cards", "tournaments", "rules/play", "rules/content/lessons")
    assert {citation.book for _, citation in cited} >= set(Book) - {Book.REGULAR}
    assert [(place, str(c)) for place, c in cited if not site_glossary().explaining(c)] == []
