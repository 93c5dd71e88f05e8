"""The WSGI application."""

import os
from typing import Any

from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application
from django.dispatch import receiver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
application = get_wsgi_application()

# This imports models, which is possible only after the line above.
from tcgsite.database import upkeep  # noqa: E402


@receiver(request_started)
def _start_upkeep(**signal: Any) -> None:
    """Under another server than `serve`, the first request shows that this is a worker."""
    upkeep.start()
