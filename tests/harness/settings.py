"""The site's settings, with one more route."""

from tcgsite.settings import *  # noqa: F403

ROOT_URLCONF = "tests.harness.urls"
