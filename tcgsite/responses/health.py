"""Answers `/healthz` for load balancers and monitors."""

from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from foundation.requests.policy import Allowance, Lane, Policy


@Policy(Lane.FORMS, allowance=Allowance.UNLIMITED)
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    """Without a database this fails like any other view, which makes it a 503."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})
