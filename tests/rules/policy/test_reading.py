import re
from datetime import date

import pytest

from rules.citations import Book
from rules.comprehensive.parsing import RulesError
from rules.policy import pdf
from rules.policy.reading import read_document
from rules.reference.content import site_glossary
from rules.search.asks import rule_asks
from tests.rules.documents import IPG, JAR, MTR, REAL_PDFS, REAL_TEXTS, as_pdf, real_document
from tests.rules.test_cited_rules import FOLDERS, citations_in

# What the site means by each section that its code cites.
CITED_TITLES = {
    "IPG 1": "General Philosophy",
    "IPG 1.1": "Definition of Penalties",
    "IPG 1.2": "Applying Penalties",
    "IPG 1.3": "Randomizing a Library",
    "IPG 1.4": "Backing Up",
    "IPG 2": "Game Play Errors",
    "IPG 2.1": "Missed Trigger",
    "IPG 2.2": "Looking at Extra Cards",
    "IPG 2.3": "Hidden Card Error",
    "IPG 2.4": "Mulligan Procedure Error",
    "IPG 2.5": "Game Rule Violation",
    "IPG 2.6": "Failure to Maintain Game State",
    "IPG 3": "Tournament Errors",
    "IPG 3.1": "Tardiness",
    "IPG 3.2": "Outside Assistance",
    "IPG 3.3": "Slow Play",
    "IPG 3.4": "Decklist Problem",
    "IPG 3.5": "Deck Problem",
    "IPG 3.6": "Limited Procedure Violation",
    "IPG 3.7": "Communication Policy Violation",
    "IPG 3.8": "Marked Cards",
    "IPG 3.9": "Insufficient Shuffling",
    "IPG 4.1": "Minor",
    "IPG 4.2": "Major",
    "IPG 4.3": "Improperly Determining a Winner",
    "IPG 4.4": "Bribery and Wagering",
    "IPG 4.5": "Aggressive Behavior",
    "IPG 4.6": "Theft of Tournament Material",
    "IPG 4.7": "Stalling",
    "IPG 4.8": "Cheating",
    "MTR 1.1": "Tournament Types",
    "MTR 1.4": "Participation Eligibility",
    "MTR 1.5": "Registration",
    "MTR 1.7": "Head Judge",
    "MTR 1.8": "Floor Judges",
    "MTR 1.10": "Players",
    "MTR 1.11": "Spectators",
    "MTR 1.12": "Rules Enforcement Levels",
    "MTR 2": "Tournament Mechanics",
    "MTR 2.1": "Match Structure",
    "MTR 2.2": "Play/Draw Rule",
    "MTR 2.3": "Pregame Procedures",
    "MTR 2.4": "End-of-Match Procedure",
    "MTR 2.5": "Conceding or Intentionally Drawing Games or Matches",
    "MTR 2.6": "Time Extensions",
    "MTR 2.7": "Deck Registration",
    "MTR 2.8": "Deck Checks",
    "MTR 2.9": "Appeals to the Head Judge",
    "MTR 2.10": "Dropping from a Tournament",
    "MTR 2.11": "Taking Notes",
    "MTR 2.12": "Electronic Devices",
    "MTR 2.13": "Video Coverage",
    "MTR 3.1": "Tiebreakers",
    "MTR 3.3": "Authorized Cards",
    "MTR 3.4": "Proxy Cards",
    "MTR 3.5": "Substitute Cards",
    "MTR 3.6": "Card Identification and Interpretation",
    "MTR 3.7": "New Releases",
    "MTR 3.8": "Game Markers",
    "MTR 3.9": "Die Rolling",
    "MTR 3.10": "Card Shuffling",
    "MTR 3.11": "Sleeves",
    "MTR 3.12": "Marked Cards",
    "MTR 3.13": "Hidden Information",
    "MTR 3.14": "Tapped/Flipped Cards",
    "MTR 3.15": "Graveyard Order",
    "MTR 3.16": "Sideboard",
    "MTR 4.1": "Player Communication",
    "MTR 4.2": "Tournament Shortcuts",
    "MTR 4.3": "Out-of-Order Sequencing",
    "MTR 4.4": "Loops",
    "MTR 4.5": "Triggered Abilities",
    "MTR 4.6": "Team/Two-Headed Giant Communication",
    "MTR 4.7": "Game Layout",
    "MTR 4.8": "Reversing Decisions",
    "MTR 4.9": "Day/Night",
    "MTR 5.1": "Cheating",
    "MTR 5.2": "Bribery",
    "MTR 5.3": "Wagering",
    "MTR 5.5": "Slow Play",
    "MTR 5.6": "Outside Assistance",
    "MTR 6.1": "Deck Construction Restrictions",
    "MTR 6.2": "Card Legality",
    "MTR 6.3": "Standard Format",
    "MTR 6.4": "Modern Format",
    "MTR 6.5": "Vintage Format",
    "MTR 6.6": "Legacy Format",
    "MTR 6.7": "Pioneer Format",
    "MTR 7.2": "Card Use in Limited Tournaments",
    "MTR 7.3": "Continuous Construction",
    "MTR 7.4": "Abnormal Product",
    "MTR 7.5": "Sealed Deck Pool Registration",
    "MTR 7.6": "Draft Pod Assembly",
    "MTR 7.7": "Booster Draft Procedures",
    "MTR 8.2": "Team Composition and Identification",
    "MTR 8.4": "Unified Deck Construction Rules",
    "MTR 9.1": "Match Structure",
    "MTR 10.1": "Participation Minimums",
    "MTR 10.2": "Number of Rounds",
    "MTR 10.4": "Pairing Algorithm",
    "MTR C": "Tiebreaker Explanation",
    "MTR E": "Recommended Number of Rounds",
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
    cited |= {row.citation for row in rule_asks()}
    found = {str(c): documents[c.book].section(c.number) for c in cited if c.book in documents}
    assert [name for name, section in found.items() if section is None] == []
    assert [name for name, each in found.items() if CITED_TITLES[name] not in each.title] == []
