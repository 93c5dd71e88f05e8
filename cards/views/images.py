"""A card's image, from the cache on disk."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cards.images.addresses import original_address, source_of
from cards.images.cache import cached_image
from cards.images.fetching import Fetcher
from foundation.requests.policy import Allowance, Lane, Policy

_fetcher = Fetcher()


# Like a static file, this is not counted against a visitor. The fetcher limits its own rate.
@Policy(Lane.IMAGES, allowance=Allowance.UNLIMITED)
@require_safe
def card_image(request: HttpRequest, token: str) -> HttpResponse:
    """The image is sent as it came, since Scryfall's terms allow no cropping or altering."""
    original = original_address(token)
    if not settings.CARD_IMAGES or not (source := source_of(original)):
        return HttpResponse(status=HTTPStatus.NOT_FOUND)
    if (image := cached_image(original)) is None:
        _fetcher.fetch(original, source)
        image = cached_image(original)
    if image is None:
        # This is no error status, since Django would log one for every card on a page.
        return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Cache-Control": "no-store"})
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return HttpResponse(image.content, content_type=image.content_type, headers=headers)
