"""`search/`: the cards, entries and passages for a question."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import ordinary
from rules.api.glossary import GlossaryEntrySerializer, GlossaryFilterSerializer, entry_json
from rules.glossary.entry import GAMES, Entry
from rules.reference.content import reading_language
from rules.reference.leading import Lead
from rules.reference.links import passage_url
from rules.reference.lookup import look_up, site_query
from rules.reference.named_cards import CardFinding
from rules.search.passages import Passage
from rules.search.query import MAX_LENGTH


class SearchParametersSerializer(GlossaryFilterSerializer):
    q = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="A question, a term, cards' names or a citation. "
        f"Only the first {MAX_LENGTH} characters count.",
    )


class PassageSerializer(serializers.Serializer[Any]):
    book = serializers.CharField(help_text="CR, MTR, IPG or JAR.")
    number = serializers.CharField()
    title = serializers.CharField()
    text = serializers.CharField()
    excerpt = serializers.CharField(help_text="Of a section, the paragraph that fits best.")
    url = serializers.CharField()


class FoundRulingSerializer(serializers.Serializer[Any]):
    published_at = serializers.DateField()
    source = serializers.CharField()  # type: ignore[assignment]
    comment = serializers.CharField()
    relevant = serializers.BooleanField(help_text="It seems to bear on the question.")


class NamedCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="The full English name.")
    game = serializers.ChoiceField(GAMES)
    text = serializers.CharField(help_text="The Oracle text. A line `//` parts the faces.")
    rulings = FoundRulingSerializer(many=True, help_text="The relevant ones first.")
    guess = serializers.BooleanField(help_text="The query has only a short or mistyped name.")
    url = serializers.CharField()


@extend_schema_field(
    PolymorphicProxySerializer(
        "Best",
        [GlossaryEntrySerializer, PassageSerializer, NamedCardSerializer],
        resource_type_field_name=None,
    )
)
class BestField(serializers.DictField):
    """This is an entry, a passage or a card."""


class FindingsSerializer(serializers.Serializer[Any]):
    """Describes the answer, which is built by hand for speed."""

    best = BestField(
        allow_null=True,
        help_text="The entry, passage or card that leads the page; null when all is a guess.",
    )
    entries = GlossaryEntrySerializer(many=True)
    passages = PassageSerializer(many=True)
    cards = NamedCardSerializer(many=True)
    guess = serializers.BooleanField(help_text="No entry or passage fits the query closely.")


@ordinary
class SearchView(APIView):
    @extend_schema(
        operation_id="search", parameters=[SearchParametersSerializer], responses=FindingsSerializer
    )
    def get(self, request: Request) -> Response:
        """Searches the glossary and the imported books, and gives the cards that `q` names."""
        game = request.query_params.get("game") or None
        if game not in (None, *GAMES):
            GlossaryFilterSerializer(data=request.query_params).is_valid(raise_exception=True)
        language = reading_language()
        found = look_up(site_query(request.query_params.get("q", ""), language), game)
        return Response(
            {
                "best": _best_json(found.best, language) if found.best else None,
                "entries": [entry_json(entry, language) for entry in found.matches.entries],
                "passages": [_passage_json(passage) for passage in found.passages],
                "cards": [_card_json(finding) for finding in found.cards],
                "guess": found.is_guess,
            }
        )


def _best_json(best: Lead, language: str) -> dict[str, Any]:
    if isinstance(best, Entry):
        return entry_json(best, language)
    return _passage_json(best) if isinstance(best, Passage) else _card_json(best)


def _passage_json(passage: Passage) -> dict[str, Any]:
    return {
        "book": passage.book,
        "number": passage.number,
        "title": passage.title,
        "text": passage.text,
        "excerpt": passage.excerpt,
        "url": passage_url(passage),
    }


def _card_json(finding: CardFinding) -> dict[str, Any]:
    card = finding.card
    return {
        "name": card.name,
        "game": card.game,
        "text": card.text,
        "rulings": [
            {
                "published_at": ruling.published_at.isoformat(),
                "source": ruling.source,
                "comment": ruling.comment,
                "relevant": position < len(finding.relevant),
            }
            for position, ruling in enumerate((*finding.relevant, *finding.others))
        ],
        "guess": card.is_guess,
        "url": card.url,
    }
