"""Downloads a file as one step of an import, which records its progress and its failure."""

from pathlib import Path

from cards.importing.progress import ImportFailedError, Progress
from cards.models import ImportRun
from foundation.outside import download

# This is ten times Scryfall's largest file, so that a server gone wrong cannot fill the disk.
MAX_SIZE = 4 << 30

_FAILURES = {
    download.UnreachableError: ImportRun.Failure.UNREACHABLE,
    download.RefusedError: ImportRun.Failure.REFUSED,
    download.RateLimitedError: ImportRun.Failure.REFUSED,
    download.TooLargeError: ImportRun.Failure.BAD_FILE,
}


def fetch(url: str, path: Path, progress: Progress, max_size: int = MAX_SIZE) -> None:
    """Save the URL's content at `path`, or raise `ImportFailedError`."""
    reported = 0

    def report(received: int, size: int) -> None:
        nonlocal reported
        if received:
            progress.advance(received - reported)
        else:
            progress.begin(ImportRun.Stage.DOWNLOADING, size)
        reported = received

    try:
        with path.open("wb") as file:
            download.download(url, file, max_size=max_size, on_progress=report)
    except download.DownloadError as error:
        raise ImportFailedError(_FAILURES[type(error)], str(error)) from error
