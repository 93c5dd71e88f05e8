"""`tutorials/`: the lessons, and each one's steps with the table at every step."""

from typing import Any

from django.urls import reverse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.requests.policy import ordinary
from rules.glossary.entry import GAMES
from rules.tutorials.labels import partly_in_english, say
from rules.tutorials.lessons import library
from rules.tutorials.lessons.replay import Lesson
from rules.tutorials.slides import slide

SEAT = '"you" or "opponent".'


def _strings(help_text: str = "") -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


class TableCardSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.CharField()
    colors = _strings("Magic's colour letters, or Duel Masters' civilizations.")
    cost = _strings()
    keywords = _strings()
    text = serializers.CharField()
    power = serializers.IntegerField(allow_null=True)
    toughness = serializers.IntegerField(allow_null=True)
    counters = serializers.IntegerField(allow_null=True, help_text="Loyalty, defense or lore.")
    damage = serializers.IntegerField()
    tapped = serializers.BooleanField()
    summoning_sick = serializers.BooleanField()


class TableZoneSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    cards = TableCardSerializer(many=True, help_text="Empty where the learner may not look.")


class TableSideSerializer(serializers.Serializer[Any]):
    life = serializers.IntegerField(allow_null=True)
    poison = serializers.IntegerField()
    mana_pool = _strings()
    zones = serializers.DictField(child=TableZoneSerializer())


class StackEntrySerializer(serializers.Serializer[Any]):
    card = TableCardSerializer()
    controller = serializers.CharField(help_text=SEAT)
    is_spell = serializers.BooleanField(help_text="Otherwise it is an ability of the card.")
    target = serializers.CharField(allow_null=True)


class ClashSerializer(serializers.Serializer[Any]):
    attacker = serializers.CharField()
    target = serializers.CharField(help_text=f"A card's id, {SEAT}")
    blocked = serializers.BooleanField()
    blockers = _strings()


class LossSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(help_text=SEAT)
    rule = serializers.CharField()


class TableSerializer(serializers.Serializer[Any]):
    turn = serializers.IntegerField()
    phase = serializers.CharField(allow_null=True)
    step = serializers.CharField()
    active = serializers.CharField(help_text=SEAT)
    priority = serializers.CharField(allow_null=True, help_text=SEAT)
    you = TableSideSerializer()
    opponent = TableSideSerializer()
    stack = StackEntrySerializer(many=True, help_text="The top is first.")
    combat = ClashSerializer(many=True)
    losses = LossSerializer(many=True)


class TutorialTermSerializer(serializers.Serializer[Any]):
    words = serializers.CharField()
    slug = serializers.CharField(help_text="The glossary entry, of the lesson's game.")


class TutorialChoiceSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    legal = serializers.BooleanField()
    reason = serializers.CharField(help_text="Why it is not allowed; empty for the legal one.")
    rule = serializers.CharField()


class TutorialStepSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    step = serializers.CharField(help_text='A step of the turn, such as "upkeep", or "setup".')
    title = serializers.CharField()
    text = serializers.CharField()
    rule = serializers.CharField()
    terms = TutorialTermSerializer(many=True)
    state = TableSerializer()
    changes = _strings("What differs from the step before.")
    choices = TutorialChoiceSerializer(many=True, help_text="Empty unless it is your move.")
    partly_in_english = serializers.BooleanField(help_text="A translation is missing.")


class TutorialSummarySerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    game = serializers.ChoiceField(GAMES)
    title = serializers.CharField()
    summary = serializers.CharField()
    partly_in_english = serializers.BooleanField(help_text="A translation is missing.")
    step_count = serializers.IntegerField()
    url = serializers.CharField(help_text="The path of the lesson's page.")


class TutorialSerializer(TutorialSummarySerializer):
    steps = TutorialStepSerializer(many=True)


@ordinary
class TutorialListView(GenericAPIView[Any]):
    @extend_schema(operation_id="tutorials_list", responses=TutorialSummarySerializer(many=True))
    def get(self, request: Request) -> Response:
        """Lists the lessons in the order in which to take them."""
        page = self.paginate_queryset([_summary(lesson) for lesson in library.all_lessons()])
        return self.get_paginated_response(TutorialSummarySerializer(page, many=True).data)


@ordinary
class TutorialView(APIView):
    @extend_schema(
        operation_id="tutorials_retrieve",
        responses={200: TutorialSerializer, 404: OpenApiResponse(dict, "There is no such lesson.")},
    )
    def get(self, request: Request, slug: str) -> Response:
        """Gives a lesson's steps, each with the table as the rules engine left it."""
        if not (lesson := library.find_lesson(slug)):
            raise NotFound
        steps = [slide(lesson, frame) for frame in lesson.frames]
        return Response(TutorialSerializer(_summary(lesson) | {"steps": steps}).data)


def _summary(lesson: Lesson) -> dict[str, object]:
    return {
        "slug": lesson.slug,
        "game": lesson.game,
        "title": say(lesson.title),
        "summary": say(lesson.summary),
        "partly_in_english": partly_in_english(lesson.title, lesson.summary),
        "step_count": len(lesson.frames),
        "url": reverse("rules:tutorial", args=[lesson.slug]),
    }
