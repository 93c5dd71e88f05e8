"""Serves `GET formats/`."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView

from cards.legality.formats import FORMATS, Format
from cards.wording import format_name
from foundation.requests.policy import ordinary


class FormatSerializer(serializers.Serializer[Format]):
    key = serializers.CharField()
    name = serializers.SerializerMethodField()
    game = serializers.CharField()
    min_size = serializers.IntegerField()
    max_size = serializers.IntegerField(allow_null=True)
    max_sideboard = serializers.IntegerField(allow_null=True)
    max_copies = serializers.IntegerField(allow_null=True)
    leader = serializers.CharField(allow_null=True)

    def get_name(self, deck_format: Format) -> str:
        return format_name(deck_format.key)


@ordinary
@extend_schema(summary="List the formats")
class FormatListView(ListAPIView[Any]):
    """Sizes include the command zone. A maximum of null means that there is none."""

    authentication_classes = ()
    serializer_class = FormatSerializer

    def get_queryset(self) -> Any:
        return list(FORMATS.values())
