"""Runs the site on Granian."""

import os
import sys
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.core.servers.basehttp import get_internal_wsgi_application
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from tcgsite.serving.addresses import host_names
from tcgsite.serving.children import call_in_child
from tcgsite.serving.worker import load_code

if sys.platform != "win32":
    import resource

# This is high because the idle connections that browsers keep open count too.
CONNECTIONS = 8192
SECONDS_TO_FINISH = 5
WORKER = "tcgsite.serving.worker.start_worker"


def default_workers() -> int:
    return min(os.cpu_count() or 1, 4)


def run_server(host: str, address: str, port: int, workers: int, offline: bool) -> None:
    """Serve until SIGINT or SIGTERM."""
    # A mistake in the settings should stop this process, with its message, and not each worker.
    get_internal_wsgi_application()
    load_code()
    # A forked worker must not share this process's connection.
    connections.close_all()
    _allow_many_connections()
    server = Granian(
        settings.WSGI_APPLICATION,
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        workers=workers,
        backlog=CONNECTIONS,
        backpressure=CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
    )
    start_worker = partial(call_in_child, WORKER, host_names(host), offline)
    server.serve(target_loader=start_worker, wrap_loader=False)


def _allow_many_connections() -> None:
    """Many systems let a process open only 1,024 files unless it asks for more."""
    if sys.platform != "win32":
        with suppress(OSError, ValueError):
            now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            wanted = 2 * CONNECTIONS if most == resource.RLIM_INFINITY else most
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(now, min(wanted, 2 * CONNECTIONS)), most)
            )
