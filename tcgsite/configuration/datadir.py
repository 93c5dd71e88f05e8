"""The data directory, which holds the SQLite file and the secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def data_dir() -> Path:
    chosen = os.environ.get("DECKWARDEN_DATA_DIR")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("deckwarden")


def make_data_dir(folder: Path) -> None:
    with _explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def secret_key(folder: Path) -> str:
    """Read the site's key, generating it on first use."""
    path = folder / "secret_key"
    with _explained(folder):
        if not path.exists():
            make_data_dir(folder)
            _create_key(path)
        return path.read_text().strip()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} as the data directory ({error.strerror}). "
            "Set DECKWARDEN_DATA_DIR to a folder that you can write to."
        ) from error


def _create_key(path: Path) -> None:
    # A temporary file has mode 0600. Linking it fails if another process was faster,
    # so all processes end up with the same, complete key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as file:
        file.write(secrets.token_urlsafe(50))
        file.flush()
        os.fsync(file.fileno())
        try:
            os.link(file.name, path)
        except FileExistsError:
            return
