import pytest

from rules.citations import read_citation


@pytest.mark.parametrize(
    ("typed", "citation"),
    [
        ("CR 100.2a", "CR 100.2a"),
        (" cr702.19B. ", "CR 702.19b"),
        ("704.5aa", "CR 704.5aa"),
        ("CR 601.2f–h", "CR 601.2f"),
        ("mtr 2.7", "MTR 2.7"),
        ("DM-509.2b", "DM 509.2b"),
    ],
)
def test_a_citation_is_read_as_people_type_it(typed, citation):
    assert str(read_citation(typed)) == citation


@pytest.mark.parametrize(
    "typed", ["", "CR", "XY 100", "1000", "100.2abc", "١٠٠", "ıpg 3.4", "4-of"]
)
def test_other_text_is_no_citation(typed):
    assert read_citation(typed) is None


@pytest.mark.parametrize(
    ("citation", "enclosing"),
    [
        ("CR 702.19b", ["CR 702.19", "CR 702", "CR 7"]),
        ("CR 702.1", ["CR 702", "CR 7"]),
        ("MTR 10.2", ["MTR 10"]),
        ("CR 7", []),
    ],
)
def test_enclosing_rules_come_nearest_first(citation, enclosing):
    assert list(map(str, read_citation(citation).enclosing())) == enclosing


@pytest.mark.parametrize("typed", ["MTR C", "mtr appendix c."])
def test_an_appendix_is_cited_by_its_letter(typed):
    citation = read_citation(typed)
    assert (str(citation), citation.enclosing()) == ("MTR C", [])
