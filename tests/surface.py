"""Describes the Python API. `python -m tests.surface` prints it, for `surface.txt`."""

import enum
import inspect
import pkgutil
import re
from pathlib import Path

import django

MANUAL = Path(__file__).parents[1] / "docs" / "python.md"


def documented_names():
    return re.findall(r"^\| `([\w.]+)`", MANUAL.read_text("utf-8"), re.MULTILINE)


def arguments(function):
    """In order, with "=" after one that has a default and "*" before a keyword-only one."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def takes(value):
    is_enum = inspect.isclass(value) and issubclass(value, enum.Enum)
    return arguments(value) if callable(value) and not is_enum else []


if __name__ == "__main__":
    django.setup()
    for path in documented_names():
        value = pkgutil.resolve_name(path)
        print(path, *takes(value))
        for member in getattr(value, "__members__", ()):
            print(f"{path}.{member}")
