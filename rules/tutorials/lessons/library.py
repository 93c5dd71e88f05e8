"""The site's lessons. Each is replayed once in a process, when it is first asked for."""

from functools import cache

from rules.languages.files import content_path
from rules.tutorials.lessons.files import ComparisonFile, Difference, GuideFile, read_file
from rules.tutorials.lessons.replay import Lesson, load_lesson

_load_once = cache(load_lesson)


def find_lesson(slug: str) -> Lesson | None:
    return _load_once(slug) if slug in _slugs("lessons") else None


def all_lessons() -> list[Lesson]:
    return sorted(map(_load_once, _slugs("lessons")), key=lambda lesson: lesson.order)


@cache
def guides() -> dict[str, GuideFile]:
    folder = "lessons/guides"
    return {slug: read_file(f"{folder}/{slug}.toml", GuideFile) for slug in _slugs(folder)}


@cache
def differences() -> tuple[Difference, ...]:
    return read_file("lessons/pages/other-game.toml", ComparisonFile).differences


@cache
def _slugs(folder: str) -> list[str]:
    return sorted(path.stem for path in content_path(folder).glob("*.toml"))
