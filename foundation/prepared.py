"""Values that are slow to build, which one process writes to a file for the others to load.

A file's name holds a hash of all that its value depends on, so an old one is never used. The files
may be deleted at any time. They are pickles, and as private as the secret key beside them.
"""

import logging
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from hashlib import sha256
from inspect import ismethod
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any, Generic, TypeVar

from django.conf import settings

from foundation.release import release

Value = TypeVar("Value")
# It has another process write the file, and waits for that if the second argument is true.
# It returns whether that process is still at work.
Builder = Callable[[Path, bool], bool]

_LRU_CACHE = type(lru_cache(len))

logger = logging.getLogger(__name__)

_builder: Builder | None = None
_is_writing = False


def build_with(builder: Builder | None) -> None:
    """Have this process leave the building to another."""
    global _builder
    _builder = builder


@contextmanager
def writing() -> Iterator[None]:
    """Write what is built meanwhile. Other processes than a worker otherwise use no files."""
    global _is_writing
    before, _is_writing = _is_writing, True
    try:
        yield
    finally:
        _is_writing = before


def folder() -> Path:
    return Path(settings.DATA_DIR) / "prepared"


class Prepared(Generic[Value]):
    def __init__(self, name: str, key: object, shared: Sequence[object] = ()) -> None:
        """The `repr` of `key` must change whenever the value could.

        `shared` are the objects that the value refers to, and that every process has already.
        """
        self._name, self._key, self._shared = name, key, shared

    @property
    def path(self) -> Path:
        digest = sha256(repr((installation(), self._key)).encode()).hexdigest()[:32]
        return folder() / f"{self._name}.{digest}"

    def get(self, build: Callable[[], Value], meanwhile: Value | None = None) -> Value:
        """Load the value. A worker waits for a missing file, unless it has a value `meanwhile`."""
        if _builder and not (path := self.path).exists():
            is_coming = _builder(path, meanwhile is None)
            if is_coming and meanwhile is not None:
                return meanwhile
        return self.load_or(build)

    def load_or(self, build: Callable[[], Value]) -> Value:
        """Load the value, or else build it here."""
        if (value := self.load()) is None:
            value = build()
            if _builder or _is_writing:
                self._write(value)
        return value

    def load(self) -> Value | None:
        if not (_builder or _is_writing):
            return None
        try:
            with self.path.open("rb") as file:
                value: Value = _Unpickler(file, self._shared).load()
        except FileNotFoundError:
            return None
        except Exception as error:
            # A damaged pickle can raise almost anything.
            logger.warning(
                "The prepared %s cannot be read, and is built again: %s", self._name, error
            )
            return None
        return value

    def _write(self, value: Value) -> None:
        """The file only saves time, so a full disk must not fail the caller."""
        path = self.path
        try:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            with NamedTemporaryFile(dir=path.parent, prefix=f"{self._name}.", delete=False) as file:
                _Pickler(file, self._shared).dump(value)
                file.flush()
                os.fsync(file.fileno())
            Path(file.name).replace(path)
        except OSError as error:
            logger.warning("The prepared %s cannot be written: %s", self._name, error)
        for other in set(path.parent.glob(f"{self._name}.*")) - {path}:
            with suppress(OSError):
                other.unlink()


@cache
def installation() -> str:
    """Names this release, with Python and the installed libraries."""
    libraries = {found.name for entry in sys.path for found in Path(entry).glob("*.dist-info")}
    return repr((release(), sys.version, sorted(libraries)))


class _Pickler(pickle.Pickler):
    def __init__(self, file: IO[bytes], shared: Sequence[object]) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._numbers = {id(each): number for number, each in enumerate(shared)}

    def persistent_id(self, obj: object) -> int | None:
        return self._numbers.get(id(obj))

    def reducer_override(self, obj: Any) -> Any:
        """An index's cache of one of its own methods is stored empty."""
        if isinstance(obj, _LRU_CACHE) and ismethod(obj.__wrapped__):
            return _cached, (obj.__wrapped__, obj.cache_parameters()["maxsize"])
        return NotImplemented


def _cached(method: Callable[..., Any], size: int) -> Callable[..., Any]:
    return lru_cache(maxsize=size)(method)


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: IO[bytes], shared: Sequence[object]) -> None:
        super().__init__(file)
        self._shared = shared

    def persistent_load(self, pid: int) -> object:
        return self._shared[pid]
