"""Fetches the current rules through Wizards' rules page, since each edition has a new address."""

import html
import re
from urllib.parse import unquote, urljoin

import httpx

from rules.comprehensive.parsing import MAX_BYTES, RulesError

_HEADERS = {"User-Agent": "Deckwarden"}
_TIMEOUT_SECONDS = 30
# The address stands in a link or in the page's embedded JSON, often with a bare space in it.
_LINK = re.compile(
    r"""["']([^"'<>\s]{0,300}CompRules[^"'<>]{0,60}?\.txt(?:\?[^"'<>\s\\]*)?)""", re.I
)
_ESCAPED_SLASH = re.compile(r"\\+(?:u002[fF]|/)")


def download_rules(page_url: str) -> bytes:
    page, final_url = fetch(page_url)
    link = _newest_link(page_text(page))
    if link is None:
        raise RulesError(f"The page {page_url} has no link to the rules' TXT file.")
    return fetch(urljoin(final_url, link))[0]


def page_text(page: bytes) -> str:
    """A page's source, with the slashes of its embedded JSON unescaped."""
    return _ESCAPED_SLASH.sub("/", page.decode("utf-8", "replace"))


def _newest_link(page: str) -> str | None:
    links = [html.unescape(link) for link in _LINK.findall(page)]
    # File names end in the edition's date, as in "MagicCompRules 20260807.txt".
    return max(links, key=lambda link: re.findall(r"[0-9]{8}", unquote(link))[-1:], default=None)


def fetch(url: str) -> tuple[bytes, str]:
    """The body, and the address that it came from after any redirects."""
    body = bytearray()
    try:
        with httpx.stream(
            "GET", url, headers=_HEADERS, timeout=_TIMEOUT_SECONDS, follow_redirects=True
        ) as response:
            if not response.is_success:
                raise RulesError(f"{url} answered with status {response.status_code}.")
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_BYTES:
                    raise RulesError(f"{url} is far larger than any book of rules.")
            return bytes(body), str(response.url)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise RulesError(f"Could not fetch {url}: {error}.") from error
