"""What the pages and the API both demand of a name."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _


def validate_one_line(text: str) -> None:
    if any(unicodedata.category(letter) in {"Cc", "Cs", "Zl", "Zp"} for letter in text):
        raise ValidationError(_("Use one line of text, without control characters."))
