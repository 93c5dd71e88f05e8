import os
import sys
from dataclasses import replace

import pytest

from foundation.outside.child import ChildFailedError, Limits, run_in_child

LIMITS = Limits(cpu_seconds=1, memory_bytes=200 * 2**20, wall_seconds=60)
needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows limits only wall time")


def test_the_result_comes_back():
    assert run_in_child("builtins:sorted", {"Jötun", "Bolt"}, limits=LIMITS) == ["Bolt", "Jötun"]


def test_what_the_function_prints_is_not_taken_for_its_result():
    assert run_in_child("builtins:print", "[1]", limits=LIMITS) is None


def test_an_exception_is_reported():
    with pytest.raises(ChildFailedError, match="ValueError: invalid literal"):
        run_in_child("builtins:int", "four", limits=LIMITS)


def test_a_child_that_waits_for_ever_is_ended():
    with pytest.raises(ChildFailedError, match="took more than"):
        run_in_child("time:sleep", 600, limits=replace(LIMITS, wall_seconds=0.2))


@needs_unix
def test_a_child_that_computes_for_ever_is_ended():
    with pytest.raises(ChildFailedError, match="ended with status -"):
        run_in_child("builtins:sum", range(10**15), limits=LIMITS)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux counts mapped memory")
def test_a_child_cannot_take_more_memory_than_its_limit():
    with pytest.raises(ChildFailedError, match="MemoryError"):
        run_in_child("builtins:bytearray", 300 * 2**20, limits=LIMITS)


@needs_unix
def test_low_priority_is_optional():
    assert run_in_child("os:nice", 0, limits=LIMITS) == os.nice(0)
    low = run_in_child("os:nice", 0, limits=replace(LIMITS, low_priority=True))
    assert low == min(19, os.nice(0) + 10)
