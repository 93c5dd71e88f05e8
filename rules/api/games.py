"""`games/`: a practice game against the computer. The server stores nothing."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import Allowance, Lane, Policy
from rules.api.tutorials import TableSerializer
from rules.glossary.entry import GAMES
from rules.play.computer import Level
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.practice import positions
from rules.tutorials.practice.screen import Screen


class GameRequestSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(GAMES, required=False, help_text="Starts a game.")
    seed = serializers.CharField(
        required=False, max_length=positions.LONGEST_SEED, help_text="A number or a word."
    )
    level = serializers.ChoiceField([level.value for level in Level], default=Level.GENTLE.value)
    deck = serializers.CharField(required=False, help_text="By default the seed picks one.")
    position = serializers.CharField(
        required=False, max_length=positions.LONGEST_POSITION, help_text="From the last answer."
    )
    move = serializers.CharField(required=False, help_text="The id of one of its moves.")


class GameMoveSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    text = serializers.CharField()
    card = serializers.CharField(help_text="The id of the card that makes the move, or empty.")


class GameEventSerializer(serializers.Serializer[Any]):
    turn = serializers.IntegerField(source="game.turn")
    step = serializers.CharField(source="game.step")
    text = serializers.CharField()


class GameSerializer(serializers.Serializer[Any]):
    position = serializers.CharField()
    state = TableSerializer()
    moves = GameMoveSerializer(many=True, help_text="Empty once the game is over.")
    winner = serializers.CharField(allow_null=True, help_text='"you", "opponent" or "draw".')
    log = GameEventSerializer(many=True, source="journal", help_text="Since the last answer.")


@Policy(Lane.PAGES, allowance=Allowance.OWN, stores=False)
class GameView(APIView):
    @extend_schema(
        operation_id="games",
        request={"application/json": GameRequestSerializer},
        responses=GameSerializer,
        examples=[
            OpenApiExample(
                "Start", {"game": "duel-masters", "seed": "7", "level": "gentle"}, request_only=True
            )
        ],
    )
    def post(self, request: Request) -> Response:
        """Starts a game, or makes a move in one, and plays on until your next choice."""
        serializer = GameRequestSerializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        data = serializer.validated_data
        screen = _go_on(data) if "position" in data or "move" in data else _start(data)
        return Response(GameSerializer(screen).data)


def _require(data: dict[str, Any], *names: str) -> None:
    message = serializers.Field.default_error_messages["required"]
    if missing := {name: [message] for name in names if name not in data}:
        raise serializers.ValidationError(missing)


def _start(data: dict[str, Any]) -> Screen:
    _require(data, "game")
    decks, deck = teaching_set(data["game"]).practice, data.get("deck", "")
    if deck and deck not in decks:
        message = _("Choose one of these decks: %(decks)s.") % {"decks": ", ".join(decks)}
        raise serializers.ValidationError({"deck": [message]})
    setup = positions.new_setup(data["game"], Level(data["level"]), data.get("seed", ""), deck)
    return Screen(setup, positions.opening(setup).run())


def _go_on(data: dict[str, Any]) -> Screen:
    _require(data, "position", "move")
    try:
        setup, match = positions.read(data["position"])
    except positions.PositionError:
        message = _("This position is damaged, or comes from another site. Start a new game.")
        raise serializers.ValidationError({"position": [message]}) from None
    if not (move := match.find(data["move"])):
        message = _("This move is not on offer here.") if match.moves else _("The game is over.")
        raise serializers.ValidationError({"move": [message]})
    return Screen(setup, match.play(move))
