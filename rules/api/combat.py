"""`combat/`: works out the damage of one Magic combat."""

import re
from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rapidfuzz import fuzz, process
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import Allowance, Lane, Policy
from rules.play.magic import lab
from rules.play.magic.combat import Fighter
from rules.play.magic.keywords import Color, Keyword
from rules.play.magic.lab import MAX_CREATURES, MAX_NUMBER, PLAYER
from rules.play.refusals import Refusal
from rules.tutorials.lab.log import tell, tell_default
from rules.tutorials.refusals import explain

MAX_ID_LENGTH = 100
# An unknown field counts as a typo if it is this like a known one, in percent.
_MISSPELT = 75


@extend_schema_field(
    {"oneOf": [{"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH}, {"type": "integer"}]}
)
class IdField(serializers.CharField):
    """A string or a whole number, which comes back as it was sent."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        if type(data) not in (str, int) or len(str(data)) > MAX_ID_LENGTH:
            message = _("An id is a whole number, or a string of up to %(limit)d characters.")
            raise serializers.ValidationError(message % {"limit": MAX_ID_LENGTH})
        return data


class KeywordField(serializers.ChoiceField):
    """Also takes a keyword as it is printed: "First strike"."""

    def __init__(self) -> None:
        super().__init__([keyword.value for keyword in Keyword])

    def to_internal_value(self, data: Any) -> Any:
        key = re.sub(r"[ -]", "_", str(data).strip().lower())
        if key not in self.choices:
            message = _("The lab does not know the keyword %(value)s. It knows: %(known)s.")
            values = {"value": str(data)[:MAX_ID_LENGTH], "known": ", ".join(self.choices)}
            raise serializers.ValidationError(message % values)
        return Keyword(key)


def _number(least: int, **kwargs: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=MAX_NUMBER, **kwargs)


def _cards(card: serializers.Serializer[Any], **kwargs: Any) -> serializers.ListSerializer[Any]:
    """Unlike a `ListField`, this checks the length before it reads a huge list's items."""
    return serializers.ListSerializer(child=card, max_length=MAX_CREATURES, **kwargs)


class SpellCheckedSerializer(serializers.Serializer[Any]):
    # A client may add fields of its own, but dropping `keyword` would give a wrong result.

    def to_internal_value(self, data: Any) -> Any:
        unknown = (key for key in data if key not in self.fields) if isinstance(data, dict) else ()
        for key in unknown:
            if meant := self._meant_by(key.lower(), data):
                message = _("There is no field %(sent)s. Use %(meant)s.")
                raise serializers.ValidationError({key: [message % {"sent": key, "meant": meant}]})
        return super().to_internal_value(data)

    def _meant_by(self, key: str, sent: dict[str, Any]) -> str | None:
        if "keywords" in self.fields and key in list(Keyword):
            return "keywords"
        absent = sorted(self.fields.keys() - sent.keys())
        best = process.extractOne(key, absent, scorer=fuzz.ratio, score_cutoff=_MISSPELT)
        return best[0] if best else None


class CreatureSerializer(SpellCheckedSerializer):
    id = IdField()
    power = _number(-MAX_NUMBER)
    toughness = _number(1)
    keywords = serializers.ListField(
        child=KeywordField(),
        required=False,
        max_length=100,
        help_text="`protection` alone is protection from creatures.",
    )
    colors = serializers.ListField(
        child=serializers.ChoiceField([color.value for color in Color]),
        required=False,
        max_length=len(Color),
    )
    damage = _number(0, required=False, help_text="Damage marked on it before combat.")


class AttackerSerializer(CreatureSerializer):
    attacks = IdField(required=False, help_text="A planeswalker's id. Default: the player.")


class BlockerSerializer(CreatureSerializer):
    blocks = IdField(help_text="An attacker's id.")
    removed = serializers.BooleanField(default=False, help_text="It leaves combat before damage.")
    assigned_damage = _number(
        0,
        required=False,
        help_text="What its attacker assigns to it. Default: lethal damage, in the order given.",
    )
    second_assigned_damage = _number(
        0, required=False, help_text="The same for a double striker's second strike."
    )


class PlaneswalkerSerializer(SpellCheckedSerializer):
    id = IdField()
    loyalty = _number(1)


class CombatSerializer(SpellCheckedSerializer):
    attackers = _cards(AttackerSerializer())
    blockers = _cards(BlockerSerializer(), default=list)
    planeswalkers = _cards(PlaneswalkerSerializer(), default=list)


class CombatEventSerializer(serializers.Serializer[Any]):
    step = serializers.CharField()
    code = serializers.CharField()
    text = serializers.CharField()
    rule = serializers.CharField()


class DefaultDivisionSerializer(serializers.Serializer[Any]):
    step = serializers.CharField()
    attacker = IdField()
    blockers = serializers.ListField(child=IdField())
    field = serializers.CharField(help_text="The blockers' field that sets another division.")
    text = serializers.CharField()
    rule = serializers.CharField()


class CombatResultSerializer(serializers.Serializer[Any]):
    """Describes `_result`."""

    player_damage = serializers.IntegerField()
    destroyed = serializers.ListField(child=IdField(), help_text="Creatures only.")
    life_gained = serializers.IntegerField(help_text="By both players together.")
    attacker_life_gained = serializers.IntegerField()
    defender_life_gained = serializers.IntegerField()
    loyalty = serializers.DictField(
        child=serializers.IntegerField(), help_text="What each planeswalker has left."
    )
    default_divisions = DefaultDivisionSerializer(
        many=True, help_text="Where the attacker had a choice and the default was used."
    )
    log = CombatEventSerializer(many=True)


BEAR = {"id": "bear", "power": 2, "toughness": 2, "blocks": "mammoth"}
MAMMOTH = {"id": "mammoth", "power": 5, "toughness": 5, "keywords": ["trample"]}


@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
class CombatView(APIView):
    @extend_schema(
        operation_id="combat",
        request={"application/json": CombatSerializer},
        responses=CombatResultSerializer,
        examples=[
            OpenApiExample(
                "Trample", {"attackers": [MAMMOTH], "blockers": [BEAR]}, request_only=True
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """Deals a combat's damage. An illegal block is a 400 with `detail`, `code` and `rule`."""
        serializer = CombatSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        data = serializer.validated_data
        result = lab.resolve(_setup(data))
        if isinstance(result, Refusal):
            detail = explain(result, name_of=str)
            return Response({"detail": detail, "code": result.reason, "rule": result.rule}, 400)
        sent_ids = {str(card["id"]): card["id"] for card in data["attackers"] + data["blockers"]}
        return Response(_result(result, sent_ids))


def _setup(data: dict[str, Any]) -> lab.Setup:
    return lab.Setup(
        [lab.Attacker(_fighter(a), str(a.get("attacks", PLAYER))) for a in data["attackers"]],
        [
            lab.Blocker(
                _fighter(b),
                str(b["blocks"]),
                b["removed"],
                b.get("assigned_damage"),
                b.get("second_assigned_damage"),
            )
            for b in data["blockers"]
        ],
        [lab.Planeswalker(str(p["id"]), p["loyalty"]) for p in data["planeswalkers"]],
    )


def _fighter(creature: dict[str, Any]) -> Fighter:
    return Fighter(
        str(creature["id"]),
        creature["power"],
        creature["toughness"],
        keywords=frozenset(creature.get("keywords", ())),
        colors=frozenset(map(Color, creature.get("colors", ()))),
        damage=creature.get("damage", 0),
    )


def _result(outcome: lab.Outcome, sent_ids: dict[str, str | int]) -> dict[str, Any]:
    return {
        "player_damage": outcome.final.player_damage,
        "destroyed": [sent_ids[card] for card in outcome.final.destroyed],
        "life_gained": outcome.life_gained,
        "attacker_life_gained": outcome.attacker_life_gained,
        "defender_life_gained": outcome.defender_life_gained,
        "loyalty": outcome.final.loyalty,
        "default_divisions": [
            {
                "step": division.step,
                "attacker": sent_ids[division.attacker],
                "blockers": [sent_ids[card] for card in division.blockers],
                "field": "second_assigned_damage"
                if division.is_second_strike
                else "assigned_damage",
                "text": tell_default(division),
                "rule": division.rule,
            }
            for division in outcome.default_divisions
        ],
        "log": [
            {"step": stage.step, "code": event.kind, "text": tell(event), "rule": event.rule}
            for stage in outcome.stages
            for event in stage.events
        ],
    }
