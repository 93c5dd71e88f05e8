"""The rate limits' names and sizes, and the setting that changes them."""

import re
from dataclasses import dataclass

from django.core.exceptions import ImproperlyConfigured


@dataclass(frozen=True)
class Rate:
    requests: int
    seconds: int


DEFAULT_RATES = {
    "device_requests": Rate(600, 60),
    "device_writes": Rate(1_500, 3600),
    # These allow for 5,000 players behind one address, all typing in the last minutes.
    "requests": Rate(30_000, 60),
    "writes": Rate(20_000, 3600),
    "edits": Rate(300, 600),
    "device_pictures": Rate(60, 600),
    "pictures": Rate(120, 600),
    "emails": Rate(5, 3600),
}
_CHANGE = re.compile(r"(\w+)=([1-9]\d{0,8})/([1-9]\d{0,8})")


def read_rates(setting: str) -> dict[str, Rate]:
    """Read `off`, or changes to the defaults such as `requests=600/60,emails=3/3600`."""
    setting = setting.replace(" ", "").lower()
    if setting == "off":
        return {}
    rates = dict(DEFAULT_RATES)
    for change in setting.split(",") if setting not in ("", "on") else []:
        match = _CHANGE.fullmatch(change)
        if not match or match[1] not in rates:
            raise ImproperlyConfigured(
                f"DECKWARDEN_RATE_LIMITS cannot hold {change!r}. Use off, or NAME=REQUESTS/SECONDS "
                f"with the names {', '.join(rates)}."
            )
        rates[match[1]] = Rate(int(match[2]), int(match[3]))
    return rates
