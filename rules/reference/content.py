"""The site's languages, which `settings.LANGUAGES` lists, and its glossary in them."""

from functools import cache

from django.conf import settings
from django.utils.translation import get_language

from rules.glossary.collection import Glossary
from rules.glossary.loading import load_glossary
from rules.languages.files import ENGLISH

_load_once = cache(load_glossary)


def site_languages() -> tuple[str, ...]:
    return tuple(code for code, _ in settings.LANGUAGES)


def reading_language() -> str:
    """Names the site's language for the active one, which may carry a region."""
    code = (get_language() or "").partition("-")[0]
    return code if code in site_languages() else ENGLISH


def site_glossary() -> Glossary:
    return _load_once(site_languages())
