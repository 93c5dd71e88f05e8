"""The site's lessons. Each is replayed once in a process, when it is first asked for."""

from functools import cache
from pathlib import Path

from rules.tutorials.lessons.files import (
    CONTENT_DIR,
    ComparisonFile,
    Difference,
    GuideFile,
    read_file,
)
from rules.tutorials.lessons.replay import Lesson, load_lesson

_load_once = cache(load_lesson)


def find_lesson(slug: str) -> Lesson | None:
    path = _paths().get(slug)
    return _load_once(path) if path else None


def all_lessons() -> list[Lesson]:
    return sorted(map(_load_once, _paths().values()), key=lambda lesson: lesson.order)


@cache
def guides() -> dict[str, GuideFile]:
    paths = sorted((CONTENT_DIR / "guides").glob("*.toml"))
    return {path.stem: read_file(path, GuideFile) for path in paths}


@cache
def differences() -> tuple[Difference, ...]:
    return read_file(CONTENT_DIR / "pages" / "other-game.toml", ComparisonFile).differences


@cache
def _paths() -> dict[str, Path]:
    return {path.stem: path for path in CONTENT_DIR.glob("*.toml")}
