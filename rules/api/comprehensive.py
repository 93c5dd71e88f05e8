"""`rules/NUMBER/`: one rule of the imported Comprehensive Rules."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import ordinary
from rules.books.editions import current_rules
from rules.citations import Book, read_citation


class RuleSerializer(serializers.Serializer[Any]):
    number = serializers.CharField()
    text = serializers.CharField(help_text="In English. For a heading, its title.")
    examples = serializers.ListField(child=serializers.CharField())
    subrules = serializers.ListField(child=serializers.CharField(), help_text="Their numbers.")
    edition = serializers.DateField(help_text="The day on which the edition took effect.")


class RuleNotFoundSerializer(serializers.Serializer[Any]):
    detail = serializers.CharField()


@ordinary
class RuleView(APIView):
    @extend_schema(
        operation_id="rules_retrieve",
        parameters=[
            OpenApiParameter(
                "number", str, "path", examples=[OpenApiExample("A subrule", "702.19b")]
            )
        ],
        responses={200: RuleSerializer, 404: RuleNotFoundSerializer},
    )
    def get(self, request: Request, number: str) -> Response:
        """Gives a chapter, section, rule or subrule by its number in the imported edition."""
        imported = current_rules()
        if imported is None:
            raise NotFound(_("The Comprehensive Rules have not been imported on this site."))
        rulebook = imported.rulebook
        citation = read_citation(number)
        rule = citation and rulebook.rules.get(citation.number)
        if not (citation and rule and citation.book is Book.COMPREHENSIVE):
            raise NotFound(_("The imported Comprehensive Rules have no rule with this number."))
        return Response(
            {
                "number": rule.number,
                "text": rule.text,
                "examples": rule.examples,
                "subrules": [child.number for child in rulebook.children(rule)],
                "edition": rulebook.effective.isoformat(),
            }
        )
