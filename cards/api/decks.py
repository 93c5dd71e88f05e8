"""Serves the routes under `decks/` and `shared/`."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework import exceptions, status
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.api import deck_serializers as shapes
from cards.api.fields import as_bad_request
from cards.api.negotiation import AnyAccept
from cards.checking import check_list
from cards.decklists.writers import WRITERS
from cards.decks import storing
from cards.decks.exporting import EXPORTS, stored_deck_export
from cards.decks.today import deck_today, decks_today, differences
from cards.models import Deck
from cards.sheets.from_report import sheet_for, sheets_response
from cards.sheets.model import Paper
from foundation.requests.policy import ordinary
from foundation.saving.declaring import for_programs

_CAUSE = {"type": "object", "properties": {"detail": {"type": "string"}}}
_NO_TOKEN = {401: OpenApiResponse(_CAUSE, "The token is missing, unknown or revoked.")}
_NO_DECK = {404: OpenApiResponse(_CAUSE, "There is no such deck or revision, or it is not yours.")}
_REFUSALS = _NO_TOKEN | _NO_DECK
_DECK = {200: shapes.DeckSerializer} | _REFUSALS
_SAVED = _DECK | {409: OpenApiResponse(_CAUSE, "The deck is past `base_revision`.")}


class _OwnDecksView(GenericAPIView[Any]):
    permission_classes = [IsAuthenticated]
    serializer_class = shapes.DeckSerializer

    def get_queryset(self) -> QuerySet[Deck]:
        return Deck.objects.filter(owner=self.request.user.pk)

    def handle_exception(self, exc: Exception) -> Response:
        deleted_meanwhile = isinstance(exc, ObjectDoesNotExist)
        return super().handle_exception(exceptions.NotFound() if deleted_meanwhile else exc)

    def answer(self, deck: Deck, code: int = status.HTTP_200_OK) -> Response:
        return Response(self.get_serializer(deck_today(deck)).data, code)


@ordinary
@for_programs
class DeckListView(_OwnDecksView):
    @extend_schema(
        summary="List your decks", responses={200: shapes.DeckSerializer(many=True)} | _NO_TOKEN
    )
    def get(self, request: Request) -> Response:
        decks = decks_today(self.paginate_queryset(self.get_queryset()) or [])
        return self.get_paginated_response(self.get_serializer(decks, many=True).data)

    @extend_schema(
        summary="Store a deck, legal or not",
        request=shapes.DeckInputSerializer,
        responses={201: shapes.DeckSerializer} | _NO_TOKEN,
    )
    def post(self, request: Request) -> Response:
        given = shapes.DeckInputSerializer().run_validation(request.data)
        with as_bad_request():
            deck = storing.create_deck(request.user, **given)
        return self.answer(deck, status.HTTP_201_CREATED)


@ordinary
@for_programs
class DeckView(_OwnDecksView):
    @extend_schema(summary="Read a deck, with today's report", responses=_DECK)
    def get(self, request: Request, pk: int) -> Response:
        return self.answer(self.get_object())

    @extend_schema(
        summary="Save a new revision", request=shapes.DeckChangeSerializer, responses=_SAVED
    )
    def put(self, request: Request, pk: int) -> Response:
        return self._save(partial=False)

    @extend_schema(
        summary="Change some fields", request=shapes.DeckChangeSerializer, responses=_SAVED
    )
    def patch(self, request: Request, pk: int) -> Response:
        return self._save(partial=True)

    @extend_schema(summary="Delete a deck and its history", responses={204: None} | _REFUSALS)
    def delete(self, request: Request, pk: int) -> Response:
        self.get_object().delete()
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _save(self, *, partial: bool) -> Response:
        deck = self.get_object()
        given = shapes.DeckChangeSerializer(partial=partial).run_validation(self.request.data)
        with as_bad_request():
            storing.save_deck(deck, **given)
        return self.answer(deck)


@ordinary
@for_programs
class CopyView(_OwnDecksView):
    @extend_schema(
        summary="Copy a deck", request=None, responses={201: shapes.DeckSerializer} | _REFUSALS
    )
    def post(self, request: Request, pk: int) -> Response:
        with as_bad_request():
            return self.answer(storing.copy_deck(self.get_object()), status.HTTP_201_CREATED)


@ordinary
@for_programs
class ShareView(_OwnDecksView):
    @extend_schema(summary="Give a deck a share link", request=None, responses=_DECK)
    def post(self, request: Request, pk: int) -> Response:
        deck = self.get_object()
        storing.share(deck)
        return self.answer(deck)

    @extend_schema(summary="Revoke the share link", responses={204: None} | _REFUSALS)
    def delete(self, request: Request, pk: int) -> Response:
        storing.stop_sharing(self.get_object())
        return Response(status=status.HTTP_204_NO_CONTENT)


@ordinary
class RevisionListView(_OwnDecksView):
    @extend_schema(
        summary="List a deck's revisions, the latest first",
        responses={200: shapes.DeckRevisionSerializer(many=True)} | _REFUSALS,
    )
    def get(self, request: Request, pk: int) -> Response:
        revisions = self.paginate_queryset(self.get_object().revisions.all())
        return self.get_paginated_response(shapes.DeckRevisionSerializer(revisions, many=True).data)


@ordinary
@for_programs
class RestoreView(_OwnDecksView):
    @extend_schema(summary="Save an earlier revision's list again", request=None, responses=_DECK)
    def post(self, request: Request, pk: int, number: int) -> Response:
        deck = self.get_object()
        with as_bad_request():
            storing.restore(deck, get_object_or_404(deck.revisions, number=number))
        return self.answer(deck)


@ordinary
class CompareView(_OwnDecksView):
    @extend_schema(
        summary="Compare two revisions card by card",
        parameters=[shapes.RevisionPairSerializer],
        responses={200: shapes.DeckComparisonSerializer} | _REFUSALS,
    )
    def get(self, request: Request, pk: int) -> Response:
        deck = self.get_object()
        pair = shapes.RevisionPairSerializer().run_validation(request.query_params)
        old, new = (get_object_or_404(deck.revisions, number=pair[key]) for key in ("old", "new"))
        comparison = pair | {"differences": differences(old, new)}
        return Response(shapes.DeckComparisonSerializer(comparison).data)


@ordinary
class ExportView(_OwnDecksView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        summary="Download a deck as another app's file",
        description="The header `Deckwarden-Losses` has a code for each thing that the file loses.",
        parameters=[
            OpenApiParameter("writer", str, "path", enum=list(EXPORTS)),
            OpenApiParameter("preview", str, description="If present, list the losses as JSON."),
        ],
        responses={(200, writer.media_type): OpenApiTypes.BINARY for writer in WRITERS.values()}
        | {409: OpenApiResponse(_CAUSE, "The list has lines that could not be read.")}
        | _REFUSALS,
    )
    def get(self, request: Request, pk: int, writer: str) -> HttpResponse:
        deck = self.get_object()
        if writer not in EXPORTS:
            raise Http404
        export = stored_deck_export(deck, writer)
        if export.refusal:
            return Response({"detail": export.refusal}, status.HTTP_409_CONFLICT)
        if "preview" in request.query_params:
            found = [{"code": code, "message": text} for code, text in export.warnings.items()]
            return Response({"losses": found})
        response = export.response()
        if export.warnings:
            response["Deckwarden-Losses"] = ", ".join(export.warnings)
        return response


@ordinary
@for_programs
class SheetView(_OwnDecksView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        summary="Print a deck's registration sheet",
        request=shapes.SheetSerializer,
        responses={(200, "application/pdf"): OpenApiTypes.BINARY} | _REFUSALS,
    )
    def post(self, request: Request, pk: int) -> HttpResponse:
        deck = self.get_object()
        given = shapes.SheetSerializer().run_validation(request.data)
        paper, day = Paper(given.pop("paper")), given.pop("date")
        with as_bad_request():
            report = check_list(deck.decklist, deck.format, day)
        return sheets_response([sheet_for(report, deck_name=deck.name, **given)], deck.name, paper)


@ordinary
class SharedDeckView(APIView):
    authentication_classes = ()

    @extend_schema(
        summary="Read a shared deck by the last part of its link",
        tags=["decks"],
        responses={200: shapes.SharedDeckSerializer} | _NO_DECK,
    )
    def get(self, request: Request, key: str) -> Response:
        deck = get_object_or_404(Deck, share_key=key)
        return Response(shapes.SharedDeckSerializer(deck_today(deck)).data)
