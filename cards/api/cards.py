"""Serves `GET cards/`, the card search."""

from typing import Any

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue.printed import printed_texts
from cards.legality.formats import FORMATS
from cards.legality.pool.card import Card, Face, Game
from cards.legality.pool.printed import Printed, PrintedFace
from cards.search.language.tree import LONGEST_QUERY, QueryError, terms_of
from cards.search.language.writing import LONGEST_FILTER, filter_terms
from cards.search.query import Matches, find_cards
from cards.search.wording import error_message, fault
from cards.wording.cards import COLOUR_NAMES
from foundation.requests.policy import ordinary


def _words(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=LONGEST_FILTER, help_text=help_text
    )


class CardQuerySerializer(serializers.Serializer[Any]):
    q = serializers.CharField(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        max_length=LONGEST_QUERY,
        help_text="Part of a name in any language, or a search in Scryfall's syntax, such as "
        "`c:g t:creature mv=2`. Without `order:`, the closest names come first.",
    )
    game = serializers.ChoiceField([game.value for game in Game], required=False)
    type = _words("Words of the English type line, such as `legendary goblin`.")
    color = serializers.ListField(
        child=serializers.ChoiceField(list(COLOUR_NAMES)),
        required=False,
        help_text="Repeat it for cards that have all of several. `C` is colourless.",
    )
    mana_value = serializers.FloatField(required=False, min_value=0, max_value=10**6)
    text = _words("Words of the English rules text or type line.")
    format = serializers.ChoiceField(
        list(FORMATS), required=False, help_text="Only cards that may be played in it today."
    )


class FaceSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    mana_cost = serializers.CharField(allow_blank=True)
    type_line = serializers.CharField(allow_blank=True)
    text = serializers.CharField(allow_blank=True)
    power = serializers.CharField(allow_null=True)
    toughness = serializers.CharField(allow_null=True)
    loyalty = serializers.CharField(allow_null=True)
    defense = serializers.CharField(allow_null=True, source="defence")


_FACE_FIELDS = {name: str(field.source) for name, field in FaceSerializer().fields.items()}


class PrintedFaceSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    type_line = serializers.CharField(allow_blank=True)
    text = serializers.CharField(allow_blank=True)


class PrintedSerializer(PrintedFaceSerializer):
    """The words of the newest printing in a language. A part that the data lacks is empty."""

    faces = PrintedFaceSerializer(many=True)


def _face_json(face: Face) -> dict[str, Any]:
    return {name: getattr(face, source) for name, source in _FACE_FIELDS.items()}


def _printed_json(printed: Printed) -> dict[str, Any]:
    def words(part: Printed | PrintedFace) -> dict[str, Any]:
        return {"name": part.name, "type_line": part.type_line, "text": part.text}

    return words(printed) | {"faces": [words(face) for face in printed.faces]}


class CardSerializer(serializers.Serializer[Card]):
    name = serializers.CharField(help_text="The full English name.")
    game = serializers.CharField()
    layout = serializers.CharField()
    faces = FaceSerializer(many=True)
    mana_value = serializers.FloatField()
    colors = serializers.ListField(child=serializers.CharField())
    color_identity = serializers.ListField(child=serializers.CharField())
    translations = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Each language's names, the newest first.",
    )
    legalities = serializers.DictField(
        child=serializers.CharField(),
        help_text="As the card data listed them on its own date, without `not_legal`.",
    )
    printed = PrintedSerializer(
        allow_null=True, help_text="In the request's language. Only the English text counts."
    )

    def to_representation(self, card: Card) -> dict[str, Any]:
        """Going through the fields one by one would cost several times as much as the search."""
        printed = self.context["printed"].get(card)
        return {
            "name": card.name,
            "game": card.game,
            "layout": card.layout,
            "faces": [_face_json(face) for face in card.faces],
            "mana_value": float(card.mana_value),
            "colors": card.colours,
            "color_identity": card.identity,
            "translations": card.translations,
            "legalities": card.legalities,
            "printed": _printed_json(printed) if printed else None,
        }


@ordinary
@extend_schema(summary="Search cards", parameters=[CardQuerySerializer])
class CardListView(ListAPIView[Any]):
    """Cards of both games that match the search. Tokens and art cards are left out."""

    authentication_classes = []
    serializer_class = CardSerializer

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """The printed texts of a whole page are read at once."""
        cards = self.paginate_queryset(self.get_queryset()) or []
        context = {"printed": printed_texts(cards, get_language() or "en")}
        return self.get_paginated_response(
            self.get_serializer(cards, many=True, context=context).data
        )

    def get_queryset(self) -> Matches:  # type: ignore[override]
        query = CardQuerySerializer(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        given = dict(query.validated_data)
        text, game = given.pop("q", ""), given.pop("game", "")
        filters = list(filter_terms(**given))
        try:
            return find_cards(text, filters=filters, game=Game(game) if game else None)
        except QueryError as error:
            # Of the filters, only `format` can ask what the card data does not know.
            if any(error.place is term.place for each in filters for term in terms_of(each)):
                raise serializers.ValidationError({"format": [fault(error)]}) from error
            raise serializers.ValidationError({"q": [error_message(error)]}) from error
