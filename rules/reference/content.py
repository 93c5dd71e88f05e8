"""The glossary that the site serves."""

from functools import cache

from rules.glossary.collection import Glossary
from rules.glossary.loading import CONTENT_DIR, load_glossary


@cache
def site_glossary() -> Glossary:
    return load_glossary(CONTENT_DIR)
