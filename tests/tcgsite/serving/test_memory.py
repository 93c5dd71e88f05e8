import gc
import io
import weakref
from types import SimpleNamespace

import pytest

from tcgsite.serving import memory


class Loop:
    def __init__(self, size):
        self.itself, self.rows = self, [str(number) for number in range(size)]


@pytest.fixture
def leave(monkeypatch):
    """Plays a request that takes so many seconds and leaves garbage of that size."""
    clock = SimpleNamespace(worked=0)
    monkeypatch.setattr(memory, "time", SimpleNamespace(thread_time=lambda: clock.worked))
    gc.collect()
    gc.disable()
    tidier = memory.Tidier()

    def leave(size, seconds, body_bytes=0):
        with tidier.after_request(body := io.BytesIO(bytes(5_000_000))):
            body.read(body_bytes)
            clock.worked += seconds
            return weakref.ref(Loop(size))

    yield leave
    gc.enable()


def test_a_heavy_request_s_garbage_goes_with_it(leave):
    assert leave(200_000, seconds=1)() is None


def test_no_collection_follows_a_light_request_or_one_that_leaves_little(leave):
    assert leave(100, seconds=1)() is not None
    assert leave(200_000, seconds=0.01)() is not None


def test_large_bodies_add_up_to_a_collection_however_quickly_they_are_refused(leave):
    freed = [leave(1, seconds=0, body_bytes=1_500_000)() is None for _ in range(6)]
    assert freed == [False, False, True] * 2


def test_what_is_in_use_sets_off_one_collection_and_no_more(leave):
    kept = Loop(200_000)
    assert leave(100, seconds=1)() is None
    assert leave(100, seconds=1)() is not None
    # Once that is gone, less garbage is too much again.
    kept.rows.clear()
    leave(100, seconds=1)
    assert leave(100_000, seconds=1)() is None
