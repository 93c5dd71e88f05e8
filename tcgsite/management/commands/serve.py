"""`serve`: runs the site."""

from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from cards.importing import ensure_cards
from tcgsite.database import upkeep
from tcgsite.database.locks import shared_lock
from tcgsite.serving.addresses import CannotListenError, free_address, public_addresses
from tcgsite.serving.background import updating
from tcgsite.serving.server import default_workers, run_server
from tcgsite.serving.shared_key import key_has_changed

KEY_CHANGED = (
    "Warning: this database was last served with another secret key, so earlier logins have "
    "ended. Instances that share a database need the same DECKWARDEN_SECRET_KEY."
)


class Command(BaseCommand):
    help = "Serves the site, and keeps its cards and rules up to date."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 opens the site to your network"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--workers", type=int, default=default_workers(), help="default: one a core, up to 4"
        )
        parser.add_argument("--offline", action="store_true", help="download nothing")

    def handle(self, *, host: str, port: int, workers: int, offline: bool, **_: Any) -> None:
        if not 0 < port < 65536:
            raise CommandError("--port must be between 1 and 65535.")
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if settings.HTTPS and not settings.TRUSTED_PROXIES:
            raise CommandError(
                "DECKWARDEN_HTTPS needs a proxy that speaks HTTPS. "
                "Put its address in DECKWARDEN_TRUSTED_PROXIES."
            )
        try:
            address = free_address(host, port)
        except CannotListenError as error:
            raise CommandError(error) from error
        ensure_cards()
        if key_has_changed():
            self.stderr.write(KEY_CHANGED)
        for name in public_addresses(host):
            self.stdout.write(f"Deckwarden is at http://{name}:{port}/")
        self.stdout.write(f"Its data directory is {settings.DATA_DIR}. Stop it with Ctrl+C.")
        self.stdout.flush()
        with shared_lock("serve"), nullcontext() if offline else updating():
            run_server(host, address, port, workers, offline)
        upkeep.finish()
