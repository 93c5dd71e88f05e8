"""Prepares a worker before it takes requests."""

import gc
import sys
from contextlib import suppress

from django.conf import settings
from django.db import connections

from cards import catalogue
from tcgsite.database import upkeep
from tcgsite.database.outages import OUTAGES
from tcgsite.serving.lanes import Lanes
from tcgsite.serving.receiving import Receiver
from tcgsite.wsgi import application

# The event loop must get its turn soon, since it notes when each list arrives.
SECONDS_A_THREAD_RUNS = 0.001


def start_worker(hosts: list[str], offline: bool) -> Receiver:
    sys.setswitchinterval(SECONDS_A_THREAD_RUNS)
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
    settings.CARD_IMAGES &= not offline
    with suppress(*OUTAGES):
        # The cards are loaded now, so that the first visitor does not wait for them.
        list(catalogue.current().pools.values())
    connections.close_all()
    # A full collection over the card index would stop every thread for a moment.
    gc.freeze()
    upkeep.start()
    return Receiver(Lanes(application))
