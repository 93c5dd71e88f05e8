"""Calls a function in a child process that has limits on its time and memory.

A thread cannot be stopped, and Python seldom gives memory back. Work whose cost depends on
someone's file therefore runs here. The child runs this file as its program.
"""

import json
import os
import pickle
import pkgutil
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from dataclasses import asdict, dataclass
from typing import Any

_NICENESS = 10


@dataclass(frozen=True)
class Limits:
    """Windows enforces only `wall_seconds`, which must allow for a busy machine."""

    cpu_seconds: int
    memory_bytes: int
    wall_seconds: float
    low_priority: bool = False
    # For this long, the child also pauses while other work wants the cores.
    giving_way_seconds: float = 0


class ChildFailedError(Exception):
    """The child passed one of its limits, or its function raised an exception."""


def run_in_child(function: str, *arguments: object, limits: Limits) -> Any:
    """Return what the function returns, or raise `ChildFailedError`.

    The function is named as `module:name`, so the caller need not import its libraries. Its result
    must fit in JSON. A pickle would let a child that a bad file has taken over run code here.
    """
    call = pickle.dumps((sys.path, asdict(limits), function, arguments))
    try:
        child = subprocess.run(
            [sys.executable, "-P", __file__],
            input=call,
            capture_output=True,
            # NumPy would otherwise set memory aside for a thread on every core.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            timeout=limits.wall_seconds,
        )
    except subprocess.TimeoutExpired as error:
        raise ChildFailedError(f"{function} took more than {limits.wall_seconds} s.") from error
    if child.returncode:
        errors = child.stderr[-2000:].decode(errors="replace")
        raise ChildFailedError(f"{function} ended with status {child.returncode}. {errors}")
    return json.loads(child.stdout)


def _apply(limits: Limits) -> None:
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (Windows lacks this module.)

        for kind, most in (
            (resource.RLIMIT_CPU, limits.cpu_seconds),
            (resource.RLIMIT_DATA, limits.memory_bytes),
            # A core dump would leave the contents of the file on the disk.
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError):  # The limit is lower already.
                resource.setrlimit(kind, (most, most))
        if limits.low_priority:
            os.nice(_NICENESS)
        if limits.giving_way_seconds:
            # This file runs as a program, so it can import the package only once its path is set.
            from foundation.outside.giving_way import give_way  # noqa: PLC0415

            give_way(limits.giving_way_seconds)


def _answer_call() -> None:
    sys.path[:], limits, function, arguments = pickle.load(sys.stdin.buffer)
    _apply(Limits(**limits))
    # Whatever a library prints must stay out of the answer.
    with redirect_stdout(sys.stderr):
        result = pkgutil.resolve_name(function)(*arguments)
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    _answer_call()
