"""Importing a file that the operator uploaded, in a process that gives its memory back."""

import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.core.signing import BadSignature, TimestampSigner
from django.utils.text import get_valid_filename

# Scryfall's largest file has 375 MB.
MAX_BYTES = 2**30
_TICKET = "upload="
_SECONDS_A_TICKET_HOLDS = 6 * 3600
_SECONDS_UNTIL_ABANDONED = 24 * 3600


def new_ticket() -> str:
    """Return a signed query that lifts the size limit, which applies before the login is read."""
    return _TICKET + TimestampSigner(salt=__name__).sign("cards")


def is_ticket(query: str) -> bool:
    if not query.startswith(_TICKET):
        return False
    try:
        TimestampSigner(salt=__name__).unsign(query.removeprefix(_TICKET), _SECONDS_A_TICKET_HOLDS)
    except BadSignature:
        return False
    return True


def start_import(upload: "UploadedFile[Any]", *, force: bool = False) -> None:
    _remove_abandoned()
    # The file's name holds the day of its data.
    name = get_valid_filename(f"upload-{(upload.name or '')[-100:]}")
    path = Path(tempfile.mkdtemp(prefix="upload-", dir=settings.DATA_DIR), name)
    try:
        with path.open("wb") as file:
            file.writelines(upload.chunks())
    except OSError:
        shutil.rmtree(path.parent)
        raise
    threading.Thread(target=_import, args=[path, force], daemon=True).start()


def _remove_abandoned() -> None:
    """Delete the files that a server left behind when it stopped during an import."""
    for folder in Path(settings.DATA_DIR).glob("upload-*/"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                shutil.rmtree(folder)


def _import(path: Path, force: bool) -> None:
    """Run `import_cards`, which records its own result for the admin to show."""
    try:
        command = [sys.executable, "-m", "django", "import_cards", "--verbosity=0", str(path)]
        subprocess.run([*command, "--force"] if force else command, check=False)
    finally:
        shutil.rmtree(path.parent, ignore_errors=True)
