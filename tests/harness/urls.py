"""The site's routes and an empty DRF view, the yardstick for request rates."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tcgsite.urls import *  # noqa: F403
from tcgsite.urls import urlpatterns as site_patterns


class EmptyView(APIView):
    schema = None

    def get(self, request: Request) -> Response:
        return Response({})

    post = get


urlpatterns = [path("api/empty/", EmptyView.as_view()), *site_patterns]
