"""A program written against a release keeps working. docs/python.md says what is offered."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.surface import documented_names, takes

# Each line is a name and its arguments, as `python -m tests.surface` printed them at a release.
RELEASED = (Path(__file__).parent / "surface.txt").read_text("utf-8").splitlines()


def accepts(now, then):
    """Whether every call that was right then is right now."""

    def names(arguments):
        return [argument.strip("*=") for argument in arguments]

    def required(arguments):
        return set(names(argument for argument in arguments if not argument.endswith("=")))

    def positional(arguments):
        return names(argument for argument in arguments if not argument.startswith("*"))

    return (
        set(names(then)) <= set(names(now))
        and required(now) <= required(then)
        and positional(now)[: len(positional(then))] == positional(then)
    )


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ("a b= *c=", True),
        ("a= b= d= *c= *e=", True),
        ("a b=", False),
        ("b= a= *c=", False),
        ("a b *c=", False),
        ("a b= *c= *d", False),
        ("a *b= *c=", False),
    ],
)
def test_only_optional_arguments_may_be_added(now, kept):
    assert accepts(now.split(), ["a", "b=", "*c="]) is kept


def test_every_released_name_keeps_its_path_and_its_arguments():
    broken = []
    for path, *then in map(str.split, RELEASED):
        try:
            if then and not accepts(takes(pkgutil.resolve_name(path)), then):
                broken.append(f"{path} no longer takes {then}")
            pkgutil.resolve_name(path)
        except (ImportError, AttributeError):
            broken.append(f"{path} is gone")
    assert broken == []


def test_the_manual_and_the_pinned_names_agree():
    pinned = {line.split()[0] for line in RELEASED}
    members = {name for name in pinned if name.rpartition(".")[0].endswith(("Kind", "Zone"))}
    assert set(documented_names()) == pinned - members


def test_the_wording_can_be_imported_before_django_is_set_up():
    code = "import cards.wording, sys; sys.exit('cards.models' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
