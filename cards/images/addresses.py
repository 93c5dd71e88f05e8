"""Where a browser gets a card's image, and where the server may fetch it from.

The site's address for an image holds the address from the card data, signed. A request therefore
needs no query, and nobody can make the server fetch anything else.
"""

import re

from django.conf import settings
from django.core import signing
from django.urls import reverse

from cards.legality.pool.card import Card

_SALT = "cards.images"
# A path of plain segments, none of which is "..", and Scryfall's version of the image.
_PATH = r"((?:/[\w-][\w.-]*)+(?:\?[\w=&-]*)?)"
_AT_SCRYFALL = re.compile(rf"https://[a-z0-9-]+\.scryfall\.io{_PATH}", re.ASCII)
_LONGEST_ADDRESS = 300


def image_address(card: Card, face: int = 0) -> str:
    """The address on this site of the image that shows a face, or "" if there can be none.

    Faces on one side of a card, such as the halves of a split card, have the same address.
    """
    original = card.image_of(card.faces[face])
    if not settings.CARD_IMAGES or not source_of(original):
        return ""
    return reverse("cards:image", args=[signing.Signer(salt=_SALT).sign_object(original)])


def original_address(token: str) -> str:
    """The address that the card data had, or "" if this site did not make the token."""
    try:
        return str(signing.Signer(salt=_SALT).unsign_object(token))
    except signing.BadSignature:
        return ""


def source_of(original: str) -> str:
    """The address to fetch, or "" if it is neither Scryfall's nor at the operator's mirror."""
    if len(original) > _LONGEST_ADDRESS:
        return ""
    mirror: str = settings.CARD_IMAGE_MIRROR.rstrip("/")
    if at_scryfall := _AT_SCRYFALL.fullmatch(original):
        return mirror + at_scryfall[1] if mirror else original
    # A mirror of the card data may name images that it holds itself.
    for base in filter(None, (mirror, settings.SCRYFALL_URL.rstrip("/"))):
        if re.fullmatch(re.escape(base) + _PATH, original, re.ASCII):
            return original
    return ""
