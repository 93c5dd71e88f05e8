"""Each language of the settings is complete, and keeps to the English and to its word list."""

import pytest

from rules.languages import review
from tcgsite.languages.review import faulty_strings, missing_strings
from tests.languages import TRANSLATIONS

pytestmark = pytest.mark.parametrize("language", TRANSLATIONS)


def test_nothing_is_missing(language):
    assert review.missing(language) + missing_strings(language) == []


def test_no_text_is_faulty(language):
    assert review.faults(language) + faulty_strings(language) == []
