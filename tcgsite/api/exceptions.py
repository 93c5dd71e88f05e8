"""Turns what an API view raises into JSON. The rest reaches `tcgsite.responses.errors`."""

from typing import Any

from django.core.exceptions import ValidationError as DjangoValidationError
from django.http import Http404
from rest_framework import exceptions, serializers, views
from rest_framework.response import Response


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, DjangoValidationError):
        error = exceptions.ValidationError(serializers.as_serializer_error(error))
    elif isinstance(error, Http404) and "matches the given query" in str(error):
        # Django's wording names the model and is not translated.
        error = exceptions.NotFound()
    return views.exception_handler(error, context)
