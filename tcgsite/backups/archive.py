"""Reads and writes the backup file, which is gzipped JSON Lines.

It holds a header, then a heading and the rows of each table, and last the SHA-256 of all that.
"""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

import msgspec

FORMAT = "deckwarden-backup"
VERSION = 1
OPENING = json.dumps({"format": FORMAT}).removesuffix("}").encode()
END_OF_TABLE = None
UNREADABLE = (EOFError, gzip.BadGzipFile, zlib.error)


class BackupError(Exception):
    """Says what is wrong, in words for the operator."""


@dataclass(frozen=True)
class Header:
    created: str
    migrations: set[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    model: str
    fields: list[str]
    rows: Iterable[Sequence[Any]]


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return file.read(len(OPENING)) == OPENING
    except UNREADABLE:
        return False


def write(path: Path, migrations: set[tuple[str, str]], tables: Iterable[Table]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as raw:
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=raw) as file:
                checksum = hashlib.sha256()
                for record in _records(migrations, tables):
                    line = _line(record)
                    checksum.update(line)
                    file.write(line)
                file.write(_line({"sha256": checksum.hexdigest()}))
            raw.flush()
            os.fsync(raw.fileno())
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _records(migrations: set[tuple[str, str]], tables: Iterable[Table]) -> Iterator[object]:
    yield {
        "format": FORMAT,
        "version": VERSION,
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "migrations": sorted(migrations),
    }
    for table in tables:
        yield {"model": table.model, "fields": table.fields}
        yield from table.rows
        yield END_OF_TABLE


def _line(record: object) -> bytes:
    # Django's encoder would round times to the millisecond.
    return json.dumps(record, default=msgspec.to_builtins).encode() + b"\n"


def verify(path: Path) -> Header:
    """Read the whole file, and return its header if no byte of it has changed."""
    if not is_backup(path):
        raise BackupError(f"{path} is not a Deckwarden backup, or its beginning is damaged.")
    damaged = f"{path} is damaged or incomplete. Try another copy, or an earlier backup."
    checksum = hashlib.sha256()
    try:
        with gzip.open(path) as file:
            first = last = file.readline()
            for line in file:
                checksum.update(last)
                last = line
    except UNREADABLE as error:
        raise BackupError(damaged) from error
    if last != _line({"sha256": checksum.hexdigest()}):
        raise BackupError(damaged)
    header = json.loads(first)
    if header["version"] > VERSION:
        raise BackupError(f"{path} comes from a newer release. Upgrade Deckwarden first.")
    return Header(header["created"], {(app, name) for app, name in header["migrations"]})


def read_tables(path: Path) -> Iterator[Table]:
    """Stream a verified file. Use up each table's rows before taking the next."""
    with gzip.open(path) as file:
        records = map(json.loads, file)
        next(records)
        while "model" in (heading := next(records)):
            rows = takewhile(lambda record: record is not END_OF_TABLE, records)
            yield Table(heading["model"], heading["fields"], rows)
