"""Describes the Python API. `python -m tests.surface` prints it, to be kept for a release."""

import enum
import importlib
import inspect
import pkgutil

import django

PACKAGES = ("cards.decklists", "cards.legality", "rules.play")
NAMES = (
    "cards.catalogue.current",
    "cards.checking.CheckError",
    "cards.checking.Checker",
    "cards.checking.check_list",
    "cards.wording.message",
    "cards.wording.report_json",
    "cards.decklists.writers.WRITERS",
    "cards.legality.history.bans.CHECKED_UNTIL",
    "cards.legality.checks.CHECKS",
    "cards.legality.formats.FORMATS",
    "cards.legality.pool.card_pool.PACK_VERSION",
)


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


def described(path, value):
    yield path, takes(value)
    if inspect.isclass(value):
        members = getattr(value, "__members__", {})
        for name in [*members, *vars(value)]:
            is_field = inspect.ismemberdescriptor(vars(value).get(name))
            if not name.startswith("_") and not is_field:
                yield f"{path}.{name}", takes(getattr(value, name))


def surface():
    found = {}
    for path in NAMES:
        found.update(described(path, pkgutil.resolve_name(path)))
    for package in map(importlib.import_module, PACKAGES):
        for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for name, value in vars(importlib.import_module(each.name)).items():
                is_own = getattr(value, "__module__", None) == each.name
                if is_own and callable(value) and not name.startswith("_"):
                    found.update(described(f"{each.name}.{name}", value))
    return found


if __name__ == "__main__":
    django.setup()
    for path, names in sorted(surface().items()):
        print(path, *names)
