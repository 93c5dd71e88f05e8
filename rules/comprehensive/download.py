"""Fetches the current rules through Wizards' rules page, since each edition has a new address."""

import html
import io
import re
from urllib.parse import unquote, urljoin

from foundation.outside.download import DownloadError, download
from rules.comprehensive.parsing import MAX_BYTES, RulesError

# Wizards lists some documents, such as the JAR, only to visitors from the United States.
_COOKIES = {
    "cookie-agreed": "2",
    "visitor_country": "country-united-states",
    "visitor_language": "en",
}
# The address stands in a link or in the page's embedded JSON, often with a bare space in it.
# The file is usually named "MagicCompRules …", and was once named "MagicComp Rules …".
_LINK = re.compile(
    r"""["']([^"'<>\s]{0,300}Comp(?:[ _+-]|%20)?Rules[^"'<>]{0,60}?\.txt(?:\?[^"'<>\s\\]*)?)""",
    re.I,
)
_ESCAPED_SLASH = re.compile(r"\\+(?:u002[fF]|/)")


def download_rules(page_url: str) -> bytes:
    page, final_url = fetch(page_url)
    link = _newest_link(page_text(page))
    if link is None:
        raise RulesError(f"The page {page_url} has no link to the rules' TXT file.")
    return fetch(urljoin(final_url, link))[0]


def page_text(page: bytes) -> str:
    """Return a page's source, with the slashes of its embedded JSON unescaped."""
    return _ESCAPED_SLASH.sub("/", page.decode("utf-8", "replace"))


def _newest_link(page: str) -> str | None:
    links = [html.unescape(link) for link in _LINK.findall(page)]
    # File names end in the edition's date, as in "MagicCompRules 20260807.txt".
    return max(links, key=lambda link: re.findall(r"[0-9]{8}", unquote(link))[-1:], default=None)


def fetch(url: str) -> tuple[bytes, str]:
    """Return the body and the address at the end of any redirects, or raise `RulesError`."""
    body = io.BytesIO()
    try:
        final_url = download(url, body, max_size=MAX_BYTES, cookies=_COOKIES)
    except DownloadError as error:
        raise RulesError(str(error)) from error
    return body.getvalue(), final_url
