"""The search of the site in DECKWARDEN_DATA_DIR, called in this process."""

import os
from importlib import import_module

import django

from rules.glossary.entry import Entry
from rules.search.query import read_query

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
django.setup()
# It has models behind it, so it can be imported only now.
lookup = import_module("rules.reference.lookup")


def search_entries(text: str) -> list[Entry]:
    return list(lookup.find_entries(read_query(text, "en"), None))
