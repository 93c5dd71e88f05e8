"""Reads settings from the environment, and says what is wrong with one without repeating it."""

import os
from typing import Any
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured


def whole_number(name: str, default: int, most: int = 10**9) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isdecimal() and len(text) < 12 and int(text) <= most):
        raise ImproperlyConfigured(
            f"{name} must be a whole number from 0 to {most}, as {default} is."
        )
    return int(text)


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(os.environ.get(name, "").strip() or "UTC").key
    except (KeyError, OSError, ValueError):
        raise ImproperlyConfigured(
            f"{name} must name a time zone, such as Europe/Berlin or America/Sao_Paulo."
        ) from None


def mail_settings(name: str) -> dict[str, Any]:
    try:
        return dict(environ.Env.email_url_config(os.environ[name]))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            f"{name} must look like smtp+tls://user:password@host:587, with any of / # ? @ : in "
            "the password percent-encoded."
        ) from None
