"""Serves `POST pictures/`."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.api.fields import DecklistField, FormatField, as_bad_request
from cards.checking import Checker
from cards.decklists.model import Zone
from cards.picture_reading import BusyError, notice_text, read_picture
from cards.pictures.model import Notice, Reading
from foundation.requests.policy import Allowance, Lane, Policy


class PictureSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(help_text="A JPEG, PNG, WebP or HEIC picture, or a scanned PDF.")
    format = FormatField()
    expected = DecklistField(
        required=False, allow_blank=True, help_text="The list that should be in view."
    )


class PictureCardSerializer(serializers.Serializer[Any]):
    zone = serializers.ChoiceField([zone.value for zone in Zone])
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    sure = serializers.BooleanField()
    boxes = serializers.ListField(
        child=serializers.ListField(child=serializers.FloatField()),
        help_text="Where it was read: left, top, right and bottom, as fractions of the picture.",
    )


class PictureReadingSerializer(serializers.Serializer[Any]):
    decklist = serializers.CharField(source="text", allow_blank=True)
    cards = PictureCardSerializer(source="lines", many=True)
    notice = serializers.ChoiceField([notice.value for notice in Notice], allow_null=True)
    message = serializers.SerializerMethodField(help_text="The notice as a sentence, or empty.")

    def get_message(self, reading: Reading) -> str:
        return notice_text(reading)


class _Busy(exceptions.APIException):
    status_code = status.HTTP_429_TOO_MANY_REQUESTS
    wait = BusyError.seconds


@Policy(Lane.PICTURES, allowance=Allowance.OWN, stores=False)
class PictureView(APIView):
    @extend_schema(
        summary="Read a decklist from a picture",
        request={"multipart/form-data": PictureSerializer},
        responses=PictureReadingSerializer,
    )
    def post(self, request: Request) -> Response:
        """Stores nothing. Answers 429 while too many pictures are waiting."""
        given = PictureSerializer().run_validation(request.data)
        with as_bad_request():
            try:
                reading = read_picture(
                    given["file"],
                    lambda: Checker().rules(given["format"]),
                    expected=given.get("expected", ""),
                )
            except BusyError as error:
                raise _Busy(error.message, error.code) from error
        return Response(PictureReadingSerializer(reading).data)
