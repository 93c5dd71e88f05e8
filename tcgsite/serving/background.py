"""Runs the updates now and then, each time in a new process, which gives its memory back."""

import multiprocessing
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tcgsite.serving.children import call_in_child

UPDATE = "tcgsite.serving.updates.update"
# The pause is short at first, since a laptop may find its network a little later.
FIRST_PAUSE, LONGEST_PAUSE = 300, 3600
SECONDS_BETWEEN_LOOKS_FOR_RULES = 24 * 3600
SECONDS_TO_FINISH = 3


class _Updater:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._next_look_for_rules = 0.0
        self._process = self._start()

    def _start(self) -> multiprocessing.context.SpawnProcess:
        if look_for_rules := time.time() >= self._next_look_for_rules:
            self._next_look_for_rules = time.time() + SECONDS_BETWEEN_LOOKS_FOR_RULES
        process = multiprocessing.get_context("spawn").Process(
            target=call_in_child, args=(UPDATE, look_for_rules), daemon=True
        )
        process.start()
        return process

    def repeat(self) -> None:
        pause = FIRST_PAUSE
        while not self._stopping.wait(pause):
            if not self._process.is_alive():
                self._process = self._start()
            pause = min(2 * pause, LONGEST_PAUSE)

    def stop(self) -> None:
        self._stopping.set()
        self._process.terminate()
        self._process.join(SECONDS_TO_FINISH)
        self._process.kill()


@contextmanager
def updating() -> Iterator[None]:
    updater = _Updater()
    threading.Thread(target=updater.repeat, daemon=True).start()
    try:
        yield
    finally:
        updater.stop()
