"""Compresses pages, JSON, styles and scripts for a hall's slow network."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware


class TextCompressionMiddleware(GZipMiddleware):
    """Images, PDFs and workbooks are compressed already, and a range counts the plain bytes."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        kind = response.get("Content-Type", "").partition(";")[0]
        is_text = kind.startswith("text/") or kind.endswith(("json", "+xml"))
        if not is_text or response.has_header("Content-Range"):
            return response
        return super().process_response(request, response)
