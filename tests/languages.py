"""The site's languages, for the tests that must hold in each of them."""

from tcgsite import settings

LANGUAGES = [code for code, _ in settings.LANGUAGES]
TRANSLATIONS = [code for code in LANGUAGES if code != settings.LANGUAGE_CODE]
