"""The search of the site in DECKWARDEN_DATA_DIR, called in this process."""

import os
from functools import cache
from importlib import import_module

import django

from rules.glossary.entry import Entry

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
django.setup()
# It has models behind it, so it can be imported only now.
lookup = import_module("rules.reference.lookup")


@cache
def search_entries(text: str, page_language: str = "en") -> list[Entry]:
    return list(lookup.find_entries(lookup.site_query(text, page_language), None))
