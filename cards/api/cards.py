"""`GET cards/`: the card search."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView

from cards.legality.formats import FORMATS
from cards.legality.pool.card import Card, Game
from cards.search.query import LONGEST_TEXT, CardQuery, Matches, UnknownLegalityError, find_cards
from cards.wording.cards import COLOUR_NAMES
from foundation.requests.policy import ordinary


def _words(help_text: str) -> serializers.CharField:
    return serializers.CharField(
        required=False, allow_blank=True, max_length=LONGEST_TEXT, help_text=help_text
    )


class CardQuerySerializer(serializers.Serializer[CardQuery]):
    q = _words("Part of a name, in any language. The closest names come first.")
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


class CardSerializer(serializers.Serializer[Card]):
    name = serializers.CharField(help_text="The full English name.")
    game = serializers.CharField()
    layout = serializers.CharField()
    faces = FaceSerializer(many=True)
    mana_value = serializers.FloatField()
    colors = serializers.ListField(child=serializers.CharField(), source="colours")
    color_identity = serializers.ListField(child=serializers.CharField(), source="identity")
    translations = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Each language's names, the newest first.",
    )
    legalities = serializers.DictField(
        child=serializers.CharField(),
        help_text="As the card data listed them on its own date, without `not_legal`.",
    )


@ordinary
@extend_schema(summary="Search cards", parameters=[CardQuerySerializer])
class CardListView(ListAPIView[Any]):
    """Cards of both games by name, with filters. Tokens and art cards are left out."""

    authentication_classes = []
    serializer_class = CardSerializer

    def get_queryset(self) -> Matches:  # type: ignore[override]
        query = CardQuerySerializer(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        try:
            return find_cards(CardQuery(**query.validated_data))
        except UnknownLegalityError as error:
            raise serializers.ValidationError({"format": [str(error)]}) from error
