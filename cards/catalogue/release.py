"""The part of the data version that changes with the installed code."""

import unicodedata
from functools import cache
from hashlib import sha256
from pathlib import Path

import rapidfuzz

PACKAGE = Path(__file__).parents[1]


@cache
def release_fingerprint() -> str:
    """A hash of the code and the built-in data that take a list's text to its verdict.

    It covers the whole package, so that no reader, check or data file can be forgotten. Reading a
    name also depends on Python's Unicode tables and on the library that finds typos.
    """
    digest = sha256(f"{unicodedata.unidata_version} {rapidfuzz.__version__}".encode())
    for file in sorted(PACKAGE.rglob("*")):
        if file.suffix in (".py", ".toml", ".txt"):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]
