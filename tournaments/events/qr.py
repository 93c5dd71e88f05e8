"""Links as QR codes, and whether a phone could follow them."""

import ipaddress
from urllib.parse import urlsplit

import segno


def qr_image(url: str) -> str:
    """Return a `data:` address. The code is black on white in dark mode too, as cameras need."""
    return str(segno.make(url, error="m", micro=False).svg_data_uri(light="#fff", omitsize=True))


def is_local_only(url: str) -> bool:
    """Whether the address means "this machine" to every device that opens it."""
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
