"""Answers the API's OPTIONS requests."""

from typing import TYPE_CHECKING, Any

from rest_framework.metadata import SimpleMetadata
from rest_framework.request import Request

if TYPE_CHECKING:
    # DRF's views module imports this module, so it can be imported only for type checks.
    from rest_framework.views import APIView


class Metadata(SimpleMetadata):
    def determine_actions(self, request: Request, view: "APIView") -> dict[str, Any]:
        """Leave bodies to the schema, since DRF would need each view to name one serializer."""
        return {}
