"""Prepares a worker before it takes requests."""

import gc
import sys
from contextlib import suppress

from django.conf import settings
from django.db import connections
from django.urls import reverse

from foundation.prepared import installation
from rules.reference.content import site_glossary
from tcgsite.database import chores, upkeep
from tcgsite.database.outages import OUTAGES
from tcgsite.serving import memory, readiness
from tcgsite.serving.lanes import Lanes
from tcgsite.serving.receiving import Receiver
from tcgsite.wsgi import application

# The event loop must get its turn soon, since it notes when each list arrives.
SECONDS_A_THREAD_RUNS = 0.001


def load_code() -> None:
    """Load what never changes. Where workers are forked, they share what `serve` has loaded."""
    reverse("accounts:login")
    installation()
    site_glossary()
    memory.give_back()
    # None of this is ever freed, so the garbage collector can skip it.
    gc.freeze()


def start_worker(hosts: list[str], offline: bool) -> Receiver:
    sys.setswitchinterval(SECONDS_A_THREAD_RUNS)
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
    settings.CARD_IMAGES &= not offline
    memory.limit_hoarding()
    memory.collect_seldom()
    load_code()
    with suppress(*OUTAGES):
        readiness.load_cards()
    chores.attempt(readiness.load_what_is_built)
    connections.close_all()
    readiness.start()
    upkeep.start()
    return Receiver(Lanes(application))
