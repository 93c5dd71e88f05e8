import signal
import sys
from types import SimpleNamespace

import pytest

from foundation.outside import giving_way
from foundation.outside.child import Limits, run_in_child

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows its load")


class Machine:
    """Has two cores, and a clock that moves only when the process works or sleeps."""

    def __init__(self, monkeypatch, seconds=60):
        self.now, self.worked, self.busy_until = 100, 2, 0
        clock = SimpleNamespace(
            monotonic=lambda: self.now, process_time=lambda: self.worked, sleep=self.sleep
        )
        monkeypatch.setattr(giving_way, "time", clock)
        monkeypatch.setattr(giving_way, "os", SimpleNamespace(cpu_count=lambda: 2))
        monkeypatch.setattr(giving_way, "_LOAD", SimpleNamespace(read_text=self.load))
        self.pauses = giving_way.Pauses(seconds)

    def load(self):
        return f"0.52 0.40 0.31 {1 + (self.now < self.busy_until)}/125 8366\n"

    def sleep(self, seconds):
        self.now += seconds

    def pause_after(self, work):
        self.now += work
        self.worked += work
        before = self.now
        self.pauses.wait()
        return pytest.approx(self.now - before, abs=0.02)


def test_nothing_pauses_on_an_idle_machine(monkeypatch):
    assert Machine(monkeypatch).pause_after(5) == 0


def test_a_pause_ends_with_the_other_work(monkeypatch):
    machine = Machine(monkeypatch)
    machine.busy_until = 102
    assert machine.pause_after(1) == 1


def test_a_machine_that_stays_busy_leaves_a_quarter_of_a_core_and_then_a_whole_one(monkeypatch):
    machine = Machine(monkeypatch, seconds=10)
    machine.busy_until = 1000
    assert [machine.pause_after(1) for _ in range(4)] == [3, 3, 1, 0]


def test_time_without_a_core_counts_as_a_pause_and_is_not_made_up_for(monkeypatch):
    machine = Machine(monkeypatch)
    machine.busy_until = 1000
    machine.sleep(2)
    assert machine.pause_after(1) == 1
    machine.sleep(20)
    assert [machine.pause_after(1) for _ in range(2)] == [0, 3]


@pytest.mark.parametrize(
    ("cores", "running", "is_crowded"),
    [(1, 1, False), (1, 2, True), (2, 1, False), (2, 2, True), (8, 7, False), (8, 8, True)],
)
def test_a_machine_is_crowded_once_no_core_is_free_for_others(cores, running, is_crowded):
    assert giving_way.is_crowded(f"9.00 9.00 9.00 {running}/125 8366\n", cores) is is_crowded


@needs_linux
@pytest.mark.parametrize("seconds", [0, 1])
def test_a_child_gives_way_only_if_asked_and_still_ends_well(seconds):
    limits = Limits(
        cpu_seconds=30, memory_bytes=10**9, wall_seconds=120, giving_way_seconds=seconds
    )
    # Importing a library takes many steps of work, and so does unloading it as Python ends.
    looks = (
        f"__import__('numpy') and callable(__import__('signal').getsignal({signal.SIGVTALRM:d}))"
    )
    assert run_in_child("builtins:eval", looks, limits=limits) is bool(seconds)
