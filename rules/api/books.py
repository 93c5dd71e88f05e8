"""`books/BOOK/NUMBER/`: one rule or section of any imported book."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import ordinary
from rules.api.comprehensive import RuleNotFoundSerializer
from rules.books.documents import current_documents
from rules.books.editions import current_rules
from rules.citations import Book
from rules.policy.document import TITLES

BOOKS = [book.value for book in (Book.COMPREHENSIVE, *TITLES)]


class BookSectionSerializer(serializers.Serializer[Any]):
    book = serializers.CharField(help_text="CR, MTR, IPG or JAR.")
    number = serializers.CharField(
        help_text="An appendix has a letter, and an introduction 0. The JAR's numbers are ours."
    )
    title = serializers.CharField(help_text="For a rule, the nearest title above it.")
    text = serializers.CharField(allow_blank=True, help_text="In English, a paragraph a line.")
    parts = serializers.ListField(
        child=serializers.CharField(), help_text="The numbers directly under this one."
    )
    edition = serializers.DateField(help_text="The day on which the edition took effect.")


@ordinary
class BookView(APIView):
    @extend_schema(
        operation_id="books_retrieve",
        parameters=[
            OpenApiParameter("book", str, "path", enum=BOOKS),
            OpenApiParameter("number", str, "path", examples=[OpenApiExample("A section", "4.2")]),
        ],
        responses={200: BookSectionSerializer, 404: RuleNotFoundSerializer},
    )
    def get(self, request: Request, book: str, number: str) -> Response:
        """Gives a rule or a section by its number in the imported edition."""
        if book.upper() not in BOOKS:
            raise NotFound(_("The books are CR, MTR, IPG and JAR."))
        asked, number = Book(book.upper()), number.removesuffix(".")
        found = _rule(number) if asked is Book.COMPREHENSIVE else _section(asked, number)
        if found is None:
            raise NotFound(_("The imported edition has nothing under this number."))
        return Response(BookSectionSerializer({"book": asked, **found}).data)


def _rule(number: str) -> dict[str, Any] | None:
    imported = current_rules()
    if imported is None:
        raise NotFound(_("This book has not been imported on this site."))
    rulebook = imported.rulebook
    rule = rulebook.rules.get(number.lower())
    if rule is None:
        return None
    return {
        "number": rule.number,
        "title": rulebook.heading(rule).text,
        "text": rule.text,
        "parts": [child.number for child in rulebook.children(rule)],
        "edition": rulebook.effective,
    }


def _section(book: Book, number: str) -> dict[str, Any] | None:
    document = current_documents().get(book)
    if document is None:
        raise NotFound(_("This book has not been imported on this site."))
    section = document.section(number)
    if section is None:
        return None
    return {
        "number": section.number,
        "title": section.title,
        "text": section.text,
        "parts": [child.number for child in document.children(section)],
        "edition": document.effective,
    }
