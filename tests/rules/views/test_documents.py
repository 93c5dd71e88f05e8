import pytest
from pytest_django.asserts import assertContains, assertNotContains

from rules.reference.content import site_glossary
from rules.reference.offline import lookup_table, reference_addresses
from tests.rules.documents import IPG, JAR, MTR
from tests.rules.editions import CITED

pytestmark = pytest.mark.django_db


def test_a_section_is_escaped_and_links_those_it_refers_to(client, import_documents):
    import_documents(MTR)
    page = client.get("/books/MTR/4.1/")
    assertContains(page, "&lt;everyone&gt;")
    assertContains(page, 'See section <a href="/books/MTR/4.2/">4.2</a>')


def test_a_reference_to_another_book_is_not_linked_within_this_one(client, import_documents):
    import_documents(MTR.replace("for what may", "of the Infraction Procedure Guide for what may"))
    assertContains(client.get("/books/MTR/4.1/"), "See section 4.2 of")


def test_a_citation_opens_its_section_once_the_book_is_imported(client, import_documents):
    assert client.get("/cite/IPG 3.1/").url.startswith("/glossary/")
    import_documents(IPG)
    assert client.get("/cite/IPG 3.1/").url == "/books/IPG/3.1/"
    assertNotContains(client.get("/glossary/?q=late&cited=IPG+3.1"), "does not hold")
    assertContains(client.get("/glossary/?q=late&cited=IPG+3.9"), "does not hold")


def test_a_missing_book_or_section_says_so(client, import_documents):
    import_documents(MTR)
    assertContains(client.get("/books/JAR/"), "has not been imported")
    assertContains(client.get("/books/MTR/9.9/"), "There is no rule 9.9", status_code=404)
    assert client.get("/books/XYZ/").status_code == 404


def test_the_offline_pages_hold_all_that_the_table_points_to(
    client, import_rules, import_documents
):
    assert reference_addresses() == []
    import_rules(CITED)
    import_documents(MTR, IPG, JAR)
    pages = {address: client.get(address).text for address in reference_addresses()}
    assert len(pages) == 2 + 3
    rows = lookup_table("de")[len(site_glossary().entries) :]
    assert ("CR 702.19b", "CR 702.19b Trample", "/rules/7/text/#r702.19b") in rows
    for _, _, address in rows:
        page, _, anchor = address.partition("#")
        assert f'id="{anchor}"' in pages[page]
