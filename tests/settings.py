"""The site's settings, kept away from the user's own data directory."""

import atexit
import os
import shutil
import tempfile

os.environ["DECKWARDEN_DATA_DIR"] = tempfile.mkdtemp(prefix="deckwarden-tests-")
atexit.register(shutil.rmtree, os.environ["DECKWARDEN_DATA_DIR"], ignore_errors=True)
os.environ["DECKWARDEN_RATE_LIMITS"] = "off"
# No test may reach Scryfall. Those of images turn them on, with a mirror on loopback.
os.environ["DECKWARDEN_CARD_IMAGES"] = "off"

from tcgsite.settings import *  # noqa: E402, F403
from tcgsite.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Saves scanning the static files for every test client.
WHITENOISE_AUTOREFRESH = True
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in production, so that threads get connections of their own.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
