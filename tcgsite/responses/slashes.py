"""Adds a missing final slash to a path."""

from django.http import HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware


class _RepeatThere(HttpResponsePermanentRedirect):
    # After a 301, clients turn a POST into a GET and drop the list that it carried.
    status_code = 308


class SlashMiddleware(CommonMiddleware):
    response_redirect_class = _RepeatThere
