"""Opening a file of cards or rulings, gzipped or not."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from cards.sources.model import CardFileError

_HEAD = 1 << 16


@dataclass(frozen=True)
class CardFile:
    path: Path
    # A download knows the data's date, and goes by its address.
    as_of: date | None = None
    url: str = ""

    def __str__(self) -> str:
        return self.url or str(self.path)

    @property
    def size(self) -> int:
        return self.path.stat().st_size if self.path.is_file() else 0


def head_of(stream: io.BufferedReader) -> bytes:
    """Return the file's first bytes, to recognise it by. Only a byte order mark is consumed."""
    if stream.peek().startswith(codecs.BOM_UTF8):
        stream.read(len(codecs.BOM_UTF8))
    return stream.peek().lstrip()


class _CountingFile(io.FileIO):
    def __init__(self, path: Path, advance: Callable[[int], None]) -> None:
        super().__init__(path)
        self._advance = advance

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        size = super().readinto(buffer)
        self._advance(size)
        return size


@contextmanager
def opened(file: CardFile, advance: Callable[[int], None]) -> "Iterator[io.BufferedReader[Any]]":
    """Open a file, gzipped or not, and name it in whatever goes wrong while it is read."""
    try:
        with io.BufferedReader(_CountingFile(file.path, advance), _HEAD) as stream:
            if stream.peek().startswith(b"\x1f\x8b"):
                with io.BufferedReader(gzip.GzipFile(fileobj=stream), _HEAD) as unzipped:
                    yield unzipped
            else:
                yield stream
    except CardFileError as error:
        raise CardFileError(f"{file}: {error}.") from error
    except EOFError as error:
        raise CardFileError(f"{file}: it is cut short. Download it again.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise CardFileError(f"{file}: it is damaged. Download it again.") from error
    except UnicodeError as error:
        raise CardFileError(f"{file}: it is cut short or is not UTF-8 text.") from error
    except OSError as error:
        raise CardFileError(f"{file}: {error.strerror or error}.") from error
