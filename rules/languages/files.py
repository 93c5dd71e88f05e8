"""Finds and reads the content files. Each language has one folder, named by its code."""

import tomllib
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

CONTENT_DIR = Path(__file__).parents[1] / "content"
# Every text is written in English first, and English is shown where a translation is missing.
ENGLISH = "en"

NotBlank = Annotated[str, msgspec.Meta(pattern=r"\S")]
T = TypeVar("T")


class ContentError(Exception):
    """The content files are faulty. Each line of the message names a file and a fault."""


def content_path(name: str) -> Path:
    return CONTENT_DIR / name


def language_path(language: str, name: str) -> Path:
    return CONTENT_DIR / "languages" / language / name


def languages_with(name: str) -> list[str]:
    """Lists the languages whose folder holds this file, whether or not the site offers them."""
    return sorted(path.parent.name for path in CONTENT_DIR.glob(f"languages/*/{name}"))


def short_name(path: Path) -> str:
    return path.relative_to(CONTENT_DIR).as_posix()


def read_toml(path: Path, shape: type[T]) -> T:
    """A file that does not exist is read as an empty one, because a language may be partial."""
    try:
        tables = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        return msgspec.convert(tables, shape)
    except (ValueError, msgspec.ValidationError) as error:
        raise ContentError(f"{short_name(path)}: {error}") from error
