import re
from datetime import date

import pytest

from rules.citations import Book
from rules.comprehensive.parsing import RulesError
from rules.glossary.loading import site_glossary
from rules.policy import pdf
from rules.policy.reading import read_document
from tests.rules.documents import IPG, JAR, MTR, REAL_PDFS, REAL_TEXTS, as_pdf, real_document
from tests.rules.test_cited_rules import FOLDERS, citations_in

# What the site means by each section that its code cites.
CITED_TITLES = {
    "MTR 1.12": "Rules Enforcement Levels",
    "MTR 2.7": "Deck Registration",
    "MTR 2.8": "Deck Checks",
    "MTR 3.3": "Authorized Cards",
    "MTR 3.16": "Sideboard",
    "MTR 6.1": "Deck Construction Restrictions",
    "MTR 6.2": "Card Legality",
    "MTR 6.3": "Standard Format",
    "MTR 6.4": "Modern Format",
    "MTR 6.5": "Vintage Format",
    "MTR 6.6": "Legacy Format",
    "MTR 6.7": "Pioneer Format",
    "MTR 7.2": "Card Use in Limited",
    "MTR 8.4": "Unified Deck Construction",
    "IPG 3.4": "Decklist Problem",
    "IPG 3.5": "Deck Problem",
    "IPG 3.8": "Marked Cards",
}


@pytest.mark.parametrize("encode", [as_pdf, str.encode], ids=["PDF", "extracted text"])
def test_sections_come_without_page_numbers_or_broken_lines(encode):
    document = read_document(encode(MTR))
    assert (document.book, document.effective) == (Book.TOURNAMENT, date(2026, 2, 27))
    assert [(each.number, each.title) for each in document.sections] == [
        ("0", "Introduction"),
        ("4", "Communication"),
        ("4.1", "Player Communication"),
        ("4.2", "Tournament Shortcuts"),
        ("B", "Time Limits"),
    ]
    assert document.section("4.1").text.endswith(
        "how the game stands. See section 4.2 for what may be skipped."
    )


def test_an_infractions_penalty_leaves_its_title():
    section = read_document(IPG.encode()).section("3.1")
    assert (section.title, section.subheadings) == ("Tardiness", ("Definition",))
    assert section.text.startswith("Penalty: Game Loss\nDefinition\n")


def test_the_headings_of_the_jar_are_numbered_in_order():
    sections = read_document(JAR.encode()).sections
    assert [each.number for each in sections] == ["0", "1", "1.1", "2", "3"]
    assert sections[2].title == "A player draws too many cards"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (as_pdf(MTR)[:400], "damaged, cut short or locked"),
        (as_pdf("A menu"), "not the English Magic Tournament Rules"),
        (MTR.partition("\f")[0].encode(), '"4.2 Tournament Shortcuts", which is missing'),
        (MTR.replace("Effective", "Since").encode(), "lacks its date"),
        (MTR.replace("February 27", "February 30").encode(), "does not give a date"),
        (MTR.replace(".....", "").replace("...", "").encode(), "no table of contents"),
        (JAR.partition("Serious")[0].encode(), "incomplete"),
        (MTR.encode() + b"word " * 200_001, "far longer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(RulesError, match=cause):
        read_document(data)


@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_PAGES", "more than 1 pages"), ("MAX_DRAWING_BYTES", "far more")]
)
def test_a_huge_pdf_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(pdf, limit, 1)
    with pytest.raises(RulesError, match=cause):
        read_document(as_pdf(MTR))


@pytest.mark.parametrize(
    ("name", "count"), [*zip((*REAL_PDFS, *REAL_TEXTS), (104, 35, 10, 104, 35), strict=True)]
)
def test_wizards_documents_are_read_whole(name, count):
    sections = real_document(name).sections
    assert len(sections) == count
    lines = [line for each in sections if not each.is_appendix for line in each.text.splitlines()]
    assert [line for line in lines if re.fullmatch("[0-9]+", line) or line[0].islower()] == []


def test_every_cited_section_exists_under_the_title_that_is_meant():
    documents = {document.book: document for document in map(real_document, REAL_TEXTS)}
    cited = {citation for _, citation in citations_in(*FOLDERS)}
    cited |= {citation for entry in site_glossary().entries for citation in entry.citations}
    found = {str(c): documents[c.book].section(c.number) for c in cited if c.book in documents}
    assert [name for name, section in found.items() if section is None] == []
    assert [name for name, title in CITED_TITLES.items() if title not in found[name].title] == []
