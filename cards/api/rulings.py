"""Serves `GET rulings/`, which gives one card's rulings."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from cards import catalogue
from cards.catalogue.rulings import Ruling, rulings_of
from cards.legality.pool.card import Game
from cards.legality.pool.card_pool import LONGEST_NAME
from cards.wording.rulings import rulings_notice
from foundation.requests.policy import ordinary


class RulingsQuerySerializer(serializers.Serializer[Any]):
    card = serializers.CharField(max_length=LONGEST_NAME, help_text="A name, in any language.")


class RulingSerializer(serializers.Serializer[Ruling]):
    published_at = serializers.DateField()
    source = serializers.CharField(help_text="`wotc` or `scryfall`.")  # type: ignore[assignment]
    comment = serializers.CharField()


@ordinary
class RulingListView(GenericAPIView[Any]):
    authentication_classes = []

    @extend_schema(
        operation_id="rulings_list",
        summary="List a card's rulings",
        parameters=[RulingsQuerySerializer],
        responses=RulingSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """Lists the rulings, oldest first. If the site holds none, `notice` says why."""
        query = RulingsQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        name, pools = query.validated_data["card"], catalogue.current().pools
        cards = pools[Game.MAGIC].match(name) or pools[Game.DUEL_MASTERS].match(name)
        if not cards:
            raise NotFound(_("No card has this name."))
        if len(cards) > 1:
            message = _("Several cards have this name: %(names)s.")
            names = "; ".join(card.name for card in cards)
            raise serializers.ValidationError({"card": [message % {"names": names}]})
        page = self.paginate_queryset(rulings_of(cards[0])) or []
        response = self.get_paginated_response([RulingSerializer(each).data for each in page])
        if not page and cards[0].game is Game.MAGIC and (notice := rulings_notice()):
            response.data["notice"] = notice
        return response
