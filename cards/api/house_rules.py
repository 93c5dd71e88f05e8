"""Reads the `house_rules` of an event or of a check."""

from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from rest_framework import serializers

from cards.house import resolving
from cards.legality.formats import FORMATS, Format
from cards.legality.house_rules import HouseRules

# An event shows these with its rules, so a program may send them back.
_READ_ONLY = {"name", "key", "revision"}


def _names() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(max_length=300), required=False)


def _number(name: str) -> serializers.IntegerField:
    least, most = resolving.NUMBERS[name], resolving.LARGEST[name]
    return serializers.IntegerField(
        min_value=least, max_value=most, required=False, allow_null=True
    )


class HouseRulesSerializer(serializers.Serializer[Any]):
    banned, restricted, allowed, sets, rarities = (_names() for _each in range(5))
    no_ban_list = serializers.BooleanField(required=False)
    min_deck = _number("min_deck")
    max_deck = _number("max_deck")
    max_sideboard = _number("max_sideboard")
    max_copies = _number("max_copies")
    points = serializers.DictField(child=_number("max_points"), required=False)
    max_points = _number("max_points")
    max_game_changers = _number("max_game_changers")
    max_bracket = _number("max_bracket")

    def to_internal_value(self, data: Any) -> Any:
        values = super().to_internal_value(data)
        # A misspelt rule would let every deck through.
        if unknown := sorted(set(data) - set(self.fields) - _READ_ONLY):
            raise serializers.ValidationError(
                {name: [_("There is no such rule.")] for name in unknown}
            )
        points = {name: count or 0 for name, count in values.pop("points", {}).items()}
        return values | ({"points": points} if points else {})

    def to_representation(self, instance: Any) -> Any:
        return instance


def house_rules_of(deck_format: Format, typed: Mapping[str, Any] | None) -> HouseRules:
    """Return the format's own house rules, if it has any, with those typed on top."""
    own = deck_format.house or HouseRules()
    try:
        return resolving.changed(own, typed, FORMATS[deck_format.key]) if typed else own
    except ValidationError as error:
        raise serializers.ValidationError({"house_rules": error.message_dict}) from error
