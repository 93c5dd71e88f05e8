"""Says why a picture was refused, and what to know about one that was read."""

from django.utils.translation import gettext_lazy as _

from cards.pictures.model import Notice, Refusal

REFUSALS = {
    Refusal.NOT_A_PICTURE: _("This is not a JPEG, PNG, WebP or HEIC picture, or a scanned PDF."),
    Refusal.TOO_MANY_BYTES: _("This picture is larger than 8 MB. Send a smaller copy."),
    Refusal.TOO_MANY_PIXELS: _("This picture has more than 52 megapixels. Send a smaller copy."),
    Refusal.TOO_MANY_PAGES: _("This scan has more than 3 pages. Send only those of one list."),
    Refusal.DAMAGED: _("This file is damaged, incomplete or locked. Save or take it again."),
    Refusal.TOO_COSTLY: _(
        "This picture took too much time or memory to read. Send a smaller part of it."
    ),
}
NOTICES = {
    Notice.PARTIAL: _(
        "This picture was read only in part. Add what is missing, or take closer pictures of "
        "fewer cards, with every name in view."
    ),
    Notice.HANDWRITTEN: _("This looks like handwriting, which is easily misread. Check each line."),
    Notice.DIM: _("This picture is too dark to read. Take it again in more light, without glare."),
    Notice.BLURRED: _(
        "This picture is too blurred to read. Hold the camera still, and tap a card to focus."
    ),
    Notice.NO_CARDS: _(
        "No card names were found in this picture. Take it from straight above, close enough to "
        "read each name. Korean and Russian names cannot be read."
    ),
}
