"""Builds responses that a browser saves as a file."""

import re
import unicodedata

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_LONGEST_NAME = 80


def file_name(title: str, extension: str) -> str:
    """Keep only the title's letters and digits, so that the name is no path, formula or markup."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title))
    return f"{'-'.join(words)[:_LONGEST_NAME] or 'deck'}.{extension}"


def download(content: bytes, content_type: str, title: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, file_name(title, extension))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
