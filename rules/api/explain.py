"""`explain/`: a real card, part by part."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import ordinary
from rules.api.glossary import GlossaryFilterSerializer
from rules.explaining.model import Kind
from rules.reference.named_cards import card_source
from rules.search.query import MAX_LENGTH
from rules.tutorials.explanations import explain


class ExplainParametersSerializer(GlossaryFilterSerializer):
    card = serializers.CharField(
        max_length=MAX_LENGTH,
        help_text="A card's name in any language. Without `game`, Magic's card comes first.",
    )


class ExplainedPartSerializer(serializers.Serializer[Any]):
    face = serializers.CharField(help_text="The name of the face that has this part.")
    kind = serializers.CharField(help_text=f"One of {', '.join(Kind)}.")
    text = serializers.CharField(help_text="The card's own English words.")
    explanation = serializers.CharField(help_text="It is empty where the site is unsure.")
    entries = serializers.ListField(
        child=serializers.CharField(), help_text="Slugs of the glossary of the card's game."
    )


class ExplainedCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    game = serializers.CharField()
    parts = ExplainedPartSerializer(many=True)


@ordinary
class ExplainView(APIView):
    @extend_schema(
        operation_id="explain",
        parameters=[ExplainParametersSerializer],
        responses=ExplainedCardSerializer,
    )
    def get(self, request: Request) -> Response:
        """Explains a card's cost, its type line, each of its abilities and its numbers."""
        asked = ExplainParametersSerializer(data=request.query_params)
        asked.is_valid(raise_exception=True)
        name, game = asked.validated_data["card"], asked.validated_data.get("game") or None
        if not (cards := card_source().called(name, game)):
            raise NotFound(_("No card on this site has that name."))
        card, *others = (each for each in cards if each.game == cards[0].game)
        if others:
            names = "; ".join(each.name for each in (card, *others))
            message = _("Several cards have that name: %(names)s") % {"names": names}
            raise ValidationError({"card": [message]})
        explained = {"name": card.name, "game": card.game, "parts": explain(card)}
        return Response(ExplainedCardSerializer(explained).data)
