"""These are Django's settings. Everything an operator may change comes from the environment."""

from pathlib import Path

import environ
from csp.constants import NONE, SELF

from tcgsite.configuration.datadir import data_dir, secret_key
from tcgsite.configuration.environment import mail_settings, time_zone, whole_number
from tcgsite.database.config import database_settings
from tcgsite.guards.rates import read_rates

env = environ.Env()
PACKAGE_DIR = Path(__file__).parent
DATA_DIR = data_dir()

SECRET_KEY = env.str("DECKWARDEN_SECRET_KEY", default="") or secret_key(DATA_DIR)
DEBUG = env.bool("DECKWARDEN_DEBUG", default=False)
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *env.list("DECKWARDEN_ALLOWED_HOSTS", default=[]),
]
TRUSTED_PROXIES = env.list("DECKWARDEN_TRUSTED_PROXIES", default=[])
RATE_LIMITS = read_rates(env.str("DECKWARDEN_RATE_LIMITS", default=""))

HTTPS = env.bool("DECKWARDEN_HTTPS", default=False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = whole_number("DECKWARDEN_HSTS_SECONDS", 365 * 24 * 3600) if HTTPS else 0
# HSTS leaves out subdomains and preloading, which could lock visitors out of the operator's other
# sites for a year.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# A path may hold a secret, on an error page too. Under `no-referrer`, browsers would send
# `Origin: null` and fail the CSRF check.
SECURE_REFERRER_POLICY = "strict-origin"

INSTALLED_APPS = [
    "tcgsite",
    "tcgsite.accounts",
    "tournaments",
    "cards",
    "rules",
    "foundation",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "whitenoise.runserver_nostatic",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "tcgsite.guards.proxies.TrustedProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "tcgsite.responses.compression.TextCompressionMiddleware",
    "tcgsite.responses.static_files.StaticFilesMiddleware",
    "csp.middleware.CSPMiddleware",
    "foundation.saving.answers.RepeatMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "tcgsite.languages.middleware.LanguageMiddleware",
    "tcgsite.guards.body.BodyLimitMiddleware",
    "tcgsite.responses.slashes.SlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "tcgsite.accounts.logouts.LogoutMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tcgsite.guards.ratelimits.RateLimitMiddleware",
    "foundation.requests.arrival.ArrivalMiddleware",
    "foundation.saving.answers.FirstSendMiddleware",
]

ROOT_URLCONF = "tcgsite.urls"
WSGI_APPLICATION = "tcgsite.wsgi.application"

# A wheel holds the templates inside this package; a checkout holds them beside it.
_packaged_templates = PACKAGE_DIR / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [
            _packaged_templates
            if _packaged_templates.is_dir()
            else PACKAGE_DIR.parent / "templates"
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["foundation.punctuation"],
            "libraries": {"language_links": "tcgsite.languages.links"},
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {"default": database_settings(env.str("DATABASE_URL", default=""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["tcgsite.accounts.backends.SlowedBackend"]
PASSWORD_HASHERS = ["tcgsite.accounts.hashers.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = "cards:decks"

SENDS_EMAIL = bool(env.str("EMAIL_URL", default=""))
if SENDS_EMAIL:
    globals().update(mail_settings("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("DECKWARDEN_EMAIL_FROM", default="deckwarden@localhost")

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("pt", "Português"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("ja", "日本語"),
]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
FORMAT_MODULE_PATH = "tcgsite.formats"
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = time_zone("DECKWARDEN_TIME_ZONE")

RULES_CARD_SOURCE = "tcgsite.card_source.SiteCards"
# The search leads back to these pages, with the infraction that it found as `?infraction=`.
RULES_PENALTY_VIEWS = ("tournaments:give_penalty", "tournaments:give_unlisted")
RULES_PAGE_URL = env.str("DECKWARDEN_RULES_URL", default="https://magic.wizards.com/en/rules")
DOCUMENTS_PAGE_URL = env.str(
    "DECKWARDEN_DOCUMENTS_URL", default="https://wpn.wizards.com/en/rules-documents"
)

SCRYFALL_URL = env.str("DECKWARDEN_SCRYFALL_URL", default="https://api.scryfall.com")
# Only "all-cards" has translated names; "default-cards" is a fifth of its size.
SCRYFALL_BULK_TYPE = env.str("DECKWARDEN_SCRYFALL_BULK", default="all-cards")
DUEL_MASTERS_URL = env.str(
    "DECKWARDEN_DUEL_MASTERS_URL",
    default="https://raw.githubusercontent.com/Latepate64/duel-masters-json/HEAD/DuelMastersCards.json",
)
COMBOS_URL = env.str(
    "DECKWARDEN_COMBOS_URL", default="https://json.commanderspellbook.com/variants.json.gz"
)
CARD_DATA_MAX_AGE_DAYS = whole_number("DECKWARDEN_CARD_DATA_MAX_AGE_DAYS", 0, most=36_500)
# `serve --offline` turns this off.
CARD_IMAGES = env.bool("DECKWARDEN_CARD_IMAGES", default=True)
CARD_IMAGE_MIRROR = env.str("DECKWARDEN_CARD_IMAGE_MIRROR", default="")
CARD_IMAGES_KEPT = max(1, whole_number("DECKWARDEN_CARD_IMAGES_KEPT", 5_000, most=100_000))

STATIC_URL = "/static/"
STORAGES = {"staticfiles": {"BACKEND": "tcgsite.responses.static_files.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True

# A list of 1 MB grows to 6 MB as escaped JSON. The forms refuse long lists themselves, since
# they can do so without losing the text.
MAX_BODY_BYTES = 8 * 2**20
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES
# Django need not copy an upload to disk, unless it is a card file.
FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES
# Messages go in a cookie, since the session could keep an erased player's name.
MESSAGE_STORAGE = "tcgsite.responses.notices.DeduplicatingCookieStorage"

CSRF_FAILURE_VIEW = "tcgsite.responses.errors.csrf_failure"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["tcgsite.accounts.authentication.BearerAuthentication"],
    "DEFAULT_RENDERER_CLASSES": ["tcgsite.api.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": [
        "tcgsite.api.parsers.JSONParser",
        "tcgsite.api.parsers.FormParser",
        "tcgsite.api.parsers.MultiPartParser",
    ],
    "DEFAULT_PAGINATION_CLASS": "tcgsite.api.pagination.Pagination",
    "DEFAULT_THROTTLE_CLASSES": ["tcgsite.guards.ratelimits.RateLimitThrottle"],
    "DEFAULT_METADATA_CLASS": "tcgsite.api.metadata.Metadata",
    "EXCEPTION_HANDLER": "tcgsite.api.exceptions.exception_handler",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    # `format` names a deck format here, not a renderer.
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Deckwarden API",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["tcgsite.api.schema.add_common_parts"],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {
        "routes": {"()": "tcgsite.configuration.logs.RouteInsteadOfPath"},
        "tracebacks": {"()": "tcgsite.configuration.logs.TracebacksForBugsOnly"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["routes", "tracebacks"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        # fontTools reports every font table that a PDF does without.
        "fontTools": {"level": "ERROR"},
        # pypdf warns of every flaw in a user's PDF.
        "pypdf": {"level": "CRITICAL"},
    },
}
