"""`glossary/`: every entry, or the best for a query."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from foundation.requests.policy import ordinary
from rules.glossary.entry import GAMES, Entry
from rules.glossary.ordering import alphabetical
from rules.glossary.texts import TERMS_FILE
from rules.languages.files import ENGLISH, languages_with
from rules.reference.content import reading_language, site_glossary
from rules.reference.links import entry_url
from rules.reference.lookup import find_entries, site_query
from rules.search.query import MAX_LENGTH


class WholeGlossary(PageNumberPagination):
    """One page holds every entry, unless the client asks for smaller pages."""

    page_size = max_page_size = 1000
    page_size_query_param = "page_size"


class GlossaryFilterSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(GAMES, required=False, allow_blank=True)


class GlossaryParametersSerializer(GlossaryFilterSerializer):
    q = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="A term, question or rule number in any of the site's languages. "
        f"Only the first {MAX_LENGTH} characters count.",
    )


class TermsSerializer(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        codes = languages_with(TERMS_FILE)
        return {code: serializers.CharField(required=code == ENGLISH) for code in codes}


class MisconceptionSerializer(serializers.Serializer[Any]):
    belief = serializers.CharField()
    truth = serializers.CharField()
    rule = serializers.CharField(allow_null=True)


class GlossaryEntrySerializer(serializers.Serializer[Any]):
    """Describes `entry_json`, which is several times faster than serializing with this."""

    slug = serializers.CharField(help_text="Unique within its game.")
    game = serializers.ChoiceField(GAMES)
    topic = serializers.CharField()
    language = serializers.CharField(
        help_text="The language of the texts: English where the one asked for is not written."
    )
    term = serializers.CharField()
    unofficial = serializers.BooleanField(
        help_text="The term is unofficial, or could not be checked against printed text."
    )
    aliases = serializers.ListField(child=serializers.CharField())
    summary = serializers.CharField(help_text="The plain sentence with which `definition` opens.")
    definition = serializers.CharField()
    example = serializers.CharField()
    misconceptions = MisconceptionSerializer(many=True)
    rule = serializers.CharField(help_text='A citation such as "CR 702.19" or "MTR 2.7".')
    terms = TermsSerializer()
    unverified_terms = serializers.ListField(
        child=serializers.CharField(),
        help_text="The languages of `terms` whose term is unofficial, or could not be checked.",
    )
    related = serializers.ListField(child=serializers.CharField(), help_text="Slugs, same game.")
    counterpart = serializers.CharField(allow_null=True, help_text="A slug of the other game.")
    url = serializers.CharField(help_text="The path of the entry's page.")


def entry_json(entry: Entry, language: str) -> dict[str, Any]:
    wording = entry.wordings[language]
    return {
        "slug": entry.slug,
        "game": entry.game,
        "topic": entry.topic,
        "language": wording.language,
        "term": wording.term,
        "unofficial": wording.unofficial,
        "aliases": wording.aliases,
        "summary": wording.summary,
        "definition": wording.definition,
        "example": wording.example,
        "misconceptions": [
            {"belief": item.belief, "truth": item.truth, "rule": item.rule and str(item.rule)}
            for item in wording.misconceptions
        ],
        "rule": str(entry.rule),
        "terms": entry.terms,
        "unverified_terms": entry.unverified_terms,
        "related": entry.related,
        "counterpart": entry.counterpart,
        "url": entry_url(entry),
    }


@ordinary
class GlossaryView(GenericAPIView[Any]):
    pagination_class = WholeGlossary

    @extend_schema(
        operation_id="glossary_list",
        parameters=[GlossaryParametersSerializer],
        responses=GlossaryEntrySerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """Searches the glossary, best entry first. Without `q`, lists every entry from A to Z."""
        game = request.query_params.get("game") or None
        if game not in (None, *GAMES):
            GlossaryFilterSerializer(data=request.query_params).is_valid(raise_exception=True)
        language = reading_language()
        query = site_query(request.query_params.get("q", ""), language)
        if query.text:
            entries = find_entries(query, game)
        else:
            entries = alphabetical(site_glossary().of_game(game), language)
        page = self.paginate_queryset(entries) or []
        return self.get_paginated_response([entry_json(entry, language) for entry in page])
