"""Serves the card data's status alone, for the script that follows an import."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.catalogue.status import data_status
from foundation.requests.policy import Allowance, Lane, Policy


@Policy(Lane.PAGES, allowance=Allowance.OWN)
@require_safe
@never_cache
def data_status_fragment(request: HttpRequest) -> HttpResponse:
    return render(request, "cards/data/status.html", {"status": data_status()})
